// Files that the player drops on the page, or chooses with its button. They never leave the browser.

/** As the game's own limits. Reading more would only fill the tab's memory. */
const MOST_MEGABYTES = { each: 128, all: 512 };

const button = document.querySelector("#open");
const chooser = document.querySelector("#chooser");

/** @type {Map<string, Uint8Array>} By name, until the game has taken them. */
export const opened = new Map();
/** @type {{Ok: string[]} | {Err: string} | undefined} */
let waiting;

/** @param {File[]} files @returns {Promise<string[]>} their names */
async function read(files) {
  const huge = files.find((file) => file.size > MOST_MEGABYTES.each << 20);
  if (huge) throw new Error(`${huge.name}: the file is larger than the limit of ${MOST_MEGABYTES.each} MB`);
  if (files.reduce((sum, file) => sum + file.size, 0) > MOST_MEGABYTES.all << 20) {
    throw new Error(`The files pass the limit of ${MOST_MEGABYTES.all} MB in all.`);
  }
  for (const file of files) {
    const bytes = await file.arrayBuffer().catch(() => {
      throw new Error(`${file.name} cannot be read. If it is a folder, open the files inside it.`);
    });
    opened.set(`opened/${file.name}`, new Uint8Array(bytes));
  }
  return files.map((file) => file.name);
}

/** @param {FileList} files */
async function open(files) {
  if (files.length === 0) return;
  waiting = await read([...files]).then((Ok) => ({ Ok }), (error) => ({ Err: error.message }));
  canvas.focus();
}

/** @param {import("./bridge.js").Bridge} bridge @returns {Record<string, (...values: number[]) => unknown>} */
export function files(bridge) {
  // Before gl.js, which reads a file of any size, and cuts short a name that is not ASCII.
  addEventListener("drop", (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    open(event.dataTransfer.files);
  }, true);
  addEventListener("dragover", (event) => event.preventDefault());
  // The canvas keeps Tab for the game's menus, so the keyboard needs a way of its own.
  addEventListener("keydown", (event) => {
    if (event.key !== "o" || !(event.ctrlKey || event.metaKey) || button.hidden) return;
    event.preventDefault();
    chooser.click();
  }, true);
  button.addEventListener("click", () => chooser.click());
  chooser.addEventListener("cancel", () => canvas.focus());
  // Emptied, so that choosing the same file again opens it again.
  chooser.addEventListener("change", () => open(chooser.files).then(() => (chooser.value = "")));

  return {
    offer_to_open: (isOffered) => (button.hidden = !isOffered),
    opened_files() {
      if (!waiting) return -1;
      const json = JSON.stringify(waiting);
      waiting = undefined;
      return bridge.offer(new TextEncoder().encode(json));
    },
  };
}
