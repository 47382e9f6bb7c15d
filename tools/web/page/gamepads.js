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

/** @type {Map<string, number[]>} Each odd pad's axes as they were first seen. */
const atRest = new Map();

/**
 * Without the standard mapping only the first two axes are likely to be a stick. The rest may be
 * triggers, which rest at one end. So may those two, on pedals, and then they are left out too.
 * @param {Gamepad} pad @param {number} index @returns {number}
 */
function axis(pad, index) {
  if (pad.mapping === "standard") return pad.axes[index] ?? 0;
  const name = `${pad.index} ${pad.id}`;
  if (!atRest.has(name)) atRest.set(name, [...pad.axes]);
  const rest = atRest.get(name);
  if (Math.abs(pad.axes[index]) < 0.1) rest[index] = 0;
  return index < 2 && Math.abs(rest[index]) < 0.99 ? pad.axes[index] : 0;
}

/** @param {import("./bridge.js").Bridge} bridge */
export function gamepads(bridge) {
  /** @param {Gamepad} pad @returns {number[]} */
  const values = (pad) => [
    ...Array.from({ length: 16 }, (_, index) => Number(pad.buttons[index]?.pressed ?? false)),
    ...Array.from({ length: 4 }, (_, index) => axis(pad, index)),
  ];
  return { gamepads: () => bridge.offer(new Uint8Array(new Float32Array(connected().flatMap(values)).buffer)) };
}
