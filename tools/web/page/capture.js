// Pointer lock and fullscreen. A browser grants them only just after a click or key, so what the
// game asks for is remembered until there is one.

/** @param {Promise<void> | undefined} request */
const mayBeRefused = (request) => request?.catch(() => {});

/**
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} interrupt Pauses the game.
 * @returns {Record<string, (on: number) => void>} replacements for gl.js's own
 */
export function capture(canvas, interrupt) {
  let wantsPointer = false;
  let owesFullscreen = false;
  const hasPointer = () => document.pointerLockElement === canvas;
  const showHint = () => document.body.classList.toggle("wants-pointer", wantsPointer && !hasPointer());

  function claim() {
    if (navigator.userActivation?.isActive === false) return;
    if (wantsPointer && !hasPointer()) mayBeRefused(canvas.requestPointerLock());
    if (owesFullscreen) mayBeRefused(document.documentElement.requestFullscreen?.());
    owesFullscreen = false;
  }

  canvas.addEventListener("mousedown", claim);
  canvas.addEventListener("touchend", claim);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // So that a drag which ends outside the page still ends.
  canvas.addEventListener("pointerdown", (event) => {
    canvas.focus();
    if (!wantsPointer && !hasPointer()) canvas.setPointerCapture(event.pointerId);
  });
  document.addEventListener("pointerlockchange", () => {
    // The browser keeps the Escape that frees the pointer, so the game never hears it.
    if (wantsPointer && !hasPointer()) interrupt();
    if (!wantsPointer && hasPointer()) document.exitPointerLock();
    showHint();
  });

  return {
    // macroquad calls this in every frame.
    sapp_set_cursor_grab(on) {
      if (wantsPointer === Boolean(on)) return;
      wantsPointer = Boolean(on);
      if (on) claim();
      else document.exitPointerLock();
      showHint();
    },
    sapp_set_fullscreen(on) {
      owesFullscreen = Boolean(on);
      if (on) claim();
      else if (document.fullscreenElement) document.exitFullscreen();
    },
  };
}
