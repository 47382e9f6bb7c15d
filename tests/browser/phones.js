// Every page on a phone, upright and sideways: that it can be read, tapped and left.

import assert from "node:assert/strict";
import { it } from "node:test";

const LEAST = { row: 44, text: 14 };
const SCREENS = [{ width: 390, height: 664 }, { width: 664, height: 390 }];

/** @param {import("./player.js").Player} player @param {string} page */
export async function assertFitsFingers(player, page) {
  const { width, height } = player.page.viewportSize();
  const { choices, smallest_text } = await player.until((now) => now.page === page && now.choices.length > 0);
  assert.ok(smallest_text >= LEAST.text, `${page} has text of ${smallest_text} px`);
  for (const [index, { label, box: [x, y, wide, high] }] of choices.entries()) {
    assert.ok(Math.min(wide, high) > LEAST.row - 0.01, `${page}: ${label} is ${wide} by ${high}`);
    assert.ok(x >= 0 && y >= 0 && x + wide <= width && y + high <= height, `${page}: ${label} is off the screen`);
    const overlaps = ({ box }) => box[0] < x + wide && x < box[0] + box[2] && box[1] < y + high && y < box[1] + box[3];
    assert.equal(choices.slice(0, index).find(overlaps), undefined, `${page}: something lies under ${label}`);
  }
}

/** @param {import("./site.js").Site} site */
export function phones(site) {
  for (const viewport of SCREENS) {
    const isUpright = viewport.height > viewport.width;
    /** The toolbar's buttons, from the top right corner. */
    const [pause, , , lab] = [0, 1, 2, 3].map((index) => (isUpright ? [341 - 97 * index, 25] : [viewport.width - 25, 25 + 50 * index]));

    it(`at ${viewport.width} by ${viewport.height}, every page has rows of 44 px and text of 14`, () => site.visit(async (player) => {
      await player.open("paint-labyrinth-road/");
      await assertFitsFingers(player, "picker");
      await player.choose("LABYRINTH");
      await assertFitsFingers(player, "title");
      for (const [label, page] of [["Map", "levels"], ["Seeds", "seed"], ["Settings", "settings"], ["Controls", "controls"]]) {
        await player.choose(label);
        await assertFitsFingers(player, page);
        await player.choose("Back");
      }
      await player.choose("Play");
      await assertFitsFingers(player, "scene");
      await player.untilPlaying(() => player.choose("Skip"));
      await player.tap(lab);
      await assertFitsFingers(player, "playing");
      assert.ok(!(await player.summary()).choices.some((it) => it.label === "One view"), "the tap went through");
      await player.choose("Close");
      await player.tap(pause);
      await assertFitsFingers(player, "paused");
    }, { viewport, hasTouch: true }));
  }

  it("the results fit either way up, and lead to the replay, the title and the gallery", () => site.visit(async (player) => {
    await player.open("paint-labyrinth-road/?game=paint&level=last-drop");
    // Running on without painting uses up every life.
    await player.page.keyboard.down("w");
    for (let falls = 1; falls <= 6; falls++) await player.until((now) => now.stats.falls >= falls);
    await player.page.keyboard.up("w");
    for (const viewport of SCREENS) {
      await player.page.setViewportSize(viewport);
      await player.until((now) => now.page === "results");
      await player.summary();
      await assertFitsFingers(player, "results");
      await player.choose("Watch");
      await assertFitsFingers(player, "watching");
      await player.choose("Leave");
    }
    const labels = (await player.summary()).choices.map((it) => it.label);
    assert.ok(labels.includes("Title") && labels.includes("All games"));
    await player.type("Escape");
    await player.until((now) => now.page === "title");
  }, { viewport: { width: 200, height: 120 }, hasTouch: true }));

  it("a tap on a setting's name changes nothing, and one on its arrow does", () => site.visit(async (player) => {
    await player.open("snake-beast/");
    await player.choose("Settings");
    await player.choose("Invert Y", 0.15);
    assert.equal(await player.page.evaluate(() => localStorage.length), 0);
    assert.equal((await player.choose("Volume", 0.65)).volume, 90);
  }, { viewport: SCREENS[0], hasTouch: true }));
}
