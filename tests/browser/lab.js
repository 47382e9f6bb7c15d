// The lab, as a student meets it: by finger, by keyboard, and from a tutorial's link.

import assert from "node:assert/strict";
import { it } from "node:test";

const DESK = { viewport: { width: 800, height: 450 } };
const RAT = "ratformer/?level=free-play&lab";

/** Each slider in sight, as its name and value. @param {import("./player.js").Summary} now */
const sliders = (now) => now.choices.map((it) => it.label).filter((label) => /^\w+ [\d.]+$/.test(label));

/** Drags with the mouse, a frame at each place. @param {import("./player.js").Player} player @param {number[][]} places */
async function drag(player, [first, ...rest]) {
  await player.page.mouse.move(...first);
  await player.page.mouse.down();
  for (const place of [first, ...rest]) {
    await player.page.mouse.move(...place);
    await player.summary();
  }
  await player.page.mouse.up();
}

/** @param {import("./site.js").Site} site */
export function lab(site) {
  it("a swipe scrolls the lab, and moves no slider that passes under the finger", () => site.visit(async (player) => {
    await player.open(RAT);
    const seen = new Set();
    for (let swipe = 0; swipe < 7; swipe++) {
      await player.touch("touchStart", [120, 580]);
      for (const y of [550, 500, 450]) {
        await player.touch("touchMove", [120 + (580 - y) / 10, y]);
        sliders(await player.summary()).forEach((it) => seen.add(it));
      }
      await player.touch("touchEnd");
    }
    assert.ok(seen.has("stiffness 60") && seen.size > 3, [...seen].join());
    await player.choose("Close");
    assert.equal((await player.summary()).note, null);
  }, { viewport: { width: 390, height: 664 }, hasTouch: true }));

  it("the keyboard moves a slider, the closed lab says so, and Reset undoes it", () => site.visit(async (player) => {
    await player.open(RAT);
    await player.type("F8", ...Array(12).fill("ArrowDown"), "ArrowRight", "F1");
    assert.match((await player.until((now) => now.note)).note, /^Tuning changed/);
    await player.type("F1");
    await player.click("Reset");
    await player.summary();
    await player.type("F1");
    await player.until((now) => now.note === null);
  }, DESK));

  it("the scrollbar can be dragged, and a drag on the picture only looks round", () => site.visit(async (player) => {
    await player.open(RAT);
    await player.type("w");
    const before = await player.until((now) => now.choices.length > 0 && now.ticks > 5);
    await drag(player, [[792, 120], [792, 250], [792, 400]]);
    assert.ok(sliders(await player.summary()).some((it) => it.startsWith("cat_speed")));
    await player.page.mouse.move(200, 150);
    await player.page.mouse.down();
    for (const x of [220, 240, 260, 280]) {
      await player.page.mouse.move(x, 150);
      assert.equal((await player.summary()).stats.air, 1);
    }
    assert.notEqual((await player.summary()).yaw, before.yaw);
  }, DESK));

  it("a comparison ends with Reset, and does not follow the player to another game", () => site.visit(async (player) => {
    const link = "paint-labyrinth-road/?game=labyrinth&level=landfall&compare=rush";
    assert.equal((await player.open(`${link}&lab`)).compare, "rush");
    await player.click("Reset");
    await player.until((now) => now.compare === null);
    await player.open(link);
    await player.type("Escape");
    await player.click("Title");
    assert.equal((await player.until((now) => now.page === "title")).compare, null);
  }, DESK));

  it("a rewind that can go no further says why, and Save gives advice that a page can use", () => site.visit(async (player) => {
    await player.open("ratformer/?level=free-play");
    await player.type("w");
    await player.until((now) => now.ticks > 40);
    await player.type("F1", "F3");
    await player.until(async (now) => (await player.type("F6"), now.notices.some((it) => /^Rewind goes no further/.test(it))));
    await player.click("Save");
    await player.until((now) => now.notices.some((it) => /drop it on this page/.test(it)));
  }, DESK));
}
