// Someone at a page: keys, fingers, and eyes. Waits count the game's frames, never time.

import assert from "node:assert/strict";
import { PNG } from "pngjs";

/**
 * @typedef {{game: string, level: string, seed: number, ticks: number, position: number[],
 *   stats: Record<string, any>, page: string, yaw: number, volume: number, smallest_text: number | null,
 *   notices: string[], rival?: {run: string, is_checked: boolean, verdict: string | null}, choices: {label: string, box: number[]}[]}} Summary
 */

const MOST_FRAMES = 300;

/** Runs in the page. @param {{type: string, fingers: number[][]}} event */
function dispatchTouch({ type, fingers }) {
  const target = document.querySelector("canvas");
  if (fingers.length > 0) window.lastFingers = fingers;
  const changedTouches = window.lastFingers.map(([clientX, clientY], identifier) => new Touch({ identifier, target, clientX, clientY }));
  target.dispatchEvent(new TouchEvent(type.toLowerCase(), { changedTouches, bubbles: true, cancelable: true }));
}

export class Player {
  /** @type {string[]} */
  complaints = [];
  #touch;
  #fakesTouch;

  /** @param {import("playwright-core").Page} page @param {boolean} fakesTouch If the browser can be sent none. */
  constructor(page, fakesTouch) {
    this.#fakesTouch = fakesTouch;
    this.page = page;
    page.on("pageerror", (error) => this.complaints.push(String(error.stack)));
    page.on("console", (message) => {
      // WebGL reports a wrong call as a warning, and miniquad a panic as a plain message.
      if (message.type() === "error" || /WebGL:|WebGL warning|GL_INVALID|Panic/.test(message.text())) this.complaints.push(message.text());
    });
  }

  /** @param {string} address */
  async open(address) {
    await this.page.goto(address);
    return this.loaded();
  }

  /** Leaves a settings file for the next page. @param {string} text */
  async keepSettings(text) {
    await this.page.goto("index.html");
    await this.page.evaluate((settings) => localStorage.setItem("oddmoves/settings.toml", settings), text);
  }

  /** @returns {Promise<Summary>} */
  async loaded() {
    await this.page.waitForSelector("#curtain[hidden], #curtain.failed", { state: "attached" });
    return this.summary();
  }

  /** @returns {Promise<string>} the sentence shown in the game's place */
  sentence() {
    return this.page.locator(".failed #message").innerText();
  }

  /** @returns {Promise<Summary>} */
  async summary() {
    const stopped = () => document.querySelector(".failed #message")?.textContent;
    assert.equal(await this.page.evaluate(stopped), undefined);
    return this.page.evaluate(() => new Promise((resolve, reject) => {
      addEventListener("error", (event) => reject(event.error), { once: true });
      window.summary().then(resolve);
    }));
  }

  /** @param {(now: Summary) => boolean | Promise<boolean>} holds @returns {Promise<Summary>} */
  async until(holds) {
    for (let frame = 0; ; frame++) {
      const now = await this.summary();
      if (await holds(now)) return now;
      assert.ok(frame < MOST_FRAMES, `never ${holds}: ${JSON.stringify(now)}`);
    }
  }

  /** Skips any opening scene, which takes no notice at first. @param {() => Promise<unknown>} skip @returns {Promise<Summary>} */
  untilPlaying(skip) {
    return this.until(async (now) => {
      if (now.page === "scene") await skip();
      return now.page === "playing";
    });
  }

  /** Presses keys a frame apart. @param {string[]} keys */
  async type(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.summary();
    }
  }

  /** @param {"touchStart" | "touchMove" | "touchEnd"} type @param {number[][]} fingers Each one's x and y. */
  async touch(type, ...fingers) {
    if (this.#fakesTouch) return this.page.evaluate(dispatchTouch, { type, fingers });
    this.#touch ??= await this.page.context().newCDPSession(this.page);
    await this.#touch.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
  }

  /** @param {number[]} at */
  async tap(at) {
    await this.touch("touchStart", at);
    await this.touch("touchEnd");
    return this.summary();
  }

  /** Taps a row or button of the menu. @param {string} label @param {number} across A share of its width. */
  async choose(label, across = 0.5) {
    const isIt = (/** @type {{label: string}} */ choice) => choice.label === label;
    const [x, y, width, height] = (await this.until((now) => now.choices.some(isIt))).choices.find(isIt).box;
    await this.tap([x + width * across, y + height / 2]);
    return this.summary();
  }

  /** The same with the mouse. @param {string} label */
  async click(label) {
    const isIt = (/** @type {{label: string}} */ choice) => choice.label === label;
    const [x, y, width, height] = (await this.until((now) => now.choices.some(isIt))).choices.find(isIt).box;
    await this.page.mouse.click(x + width / 2, y + height / 2);
  }

  /** @returns {Promise<number>} how many colours the middle of the picture has, away from the HUD */
  async colours() {
    const { width, height } = this.page.viewportSize();
    const clip = { x: 0.25 * width, y: 0.25 * height, width: 0.5 * width, height: 0.5 * height };
    const { data } = PNG.sync.read(await this.page.screenshot({ clip }));
    return new Set(Array.from({ length: data.length / 4 }, (_, index) => data.readUInt32LE(4 * index))).size;
  }
}
