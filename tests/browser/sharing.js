// Links that hold a run, and files that are opened on the page.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { nativeLink, natively } from "./site.js";

/** Falling wins it, and diving wins it sooner. */
const DROP = 'title = "<b>Drop</b>"\nstart.at = [0, 40, 0]\nring = [{ at = [0, 22, 0] }]\n';
const SPIKE = "v 0 0 0\nv 0 0 1\nv 1 0 0\nv 0 1 0\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";
const WITH_SPIKE = `${DROP}solid = [{ model = "art/spíke.obj", at = [30, 1, 0], size = [2, 2, 2] }]`;

/** Runs in the page. @param {Record<string, number[]>} files */
function drop(files) {
  const dataTransfer = new DataTransfer();
  for (const [name, bytes] of Object.entries(files)) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

/** @param {import("./player.js").Player} player @param {Record<string, string | Buffer>} files */
const dropOn = (player, files) =>
  player.page.evaluate(drop, Object.fromEntries(Object.entries(files).map(([name, it]) => [name, [...Buffer.from(it)]])));

/** @param {RegExp} words */
const isSaid = (words) => (/** @type {import("./player.js").Summary} */ now) => now.notices.some((it) => words.test(it));

/** @param {import("./player.js").Player} player */
async function fall(player) {
  await player.type("Space");
  return player.until((now) => now.page === "results");
}

/** @param {import("./site.js").Site} site */
export function sharing(site) {
  it("a dropped level and its model are played, sent as a link, and raced by a friend", async () => {
    let link = "";
    await site.visit(async (player) => {
      await player.open("noclip/");
      await player.page.evaluate(() => void (navigator.clipboard.writeText = async (text) => (window.copied = text)));
      await dropOn(player, { "drop.toml": WITH_SPIKE });
      await player.until(isSaid(/spíke.obj: it did not come with the level/));
      await dropOn(player, { "drop.toml": WITH_SPIKE, "spíke.obj": SPIKE });
      await player.until((now) => now.level === "drop.toml");
      await fall(player);
      await player.click("Challenge");
      await player.until(isSaid(/It holds art\/spíke.obj/));
      link = await player.page.evaluate(() => window.copied);
    });
    assert.ok(link.startsWith(`${site.address}noclip/?game=noclip#v1.`), link);
    assert.match(natively("noclip", [link]).rival.run, /^Their run: 0:0\d\.\d\d$/);

    await site.visit(async (friend) => {
      assert.equal((await friend.open(link)).level, "drop.toml");
      assert.match((await fall(friend)).rival.verdict, /win|dead heat/);
      assert.deepEqual([friend.page.url(), await friend.page.locator("b").count()], [link, 0]);
      await friend.click("Watch theirs");
      await friend.until((now) => now.page === "watching" && now.ticks > 10);
    });
  });

  it("a native link opens here, and says that a pilot played it with changed tuning", () => site.visit(async (player) => {
    const flags = ["--level", "generated", "--seed", "7", "--pilot", "bot", "--ticks", "600", "--set", "grip=9"];
    const link = nativeLink(site.address, "road", flags);
    const opened = await player.open(link);
    assert.deepEqual([opened.game, opened.level, opened.seed], ["road", "generated", 7]);
    const { rival } = await player.until((now) => now.rival.is_checked);
    assert.equal(rival.run, "Their run: unfinished, by a pilot, with changed tuning");

    // Only the fragment differs, so the page must reload itself.
    await player.page.goto(link.slice(0, -40));
    assert.match(await player.sentence(), /^The link is damaged or cut short/);
  }));

  it("the button opens a replay of the page's other game, and a tuning file can be dropped", () => site.visit(async (player) => {
    const { page } = player;
    const file = join(site.folder, "maze.replay");
    natively("labyrinth", ["--pilot", "bot", "--ticks", "300", "--record", file]);
    await player.open("paint-labyrinth-road/?game=road");
    assert.ok(await page.getByRole("button", { name: "Open a file" }).isVisible());
    await page.locator("#chooser").setInputFiles(file);
    await player.until((now) => now.game === "labyrinth" && now.page === "watching");
    assert.ok(await page.getByRole("button", { name: "Open a file" }).isHidden());
    await dropOn(player, { "mine.toml": "run_speed = 9" });
    await player.until(isSaid(/The tuning file changes run_speed/));
    await dropOn(player, { "cut.replay": readFileSync(file).subarray(0, 99) });
    await player.until(isSaid(/cut.replay: the replay is damaged/));
  }));

  it("with no clipboard the link is shown, and one that is too long becomes a file", () => site.visit(async (player) => {
    const { page } = player;
    await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await player.open("noclip/?level=free-fall");
    await player.type("p");
    await player.click("Share level");
    await page.locator("dialog[open]").waitFor();
    assert.equal(natively("noclip", [await page.locator("textarea").inputValue(), "--ticks", "1"]).level, "free-fall");
    await page.getByRole("button", { name: "Done" }).click();

    const noise = Array.from({ length: 3000 }, (_, index) => Math.sin(index).toString(36).slice(4)).join("");
    await dropOn(player, { "long.toml": `# ${noise}\n${DROP}` });
    await player.until((now) => now.level === "long.toml");
    await player.type("p");
    const sent = await site.download(player, "noclip-long.replay", () => player.click("Share level"));
    await player.until(isSaid(/A link would pass 8000 characters, so send this file instead/));
    writeFileSync(join(site.folder, "sent.replay"), readFileSync(sent));
    assert.equal(natively("noclip", [join(site.folder, "sent.replay")]).level, "long.toml");
  }));
}
