// Keyboards that are not American, and keys that miniquad's script misnames.

import assert from "node:assert/strict";
import { it } from "node:test";

const SETTINGS = "oddmoves/settings.toml";

/** @param {import("./site.js").Site} site */
export function keyboards(site) {
  it("with ZQSD chosen, the key marked Z goes forward and is called Z", () => site.visit(async (player) => {
    await player.keepSettings('move_keys = "zqsd"');
    await player.open("paint-labyrinth-road/?game=road&seed=1");
    await player.page.evaluate(() => canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "z", code: "KeyW" })));
    await player.until((now) => now.stats.speed > 3);
    await player.type("p", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Enter");
    const labels = (await player.until((now) => now.choices.length > 20)).choices.map((it) => it.label);
    assert.deepEqual(labels.filter((label) => /^[WAZQ]$/.test(label)).slice(0, 2), ["Z", "Q"]);
  }));

  it("slash, apostrophe and backquote can each be bound, under its own name", () => site.visit(async (player) => {
    await player.open("snake-beast/");
    await player.type("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Enter", "ArrowDown");
    for (const key of ["Slash", "Quote", "Backquote"]) await player.type("Enter", key, "ArrowDown");
    const stored = await player.page.evaluate((name) => localStorage[name], SETTINGS);
    assert.match(stored, /forward = \["Slash"[^]*left = \["Apostrophe"[^]*back = \["GraveAccent"/);
  }));
}
