// Each game, opened from the gallery and played by keys and by touch.

import assert from "node:assert/strict";
import { it } from "node:test";
import { GAMES, natively } from "./site.js";

/** In metres, along the ground. */
const FAR_ENOUGH = 1;
/** These start with the way open to the right; the rest, ahead. */
const RIGHTWARD = ["snake-beast", "labyrinth"];

/** @typedef {import("./player.js").Summary} Summary */

/** Skips any opening scene. @param {import("./player.js").Player} player @returns {Promise<Summary>} */
async function ready(player) {
  const first = await player.untilPlaying(() => player.type("Enter"));
  if (first.stats.growing) await player.type("e");
  return player.until((now) => !now.stats.growing);
}

/** @param {Summary} one @param {Summary} other */
const areApart = ({ position: [x, , z] }, { position }) => Math.hypot(position[0] - x, position[2] - z) > FAR_ENOUGH;

/** From the start, and from where a player who pressed nothing would be. @param {Summary} start */
const hasMoved = (start) => (/** @type {Summary} */ now) =>
  areApart(now, start) && areApart(now, natively(now.game, ["--level", now.level, "--ticks", `${now.ticks}`]));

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
      const start = await ready(player);
      const key = RIGHTWARD.includes(game) ? "d" : "w";
      await page.keyboard.down(key);
      await player.until(hasMoved(start));
      await page.keyboard.up(key);
      assert.ok((await player.colours()) > 50, "the picture is blank");

      await player.type("p", "ArrowDown", "ArrowDown", "ArrowDown", "Enter", "ArrowLeft");
      await player.until((now) => now.volume === 90);
      await page.reload();
      const again = await player.loaded();
      assert.deepEqual([again.volume, again.level], [90, start.level]);
      assert.ok(page.url().includes(`/${binary}/`));

      const restart = await ready(player);
      await player.touch("touchStart", [100, 130]);
      await player.touch("touchMove", key === "d" ? [150, 130] : [100, 80]);
      await player.until(hasMoved(restart));
    }, { hasTouch: true }));
  }
}
