// Pointer lock and fullscreen. A browser grants them only just after a click or key, so what the
// game asks for is remembered until there is one.

/** @param {Promise<void> | undefined} request */
const mayBeRefused = (request) => request?.catch(() => {});

/**
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} interrupt Pauses the game.
 * @returns {Record<"env" | "page", Record<string, (on: number) => unknown>>} replacements for gl.js's own, and more
 */
export function capture(canvas, interrupt) {
  let wantsPointer = false;
  let wantsFullscreen = false;
  let owesFullscreen = false;
  let hasLostFullscreen = false;
  const hasPointer = () => document.pointerLockElement === canvas;
  const showHint = () => document.body.classList.toggle("wants-pointer", wantsPointer && !hasPointer());

  function claim() {
    if (navigator.userActivation?.isActive === false) return;
    if (wantsPointer && !hasPointer()) mayBeRefused(canvas.requestPointerLock());
    if (owesFullscreen) (document.documentElement.requestFullscreen?.() ?? Promise.reject()).catch(loseFullscreen);
    owesFullscreen = false;
  }

  /** The player left by the browser's own key, or it was refused, as it is on an iPhone. */
  function loseFullscreen() {
    hasLostFullscreen ||= wantsFullscreen;
    wantsFullscreen = false;
  }

  canvas.addEventListener("mousedown", claim);
  canvas.addEventListener("touchend", claim);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // So that a drag which ends outside the page still ends.
  canvas.addEventListener("pointerdown", (event) => {
    canvas.focus();
    if (!wantsPointer && !hasPointer()) canvas.setPointerCapture(event.pointerId);
  });
  // Without that capture the release falls outside the canvas, but the page still hears of it.
  addEventListener("mouseup", (event) => event.target === canvas || canvas.onmouseup?.(event));
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || loseFullscreen());
  document.addEventListener("pointerlockchange", () => {
    // The browser keeps the Escape that frees the pointer, so the game never hears it.
    if (wantsPointer && !hasPointer()) interrupt();
    if (!wantsPointer && hasPointer()) document.exitPointerLock();
    showHint();
  });

  const env = {
    // macroquad calls this in every frame.
    sapp_set_cursor_grab(on) {
      if (wantsPointer === Boolean(on)) return;
      wantsPointer = Boolean(on);
      if (on) claim();
      else document.exitPointerLock();
      showHint();
    },
    sapp_set_fullscreen(on) {
      wantsFullscreen = owesFullscreen = Boolean(on);
      if (on) claim();
      else if (document.fullscreenElement) document.exitFullscreen();
    },
  };
  const page = {
    has_lost_fullscreen() {
      const answer = hasLostFullscreen;
      hasLostFullscreen = false;
      return answer;
    },
  };
  return { env, page };
}
