// Mends to how miniquad's gl.js names keys. crates/shell/src/controls/devices.rs is the other end.

/** Its own codes for the first two mean nothing to the wasm. The last two go as F23 and F24. */
const CODES = { Quote: 39, Slash: 47, IntlBackslash: 312, Backquote: 313 };

export function mendKeys() {
  const usual = window.into_sapp_keycode;
  window.into_sapp_keycode = (/** @type {string} */ code) => CODES[code] ?? usual(code);
}
