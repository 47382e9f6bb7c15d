// Runs a game's wasm with no browser, for a task that needs no window.

import { readFileSync } from "node:fs";
import { Bridge } from "./page/bridge.js";

/**
 * @param {string} file The wasm.
 * @param {"describe" | "replay"} task
 * @param {Uint8Array} [attachment]
 * @returns {Promise<any>} its answer
 */
export async function ask(file, task, attachment = new Uint8Array()) {
  const module = await WebAssembly.compile(readFileSync(file));
  const bridge = new Bridge();
  /** @type {Record<string, Record<string, (...values: number[]) => unknown>>} */
  const imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    (imports[group] ??= {})[name] = () => {
      throw new Error(`${file} called ${name}, which needs a browser`);
    };
  }
  let answer;
  imports.env.now = () => Date.now() / 1000;
  imports.oddmoves = {
    ...imports.oddmoves,
    ...bridge.imports({ do: task }),
    attachment: () => bridge.offer(attachment),
    answer: (at, length) => (answer = JSON.parse(bridge.text(at, length))),
    fail: (at, length) => {
      throw new Error(`${file}: ${bridge.text(at, length)}`);
    },
  };
  const { exports } = await WebAssembly.instantiate(module, imports);
  bridge.memory = exports.memory;
  exports.main();
  return answer;
}
