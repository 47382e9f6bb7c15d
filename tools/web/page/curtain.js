// What covers the canvas: the loading bar, or a sentence on what went wrong.

const curtain = document.querySelector("#curtain");
const message = document.querySelector("#message");
const bar = document.querySelector("progress");

/** Shows the picture and name of the game that the link is to. @param {import("../pages.mjs").Cover} [cover] */
export function dress(cover) {
  if (!cover) return;
  document.querySelector("#afresh").search = new URLSearchParams({ game: cover.name });
  document.title = document.querySelector("h1").textContent = cover.title;
  document.querySelector("#tagline").textContent = cover.tagline;
  curtain.style.setProperty("--accent", cover.accent);
  curtain.style.setProperty("--panel", cover.panel);
  if (cover.picture) curtain.style.setProperty("--picture", `url(${cover.picture})`);
}

/** Fetches a file while the bar fills. @param {string} address @returns {Promise<ArrayBuffer>} */
export async function fetchWithBar(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // The bar's length is written into the page, since a server that compresses gives another.
  const counter = new TransformStream({
    transform(chunk, onward) {
      bar.value += chunk.length;
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

export function raise() {
  if (!hasFailed()) curtain.hidden = true;
}

/** @returns {boolean} */
export function hasFailed() {
  return curtain.classList.contains("failed");
}

/** The first failure stands. It may quote a link, so it is only ever text. @param {string} sentence */
export function fail(sentence) {
  if (hasFailed()) return;
  const whole = sentence[0].toUpperCase() + sentence.slice(1) + (/[.?]$/.test(sentence) ? "" : ".");
  const asCode = (/** @type {string} */ name) => Object.assign(document.createElement("code"), { textContent: name });
  message.replaceChildren(...whole.split("`").map((part, index) => (index % 2 ? asCode(part) : part)));
  curtain.classList.add("failed");
  curtain.hidden = false;
  document.exitPointerLock?.();
  // The canvas keeps Tab for the game's menus, so it must give up the keyboard.
  document.querySelector("canvas").inert = true;
  document.querySelector("#afresh").focus();
}
