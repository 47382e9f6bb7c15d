// Each gamepad as 16 buttons and 4 axes.

/** @returns {Gamepad[]} */
function connected() {
  try {
    return navigator.getGamepads().filter((pad) => pad?.connected);
  } catch {
    // Plain http has no gamepads in some browsers, and a frame may be denied them.
    return [];
  }
}

/** @param {import("./bridge.js").Bridge} bridge */
export function gamepads(bridge) {
  /** @param {Gamepad} pad @returns {number[]} */
  const values = (pad) => [
    ...Array.from({ length: 16 }, (_, index) => Number(pad.buttons[index]?.pressed ?? false)),
    ...Array.from({ length: 4 }, (_, index) => pad.axes[index] ?? 0),
  ];
  return { gamepads: () => bridge.offer(new Uint8Array(new Float32Array(connected().flatMap(values)).buffer)) };
}
