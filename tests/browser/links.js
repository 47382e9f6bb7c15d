// What a link can ask for, and what a player is told when a page cannot play.

import assert from "node:assert/strict";
import { it } from "node:test";

/** @param {import("./site.js").Site} site */
export function links(site) {
  it("a link carries game, level and seed, and nothing else", () => site.visit(async (player) => {
    const link = "paint-labyrinth-road/?game=labyrinth&level=generated&seed=18446744073709551615";
    const run = await player.open(`${link}&pilot=bot&headless&ticks=1&set=x`);
    assert.deepEqual([run.game, run.level, run.seed, run.page], ["labyrinth", "generated", 2 ** 64, "playing"]);
    assert.ok(player.page.url().endsWith(link), player.page.url());
  }));

  it("a wrong link gets a sentence, in which its text stays text", () => site.visit(async (player) => {
    for (const [search, sentence] of [
      ["level=<b>bold</b>", /^There is no level called <b>bold<\/b>/],
      ["game=<b>bold</b>", /^There is no game called <b>bold<\/b>/],
      ["level=../my-level.toml", /^There is no level called/],
      ["level=--headless", /^There is no level called/],
      ["seed=-1", /^A seed is a whole number/],
    ]) {
      await player.page.goto(`ratformer/?${search}`);
      assert.match(await player.sentence(), sentence);
      assert.equal(await player.page.locator("b").count(), 0);
    }
  }));

  it("the keyboard can start afresh after a wrong link, in the same game", () => site.visit(async (player) => {
    const { page } = player;
    await page.goto("paint-labyrinth-road/?game=road&level=nowhere");
    assert.doesNotMatch(await player.sentence(), /`/);
    await page.keyboard.press("Tab");
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "All games");
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Enter");
    await page.waitForURL("**/index.html?game=road");
    const { game, page: shown } = await player.loaded();
    assert.deepEqual([game, shown], ["road", "title"]);
  }));

  it("a link's seed is for its own level alone", () => site.visit(async (player) => {
    assert.equal((await player.open("paint-labyrinth-road/?game=road&seed=7")).seed, 7);
    await player.type("Escape", "ArrowDown", "ArrowDown", "Enter");
    await player.click("Open Edge");
    assert.equal((await player.until((now) => now.level === "open-edge")).seed, 1);
  }));

  for (const script of ["gl.js", "main.js", "sound.js"]) {
    it(`if ${script} does not come, the page says so`, () => site.visit(async (player) => {
      await player.page.route(`**/${script}`, (route) => route.fulfill({ status: 404 }));
      await player.page.goto("snake-beast/");
      assert.match(await player.sentence(), /^Part of the game could not be loaded/);
      // The browser has logged the missing file, as it should.
      player.complaints.length = 0;
    }));
  }

  it("a browser without WebGL gets a sentence", () => site.visit(async (player) => {
    await player.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await player.page.goto("ratformer/");
    assert.match(await player.sentence(), /needs WebGL 2.*Turn on/);
  }));

  it("the bar shows until the game has come, and the menu leads back to the gallery", () => site.visit(async (player) => {
    const { page } = player;
    const held = new Promise((resolve) => page.route("**/game.wasm", resolve));
    await page.goto("snake-beast/");
    const filled = () => page.locator("progress").evaluate((bar) => bar.position);
    assert.deepEqual([await page.locator("progress").isVisible(), await filled()], [true, 0]);
    await (await held).continue();
    await player.loaded();
    assert.deepEqual([await page.locator("progress").isVisible(), await filled()], [false, 1]);
    await player.type("ArrowUp");
    await page.keyboard.press("Enter");
    await page.waitForURL("**/any/where/index.html");
  }));
}
