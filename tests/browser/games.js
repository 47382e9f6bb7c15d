// Each game, opened from the gallery and played by keys and by touch.

import assert from "node:assert/strict";
import { it } from "node:test";
import { GAMES } from "./site.js";

/** In metres, along the ground. */
const FAR_ENOUGH = 1;
const SIDE_ON = "snake-beast";

/** @typedef {import("./player.js").Summary} Summary */

/** Skips any opening scene. @param {import("./player.js").Player} player @returns {Promise<Summary>} */
async function ready(player) {
  const first = await player.until((now) => now.page === "playing");
  if (first.stats.growing) await player.type("e");
  return player.until((now) => !now.stats.growing);
}

/** @param {Summary} from @returns {(now: Summary) => boolean} */
const hasMoved = ({ position: [x, , z] }) => ({ position }) => Math.hypot(position[0] - x, position[2] - z) > FAR_ENOUGH;

/** So that it is the input which moves the player. @param {import("./player.js").Player} player */
async function restingPlace(player) {
  const before = await ready(player);
  for (let frame = 0; frame < 2; frame++) await player.summary();
  assert.ok(!hasMoved(before)(await player.summary()), "the player moves unasked");
  return before;
}

/** @param {import("./site.js").Site} site */
export function games(site) {
  for (const [game, binary] of Object.entries(GAMES)) {
    it(`${game}: opens from the gallery, plays by keys and by touch, and keeps a setting`, () => site.visit(async (player) => {
      const { page } = player;
      await page.goto("index.html");
      const card = page.locator("article", { has: page.locator(`a[href$="?game=${game}"]`) });
      assert.ok((await card.locator("dd").count()) >= 3);
      await card.scrollIntoViewIfNeeded();
      await card.locator("img").evaluate((image) => image.decode());
      await card.getByText("Play", { exact: true }).click();
      const title = await player.loaded();
      assert.deepEqual([title.game, title.page, title.volume], [game, "title", 100]);

      await player.type("Enter");
      const start = await restingPlace(player);
      const keys = game === SIDE_ON || game === "labyrinth" ? ["d"] : ["w"];
      for (const key of keys) await page.keyboard.down(key);
      await player.until(hasMoved(start));
      for (const key of keys) await page.keyboard.up(key);
      assert.ok((await player.colours()) > 50, "the picture is blank");

      await player.type("p", "ArrowDown", "ArrowDown", "ArrowDown", "Enter", "ArrowLeft");
      await player.until((now) => now.volume === 90);
      await page.reload();
      const again = await player.loaded();
      assert.deepEqual([again.volume, again.level], [90, start.level]);
      assert.ok(page.url().includes(`/${binary}/`));

      const restart = await restingPlace(player);
      await player.touch("touchStart", [100, 130]);
      await player.touch("touchMove", keys[0] === "d" ? [150, 130] : [100, 80]);
      await player.until(hasMoved(restart));
    }, { hasTouch: true }));
  }
}
