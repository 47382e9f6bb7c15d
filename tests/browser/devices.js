// What the page's scripts give a game: the pointer, gamepads, fingers, sound, storage and files.

import assert from "node:assert/strict";
import { it } from "node:test";
import { natively } from "./site.js";

/** @param {import("./site.js").Site} site */
export function devices(site) {
  it("a click locks the pointer and starts the sound, and losing the lock pauses", () => site.visit(async (player) => {
    const { page } = player;
    await page.addInitScript(() => {
      const start = AudioBufferSourceNode.prototype.start;
      window.loudest = 0;
      AudioBufferSourceNode.prototype.start = function (when) {
        window.loudest = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b), window.loudest);
        start.call(this, when);
      };
    });
    const { yaw } = await player.open("ratformer/?seed=1");
    assert.equal(await page.evaluate(() => window.loudest), 0);
    await page.mouse.click(200, 100);
    await player.until(() => page.evaluate(() => document.pointerLockElement !== null && window.loudest > 0.01));
    await page.mouse.move(300, 100, { steps: 3 });
    await player.until((now) => now.yaw !== yaw);
    await page.evaluate(() => document.exitPointerLock());
    await player.until((now) => now.page === "paused");
  }));

  it("a gamepad steers, and pulling it out pauses", () => site.visit(async (player) => {
    await player.page.addInitScript(() => {
      window.pads = [null];
      navigator.getGamepads = () => window.pads;
    });
    const { position: [x, y] } = await player.open("snake-beast/?seed=1");
    const buttons = [{ pressed: false }, { pressed: true }];
    await player.page.evaluate((pad) => window.pads.push(pad), { connected: true, buttons, axes: [0.7, -0.7, 0, 0] });
    await player.until(({ position, stats }) => position[0] > x + 1 && position[1] > y + 1 && stats.puffed);
    await player.page.evaluate(() => window.pads.pop());
    await player.until((now) => now.page === "paused");
  }));

  it("fingers work the menus, the buttons and the view, on a dense screen", () => site.visit(async (player) => {
    await player.open("ratformer/");
    const { yaw } = await player.tap([70, 140]);
    await player.until((now) => now.page === "playing");
    await player.touch("touchStart", [445, 192]);
    await player.until((now) => now.stats.ballooned);
    await player.touch("touchEnd");
    await player.touch("touchStart", [300, 100]);
    await player.touch("touchMove", [360, 100]);
    await player.until((now) => now.yaw > yaw);
    await player.touch("touchEnd");
    await player.tap([294, 18]);
    await player.until((now) => now.page === "paused");
  }, { hasTouch: true, isMobile: true, deviceScaleFactor: 1.5 }));

  it("damaged settings are kept aside, and the lab's file is a download that plays natively", () => site.visit(async (player) => {
    const { page } = player;
    await page.goto("index.html");
    await page.evaluate(() => localStorage.setItem("oddmoves/settings.toml", "volume = 900"));
    assert.equal((await player.open("snake-beast/?seed=1")).volume, 100);
    assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), { "oddmoves/settings.toml.kept-1": "volume = 900" });
    await player.type("F1");
    const [download] = await Promise.all([page.waitForEvent("download"), page.mouse.click(433, 10)]);
    assert.equal(download.suggestedFilename(), "snake-beast-tuning.toml");
    assert.equal(natively("snake-beast", ["--tuning", await download.path(), "--ticks", "5"]).ticks, 5);
  }));

  it("high quality draws too, as it will wherever there is a graphics card", () => site.visit(async (player) => {
    await player.page.addInitScript(() => localStorage.setItem("oddmoves/settings.toml", 'quality = "high"'));
    await player.open("skate-bail/?seed=1");
    assert.ok((await player.colours()) > 50);
  }));

  it("a game plays on where storage is forbidden", () => site.visit(async (player) => {
    await player.page.addInitScript(() => Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }));
    await player.open("snake-beast/");
    await player.type("ArrowDown", "ArrowDown", "ArrowDown", "Enter", "ArrowLeft");
    await player.until((now) => now.volume === 90);
  }));
}
