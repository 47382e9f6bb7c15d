// The Learn section: its links, its programs, and how it reads on a phone.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { gzipSync } from "node:zlib";
import { GAMES, IS_FIREFOX, ROOT } from "./site.js";

const FOLDER = join(ROOT, "dist/web/learn");
const CHAPTERS = ["basics", ...Object.keys(GAMES)];
const PHONE = { viewport: { width: 390, height: 664 } };

/** @param {string} ending */
const files = (ending) => readdirSync(FOLDER).filter((name) => name.endsWith(ending));

/** @param {import("./site.js").Site} site */
export function learning(site) {
  it("no link or picture in Learn is dead, and no program reaches 500 KB", () => {
    let links = 0;
    for (const name of files(".html")) {
      for (const [, link] of readFileSync(join(FOLDER, name), "utf8").matchAll(/<\w[^>]* (?:href|src|data-wasm)="([^"]+)"/g)) {
        const { protocol, pathname, hash } = new URL(link.replaceAll("&#38;", "&"), `file://${join(FOLDER, name)}`);
        if (protocol !== "file:") continue;
        assert.ok(existsSync(pathname), `${name} links to ${link}`);
        assert.ok(!hash || readFileSync(pathname, "utf8").includes(`id="${hash.slice(1)}"`), `${name} links to ${link}`);
        links++;
      }
    }
    assert.ok(links > 500, `${links} links`);
    for (const name of files(".wasm")) assert.ok(gzipSync(readFileSync(join(FOLDER, name))).length < 500_000, name);
  });

  it("the gallery leads to every chapter, and Next leads through them all", () => site.visit(async ({ page }) => {
    await page.goto("index.html");
    for (const game of Object.keys(GAMES)) assert.equal(await page.locator(`a[href="learn/${game}.html"]`).count(), 1);
    await page.click('a[href="learn/index.html"]');
    await page.click(".contents a");
    // Firefox complains of a font whose download is cut short by leaving.
    const fontsLoaded = () => page.evaluate(() => (document.body.getBoundingClientRect(), document.fonts.ready.then(() => {})));
    await page.waitForURL(/basics\.html/);
    await fontsLoaded();
    const met = [];
    for (let next = "basics.html"; next; next = await page.evaluate(() => document.querySelector("[rel=next]")?.getAttribute("href"))) {
      await page.goto(`learn/${next}`);
      assert.equal(await page.locator("[rel=prev]").count(), Math.min(met.length, 1));
      await fontsLoaded();
      met.push(next.replace(".html", ""));
    }
    assert.deepEqual(met.sort(), [...CHAPTERS].sort());
  }));

  for (const chapter of CHAPTERS) {
    it(`${chapter}'s chapter fits a phone, and each program loads on a click and draws`, () => site.visit(async ({ page }) => {
      const fetched = [];
      page.on("request", (request) => request.url().endsWith(".wasm") && fetched.push(request.url()));
      await page.goto(`learn/${chapter}.html`);
      assert.deepEqual(fetched, []);
      assert.ok(await page.locator(".formula .katex").count() > 0 && await page.locator(".hljs-keyword").count() > 0);
      assert.doesNotMatch(await page.evaluate(() => [...document.querySelectorAll("main > p:not(.try)")].map((it) => it.textContent).join()), /\$/);
      for (const figure of await page.locator(".sketch").all()) {
        await figure.evaluate((it) => (it.scrollIntoView(), it.querySelector("button").click()));
        await figure.getByText("Start again").waitFor();
        const colours = await figure.locator("canvas").evaluate((it) =>
          new Set(new Uint32Array(it.getContext("2d").getImageData(0, 0, it.width, it.height).data.buffer)).size);
        assert.ok(colours > 2, `${await figure.getAttribute("data-wasm")} has ${colours} colours`);
      }
      assert.ok(fetched.length >= 3);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }, PHONE));
  }

  it("a program answers its sliders and a drag", () => site.visit(async ({ page }) => {
    await page.goto("learn/ratformer.html");
    const figure = page.locator('[data-wasm="one-spring.wasm"]');
    await figure.locator("button").click();
    await figure.getByLabel("Damping").fill("15");
    await figure.getByLabel("Stiffness").fill("110");
    await figure.getByText("0.200 m").waitFor();
    await figure.locator("canvas").scrollIntoViewIfNeeded();
    const { x, y, width } = await figure.locator("canvas").boundingBox();
    // Three metres below the anchor, in a picture six wide.
    await page.mouse.move(x + width * 1.5 / 6, y + width * 3.2 / 6);
    await page.mouse.down();
    await figure.getByText(/^1\.(49|50|51)\d m$/).waitFor();
  }, PHONE));

  it("a Try opens the game with its level, x-ray and comparison, and the title leads back", () => site.visit(async (player) => {
    const { page } = player;
    await page.goto("learn/ratformer.html");
    const link = await page.locator('.try a[href*="compare=pressure"]').evaluate((it) => it.href);
    const { level, page: shown, xray, compare } = await player.open(link);
    assert.deepEqual([level, shown, xray, compare], ["free-play", "playing", true, "pressure"]);
    if (IS_FIREFOX) return;
    await player.open("ratformer/");
    const [opened] = await Promise.all([page.context().waitForEvent("page"), player.click("Tutorial")]);
    await opened.waitForURL("**/learn/ratformer.html");
  }));
}
