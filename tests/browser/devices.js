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
    await player.page.evaluate((pad) => window.pads.push(pad), { connected: true, mapping: "standard", buttons, axes: [0.7, -0.7, 0, 0] });
    await player.until(({ position, stats }) => position[0] > x + 1 && position[1] > y + 1 && stats.puffed);
    await player.page.evaluate(() => window.pads.pop());
    await player.until((now) => now.page === "paused");
  }));

  it("a gamepad with an unknown layout, whose triggers rest at one end, does not turn the view", () => site.visit(async (player) => {
    await player.page.addInitScript(() => {
      window.pad = { connected: true, mapping: "", buttons: [], axes: [0, 0, -1, 0, 0, -1] };
      navigator.getGamepads = () => [window.pad];
    });
    const { yaw, position } = await player.open("ratformer/?seed=1");
    await player.page.evaluate(() => (window.pad.axes[1] = -1));
    assert.equal((await player.until((now) => now.position[2] < position[2] - 1)).yaw, yaw);
  }));

  it("the setting goes off when the browser leaves fullscreen by itself", () => site.visit(async (player) => {
    const { page } = player;
    await player.keepSettings("fullscreen = true");
    await player.open("snake-beast/");
    await page.mouse.click(400, 20);
    await player.until(() => page.evaluate(() => document.fullscreenElement !== null));
    await page.evaluate(() => document.exitFullscreen());
    await player.until(() => page.evaluate(() => localStorage["oddmoves/settings.toml"].includes("fullscreen = false")));
  }));

  it("a trackpad's thirty small steps scroll a list no further than one notch of a wheel", () => site.visit(async (player) => {
    await player.open("noclip/?seed=1");
    await player.type("Escape", "ArrowDown", "ArrowDown", "ArrowDown", "Enter");
    await player.page.mouse.move(100, 300);
    const height = async () => (await player.summary()).choices.find((it) => it.label === "Invert Y")?.box[1];
    const before = await height();
    await player.page.evaluate(() => {
      for (let step = 0; step < 30; step++) canvas.dispatchEvent(new WheelEvent("wheel", { deltaY: 3 }));
    });
    await player.summary();
    const moved = before - (await height());
    assert.ok(moved > 30 && moved < 48, `${moved}`);
  }, { viewport: { width: 390, height: 664 } }));

  it("text is drawn with precise UVs, and outlives its atlas as the window grows", () => site.visit(async (player) => {
    await player.page.addInitScript(() => {
      const { drawElementsInstanced } = WebGL2RenderingContext.prototype;
      window.programs = new Set();
      WebGL2RenderingContext.prototype.drawElementsInstanced = function (...values) {
        window.programs.add(this.getParameter(this.CURRENT_PROGRAM));
        drawElementsInstanced.apply(this, values);
      };
    });
    await player.open("snake-beast/");
    for (const width of [640, 800, 960]) {
      await player.page.setViewportSize({ width, height: 0.75 * width });
      await player.type("ArrowDown", "ArrowUp");
    }
    const code = await player.page.evaluate(() => [...programs].flatMap((it) => gl.getAttachedShaders(it)).map((it) => gl.getShaderSource(it)).join());
    assert.deepEqual(["highp vec2 uv", "lowp vec2"].map((it) => code.includes(it)), [true, false]);
  }));

  it("fingers work the menus, the buttons and the view, on a dense screen", () => site.visit(async (player) => {
    await player.open("ratformer/");
    await player.choose("Play");
    const { yaw } = await player.untilPlaying(() => player.tap([400, 34]));
    await player.touch("touchStart", [395, 192]);
    await player.until((now) => now.stats.ballooned);
    await player.touch("touchEnd");
    await player.touch("touchStart", [300, 100]);
    await player.touch("touchMove", [360, 100]);
    await player.until((now) => now.yaw > yaw);
    await player.touch("touchEnd");
    await player.tap([455, 25]);
    await player.until((now) => now.page === "paused");
  }, { hasTouch: true, isMobile: true, deviceScaleFactor: 1.5 }));

  it("damaged settings are kept aside, and the lab's file is a download that plays natively", () => site.visit(async (player) => {
    const { page } = player;
    await player.keepSettings("volume = 900");
    assert.equal((await player.open("snake-beast/?seed=1")).volume, 100);
    assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), { "oddmoves/settings.toml.kept-1": "volume = 900" });
    await player.type("F1");
    const file = await site.download(player, "snake-beast-tuning.toml", () => player.click("Save"));
    assert.equal(natively("snake-beast", ["--tuning", file, "--ticks", "5"]).ticks, 5);
  }));

  it("high quality draws too, as it will wherever there is a graphics card", () => site.visit(async (player) => {
    await player.keepSettings('quality = "high"');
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
