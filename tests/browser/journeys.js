// The end of each game, by keys, gamepad or touch: its awards, credits, map and author's ghost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { assertFitsFingers } from "./phones.js";
import { GAMES, IS_FIREFOX, natively } from "./site.js";

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true };
const PAD = { Enter: 0, Escape: 1, ArrowDown: 13 };

/** @typedef {import("./player.js").Player} Player */

/** @param {Player} player @param {keyof PAD} key The key that does the same in a menu. */
async function pressPad(player, key) {
  for (const pressed of [true, false]) {
    await player.page.evaluate(([index, pressed]) => (window.pad.buttons[index] = { pressed }), [PAD[key], pressed]);
    await player.summary();
  }
}

/** @param {(player: Player, key: keyof PAD) => Promise<unknown>} press */
const byButtons = (press) => ({
  /** Only the first column is ever needed. @param {Player} player @param {string} label */
  async choose(player, label) {
    const { choices } = await player.until((now) => now.choices.some((it) => it.label === label));
    for (let row = choices.findIndex((it) => it.label === label); row > 0; row--) await press(player, "ArrowDown");
    await press(player, "Enter");
  },
  /** @param {Player} player */
  nudge: (player) => press(player, "ArrowDown"),
});

const HANDS = {
  keys: byButtons((player, key) => player.type(key)),
  gamepad: byButtons(pressPad),
  touch: {
    /** @param {Player} player @param {string} label */
    async choose(player, label) {
      await assertFitsFingers(player, (await player.summary()).page);
      await player.choose(label);
    },
    /** @param {Player} player */
    async nudge(player) {
      await player.touch("touchStart", [80, 560]);
      await player.touch("touchMove", [80, 520]);
      await player.summary();
      await player.touch("touchEnd");
    },
  },
};

/** Each game's finale, and what plays it. Firefox takes one of each. */
const ENDINGS = [
  ["ratformer", "cat-and-mouse", "touch"],
  ["road", "dawn-cup", "gamepad"],
  ["labyrinth", "the-long-night", "keys"],
  ["noclip", "last-orders", "gamepad"],
  ["paint", "sky-palace", "keys"],
  ["skate-bail", "homecoming", "touch"],
  ["snake-beast", "the-deep-way-home", "touch"],
].slice(0, IS_FIREFOX ? 3 : undefined);

/** @param {import("./site.js").Site} site */
export function journeys(site) {
  for (const [game, finale, device] of ENDINGS) {
    it(`${game} is continued, won and seen to its credits by ${device}, and then its author is raced`, () => site.visit(async (player) => {
      const { page } = player;
      const hands = HANDS[device];
      // The bot's run, left a tick short of its end.
      const [bot, file] = [["--level", finale, "--pilot", "bot"], join(site.folder, `${game}.replay`)];
      natively(game, [...bot, "--ticks", `${natively(game, bot).ticks - 1}`, "--record", file]);
      await player.keepSettings("quality = 'low'");
      await page.evaluate(([key, bytes]) => localStorage.setItem(key, bytes), [`oddmoves/${game}/unfinished.replay`, readFileSync(file, "latin1")]);
      await page.addInitScript((isPlugged) => {
        window.pad = { connected: true, mapping: "standard", buttons: Array(16).fill({ pressed: false }), axes: [0, 0, 0, 0] };
        navigator.getGamepads = () => [isPlugged ? window.pad : null];
      }, device === "gamepad");

      await player.open(`${GAMES[game]}/?game=${game}`);
      await hands.choose(player, "Continue");
      await player.until((now) => now.page === "playing");
      await hands.nudge(player);
      for (const [shown, label] of [["scene", "Skip"], ["totals", "Credits"], ["credits", "Skip"]]) {
        await player.until((now) => now.page === shown);
        // For a moment they take no notice of a player who is still playing.
        await player.until(async (now) => now.page !== shown || void (await hands.choose(player, label)));
      }
      await player.until((now) => now.page === "results");
      assert.match(await page.evaluate((key) => localStorage[key], `oddmoves/${game}/progress.toml`), new RegExp(`awards = ."${finale}/`));
      await hands.choose(player, "Race the author");
      await player.until((now) => now.page === "playing" && now.rival?.run.startsWith("The author"));
    }, device === "touch" ? PHONE : {}));
  }

  it("on the map a finger's first tap asks and its second plays, and a hat stays on", () => site.visit(async (player) => {
    await player.keepSettings("open_everything = true");
    await player.open("skate-bail/");
    await player.choose("Map");
    assert.equal((await player.choose("Pencil Pusher")).page, "levels");
    await player.until(async (now) => now.choices.some((it) => it.label === "Wardrobe") || void (await player.type("ArrowDown")));
    await player.choose("Wardrobe");
    await assertFitsFingers(player, "wardrobe");
    await player.choose("Top hat");
    assert.match(await player.page.evaluate(() => localStorage["oddmoves/skate-bail/progress.toml"]), /outfit = "Top hat"/);

    await player.open("skate-bail/");
    await player.choose("Map");
    await player.choose("Pencil Pusher");
    assert.equal((await player.choose("Pencil Pusher")).level, "pencil-pusher");
  }, PHONE));
}
