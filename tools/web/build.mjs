// Lays the built wasm out as a site in dist/web, and as a zip for each binary in dist/itch.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { licences } from "../licences.mjs";
import { Workspace } from "../workspace.mjs";
import { ask } from "./ask.mjs";
import { chapters, Learn } from "./learn.mjs";
import { galleryPage, gamePage } from "./pages.mjs";

const TARGET = "wasm32-unknown-unknown";
const workspace = new Workspace(TARGET);
process.chdir(workspace.root);

/** The README's table of games gives the gallery its order and its lines. */
const listed = [...readFileSync("README.md", "utf8").matchAll(/^\| \[([a-z0-9-]+)\]\(crates\/[^)#]+\) \| ([^|\n]+)/gm)];
const lines = new Map(listed.map(([, name, line]) => [name, line.trim().replace(/^./, (it) => it.toUpperCase())]));
/** @param {{name: string}} game */
const place = (game) => [...lines.keys(), game.name].indexOf(game.name);

/** @param {import("../workspace.mjs").Package} crate @returns {Promise<import("./pages.mjs").Cover[]>} */
async function layOut(crate) {
  const folder = join("dist/web", crate.name);
  const wasm = join(folder, "game.wasm");
  cpSync("tools/web/page", folder, { recursive: true });
  cpSync(join(workspace.targetFolder, TARGET, "web", `${crate.name}.wasm`), wasm);
  const miniquad = workspace.usedBy([crate]).find((it) => it.name === "miniquad");
  cpSync(join(dirname(miniquad.manifest_path), "js/gl.js"), join(folder, "gl.js"));
  writeFileSync(join(folder, "LICENSES.txt"), licences(workspace, [crate]));

  const games = await ask(wasm, "describe");
  for (const game of games) {
    // The gallery takes the larger picture, and the game's own page the smaller.
    const found = [`docs/pictures/${game.name}.jpg`, `assets/${game.name}/cover.jpg`].filter(existsSync);
    const picture = found.length > 0 ? `${game.name}.jpg` : undefined;
    const hasTutorial = chapters().some((chapter) => chapter.name === game.name);
    Object.assign(game, { binary: crate.name, line: lines.get(game.name) ?? game.tagline, picture, hasTutorial });
    if (existsSync(`assets/${game.name}/icon.png`)) {
      game.icon = `${game.name}-icon.png`;
      cpSync(`assets/${game.name}/icon.png`, join(folder, game.icon));
    }
    if (!picture) continue;
    cpSync(found[0], join("dist/web", picture));
    cpSync(found.at(-1), join(folder, picture));
  }

  // The zip stands alone, so it is made before its page learns of the gallery.
  const writePage = (/** @type {string} */ gallery) =>
    writeFileSync(join(folder, "index.html"), gamePage(games, statSync(wasm).size, gallery));
  writePage("");
  execFileSync("zip", ["-9qrX", `../../itch/${crate.name}.zip`, "."], { cwd: folder, stdio: "inherit" });
  writePage("../index.html");
  console.log(`${crate.name}: ${(gzipSync(readFileSync(wasm)).length / 1e6).toFixed(2)} MB of wasm, gzipped`);
  return games;
}

for (const folder of ["dist/web", "dist/itch"]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
}
const games = (await Promise.all(workspace.games().map(layOut))).flat();
writeFileSync("dist/web/index.html", galleryPage(games.sort((a, b) => place(a) - place(b))));
cpSync("tools/web/gallery.css", "dist/web/gallery.css");
const built = (/** @type {string} */ name) => join(workspace.targetFolder, TARGET, "web/examples", `${name}.wasm`);
const programs = new Map(workspace.examples().map(({ name, src_path }) => [name, { source: src_path, wasm: built(name) }]));
new Learn(games, programs).layOut();
console.log("The site is in dist/web, and the zips for itch.io in dist/itch.");
