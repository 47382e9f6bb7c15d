// The files themselves: their size, the zips, and that the wasm plays as the native build does.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { gzipSync } from "node:zlib";
import { ask } from "../../tools/web/ask.mjs";
import { GAMES, ROOT, natively } from "./site.js";

/** These use no browser, so they run once. @param {import("./site.js").Site} site */
export function files(site) {
  const wasm = (/** @type {string} */ binary) => join(ROOT, "dist/web", binary, "game.wasm");

  for (const binary of new Set(Object.values(GAMES))) {
    it(`${binary} is under 3 MB gzipped`, () => {
      const bytes = gzipSync(readFileSync(wasm(binary))).length;
      assert.ok(bytes < 3e6, `${bytes} bytes`);
    });
  }

  for (const [game, binary] of Object.entries(GAMES)) {
    it(`${game}: a native replay reaches the same checksum in wasm`, async () => {
      for (const flags of [["--pilot", "bot"], ["--pilot", "random", "--level", "generated", "--seed", "7"]]) {
        const file = join(site.folder, `${game}.replay`);
        const native = natively(game, [...flags, "--ticks", "1200", "--record", file]);
        const { ticks, checksum, diverged_at } = await ask(wasm(binary), "replay", readFileSync(file));
        assert.ok(native.ticks > 120);
        assert.deepEqual([ticks, checksum, diverged_at], [native.ticks, native.checksum, null]);
      }
    });
  }

  it("the licences give the typeface's copyright line, as the font itself has it", () => {
    const [line] = /Copyright [^\n]*Google[^\n]*Reserved\./.exec(readFileSync(join(ROOT, "dist/web/noclip/LICENSES.txt"), "utf8"));
    assert.ok(readFileSync(wasm("noclip")).includes(Buffer.from(line, "utf16le").swap16()), line);
  });
}

/** @param {import("./site.js").Site} site */
export function zips(site) {
  it("a zip plays by itself in another site's frame, as on itch.io", () => site.visit(async (player) => {
    const folder = join(site.folder, "unzipped");
    execFileSync("unzip", ["-q", join(ROOT, "dist/itch/paint-labyrinth-road.zip"), "-d", folder]);
    assert.ok(readdirSync(folder).includes("index.html"));
    assert.match(readFileSync(join(folder, "LICENSES.txt"), "utf8"), /rapier3d[^]*SIL OPEN FONT LICENSE/i);
    await player.page.goto("index.html");
    const inside = new URL("/unzipped/index.html", player.page.url());
    inside.hostname = "localhost";
    await player.page.setContent(`<iframe src="${inside}" style="position: fixed; inset: 0; width: 100%; height: 100%"></iframe>`);
    const frame = player.page.frames()[1];
    await frame.waitForSelector("#curtain[hidden]", { state: "attached" });
    assert.equal((await frame.evaluate(() => window.summary())).page, "picker");
  }));
}
