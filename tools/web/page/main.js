// Loads the game and joins it to the page. `canvas`, `importObject`, `wasm_memory` and
// `wasm_exports` are the globals of miniquad's gl.js.

import { Bridge } from "./bridge.js";
import { capture } from "./capture.js";
import { clipboard } from "./clipboard.js";
import * as curtain from "./curtain.js";
import { files, opened } from "./files.js";
import { gamepads } from "./gamepads.js";
import { mendKeys } from "./keys.js";
import { sound } from "./sound.js";
import { storage } from "./storage.js";
import { hasWebGl, mendedGl } from "./webgl.js";

const bridge = new Bridge();
const link = new URLSearchParams(location.search);
const touchScreen = matchMedia("(pointer: coarse)");
const gallery = document.body.dataset.gallery;
/** @type {import("../pages.mjs").Cover[]} */
const covers = JSON.parse(document.body.dataset.covers);
/** @type {Map<string, Uint8Array>} By game, for the picker. */
const pictures = new Map();

/** @type {((summary: object) => void)[]} */
const askers = [];
/** The run's summary as of the next frame, for the console and for tests. */
window.summary = () => new Promise((resolve) => askers.push(resolve));

/** @type {Record<string, (...values: number[]) => unknown>} */
const page = {
  attachment(at, length) {
    const name = bridge.text(at, length);
    const file = pictures.get(name) ?? opened.get(name);
    opened.delete(name);
    return file ? bridge.offer(file) : -1;
  },
  wants_summary: () => askers.length > 0,
  answer: (at, length) => askers.splice(0).forEach((asker) => asker(JSON.parse(bridge.text(at, length)))),
  fail: (at, length) => curtain.fail(bridge.text(at, length)),
  has_gallery: () => Boolean(gallery),
  is_touch_screen: () => touchScreen.matches,
  leave: () => location.assign(gallery),
  visit(at, length) {
    const address = bridge.text(at, length);
    // A browser may refuse a new tab, since the tap that asked for it is a frame old.
    if (!window.open(address)) location.assign(address);
  },
  show_link(at, length) {
    const parts = Object.entries(JSON.parse(bridge.text(at, length))).filter(([, value]) => value !== null);
    const search = `?${new URLSearchParams(parts)}`;
    if (search !== location.search + location.hash) history.replaceState(null, "", search);
  },
};

/** @param {import("../pages.mjs").Cover} cover */
async function fetchPicture({ name, picture }) {
  if (picture) pictures.set(name, new Uint8Array(await (await fetch(picture)).arrayBuffer()));
}

async function start() {
  const trial = { compare: link.get("compare"), tune: link.getAll("tune"), xray: link.has("xray"), lab: link.has("lab") };
  const task = { do: "play", game: link.get("game"), level: link.get("level"), seed: link.get("seed"), trial, fragment: location.hash };
  const offered = covers.length > 1 && task.game === null ? covers : [];
  const [wasm] = await Promise.all([curtain.fetchWithBar("game.wasm"), Promise.allSettled(offered.map(fetchPicture))]);
  const usual = importObject.env;
  const screen = capture(canvas, () => wasm_exports.focus(false));
  mendKeys();
  const { instance } = await WebAssembly.instantiate(wasm, {
    env: { ...usual, ...mendedGl(usual), ...screen.env },
    oddmoves: Object.assign(bridge.imports(task), page, screen.page, ...[storage, sound, gamepads, files, clipboard].map((part) => part(bridge))),
  });
  wasm_exports = instance.exports;
  wasm_memory = bridge.memory = instance.exports.memory;
  wasm_exports.main();
  await window.summary();
  curtain.raise();
  canvas.focus();
}

curtain.dress(covers.length === 1 ? covers[0] : covers.find((cover) => cover.name === link.get("game")));
removeEventListener("error", window.onScriptMissing, true);
addEventListener("error", () => curtain.fail("The game has stopped because of a fault in it. Reload to go on."));
canvas.addEventListener("webglcontextlost", () => curtain.fail("The browser took the graphics away. Reload to go on."));
// The game has ended by the time it leaves for the gallery, so going back must start it afresh.
addEventListener("pageshow", (event) => event.persisted && location.reload());
// A link that differs only in its fragment loads nothing by itself.
addEventListener("hashchange", () => location.reload());

if (!window.WebAssembly) {
  curtain.fail("This game needs WebAssembly, which this browser lacks or has turned off. Update it, or try another.");
} else if (!hasWebGl()) {
  curtain.fail(
    "This game needs WebGL 2, which this browser lacks or has turned off. Turn on graphics (hardware) acceleration " +
      "in its settings and restart it, or update it, or try another browser.",
  );
} else {
  start().catch((error) => {
    curtain.fail(`The game could not be loaded: ${error.message}`);
    console.error(error);
  });
}
