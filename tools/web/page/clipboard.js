// Handing the player a link to send.

const dialog = document.querySelector("#link");
const field = dialog.querySelector("textarea");
const copied = document.querySelector("#copied");

/** @param {string} link */
async function copy(link) {
  field.value = link;
  try {
    await navigator.clipboard.writeText(link);
    copied.animate({ opacity: [0, 1, 1, 0], offset: [0, 0.05, 0.85, 1] }, 4000);
  } catch {
    // A page that is not on https has no clipboard, and a gamepad's press does not unlock it.
    dialog.showModal();
    field.select();
  }
}

/** @param {import("./bridge.js").Bridge} bridge @returns {Record<string, (...values: number[]) => unknown>} */
export function clipboard(bridge) {
  dialog.addEventListener("close", () => canvas.focus());
  // gl.js would put its own text on the clipboard.
  dialog.addEventListener("copy", (event) => event.stopPropagation());
  const isOwnAddress = window === window.top && location.protocol.startsWith("http");
  return {
    copy: (at, length) => void copy(bridge.text(at, length)),
    address: () => (isOwnAddress ? bridge.offer(new TextEncoder().encode(location.origin + location.pathname)) : -1),
  };
}
