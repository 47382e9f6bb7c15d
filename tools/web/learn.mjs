// The Learn section: the chapters that the README lists, and every page and file that they lead to.

import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, relative } from "node:path";
import highlighter from "highlight.js";
import katex from "katex";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";
import markedKatex from "marked-katex-extension";
import { escaped, head } from "./pages.mjs";

const FOLDER = "dist/web/learn";
const KATEX = "tools/web/node_modules/katex";
const PICTURES = [".svg", ".jpg", ".png", ".webp"];
/** The flags that a link to a game can carry, and what it calls each. */
const LINKED_FLAGS = { level: "level", seed: "seed", compare: "compare", set: "tune", xray: "xray", lab: "lab" };

/** @typedef {{name: string, file: string, teaches: string, title: string}} Chapter */

/** @param {string} file */
const read = (file) => readFileSync(file, "utf8");
/** @param {string} markdown */
const titleOf = (markdown) => /^# (.*)/m.exec(markdown)?.[1] ?? "Oddmoves";

/** The README's table gives them their order. @returns {Chapter[]} */
export function chapters() {
  const rows = read("README.md").matchAll(/^\| \d\. \[([a-z-]+)\]\((\S+\.md)\) \| (.+) \|$/gm);
  return [...rows].map(([, name, file, teaches]) => ({ name, file, teaches, title: titleOf(read(file)) }));
}

/** @param {string} code @param {string} language */
function listing(code, language) {
  const bare = code.replace(/^ *\/\/ (region: .*|endregion)\n/gm, "");
  const html = highlighter.getLanguage(language) ? highlighter.highlight(bare, { language }).value : escaped(bare);
  return `<pre tabindex="0"><code>${html}</code></pre>\n`;
}

/** Set as pieces of running text, which a phone can wrap. @param {string} source */
function formula(source) {
  const pieces = source.split("\\qquad").map((piece) => katex.renderToString(`\\displaystyle ${piece}`));
  return `<div class="formula">${pieces.join("")}</div>\n`;
}

/** @param {string} title @param {string} body */
const page = (title, body) => `${head(title, "learn.css")}
<link rel="stylesheet" href="katex/katex.min.css">
<script type="module" src="sketch.js"></script>
<nav aria-label="The site"><a href="../index.html">Oddmoves</a><a href="index.html">Learn</a></nav>
<main>
${body}
</main>
`;

export class Learn {
  #chapters = chapters();
  /** Each file of the project that has a place in the section, and its name there. */
  #places = new Map(this.#chapters.map(({ file, name }) => [file, `${name}.html`]));
  #games;
  #programs;

  /** @param {import("./pages.mjs").Cover[]} games @param {Map<string, {source: string, wasm: string}>} programs */
  constructor(games, programs) {
    [this.#games, this.#programs] = [games, programs];
  }

  layOut() {
    cpSync("tools/web/learn", FOLDER, { recursive: true });
    cpSync(`${KATEX}/dist/katex.min.css`, `${FOLDER}/katex/katex.min.css`);
    cpSync(`${KATEX}/LICENSE`, `${FOLDER}/katex/LICENSE.txt`);
    cpSync(`${KATEX}/dist/fonts`, `${FOLDER}/katex/fonts`, { recursive: true, filter: (it) => !/\.(ttf|woff)$/.test(it) });
    writeFileSync(`${FOLDER}/index.html`, this.#contents());
    // Setting a page adds what it links to, and the loop goes on to those.
    for (const [file, place] of this.#places) {
      if (PICTURES.includes(extname(file))) cpSync(file, join(FOLDER, place));
      else writeFileSync(join(FOLDER, place), file.endsWith(".md") ? this.#prose(file) : this.#source(file));
    }
  }

  #contents() {
    const entry = (/** @type {Chapter} */ { name, title, teaches }) => {
      const picture = this.#games.find((game) => game.name === name)?.picture;
      const image = picture ? `<img src="../${picture}" alt="" loading="lazy">` : "";
      return `<li><a href="${name}.html">${image}<span><b>${escaped(title)}</b>${escaped(teaches)}</span></a></li>`;
    };
    return page("Learn: Oddmoves", `<h1>Learn</h1>
<p>Each game's odd move, built up from nothing in small programs that run in the page. They go from the
easiest to the hardest, and any can be read once you have read the first.</p>
<ol class="contents">${this.#chapters.map(entry).join("\n")}</ol>`);
  }

  /** @param {string} file */
  #source(file) {
    const text = statSync(file).isDirectory() ? readdirSync(file).join("\n") : read(file);
    return page(basename(file), `<h1 class="path">${escaped(file)}</h1>${listing(text, extname(file).slice(1))}`);
  }

  /** @param {string} file */
  #prose(file) {
    const place = this.#chapters.findIndex((chapter) => chapter.file === file);
    const formulas = place < 0 ? [] : [markedKatex({ nonStandard: true })];
    const marked = new Marked(gfmHeadingId(), ...formulas, {
      walkTokens: (token) => {
        if (token.type === "link" || token.type === "image") token.href = this.#address(file, token.href);
      },
      renderer: {
        code: ({ text, lang }) => lang === "math" ? formula(text) : this.#live(text) ?? listing(text, lang),
      },
    });
    const turn = (/** @type {number} */ by, /** @type {string} */ rel, /** @type {string} */ word) => {
      const to = place >= 0 && this.#chapters[place + by];
      return to ? `<a rel="${rel}" href="${to.name}.html"><small>${word}</small>${escaped(to.title)}</a>` : "";
    };
    const turning = `<nav aria-label="Chapters">${turn(-1, "prev", "Previous")}${turn(1, "next", "Next")}</nav>`;
    return page(titleOf(read(file)), marked.parse(read(file)) + turning);
  }

  /** Where a link in a file leads, on the site. @param {string} from @param {string} link */
  #address(from, link) {
    if (link.includes("://") || link.startsWith("#")) return link;
    const [path, anchor] = link.split("#");
    const file = relative(".", join(dirname(from), path));
    const ending = PICTURES.includes(extname(file)) ? "" : ".html";
    if (!this.#places.has(file)) this.#places.set(file, file.replaceAll("/", "-") + ending);
    return this.#places.get(file) + (anchor ? `#${anchor}` : "");
  }

  /** What stands in for a command that a page can run. @param {string} command @returns {string | undefined} */
  #live(command) {
    const [, name] = /^cargo run --example ([a-z-]+)$/.exec(command) ?? [];
    if (name) return this.#sketch(name, command);
    const [, title, flags = ""] = /^make run GAME=([a-z-]+)(?: ARGS="(.*)")?$/.exec(command) ?? [];
    const game = this.#games.find((it) => it.name === title);
    const asked = flags.split("--").slice(1).map((flag) => flag.trim().split(" "));
    if (!game || asked.some(([flag]) => !LINKED_FLAGS[flag])) return undefined;
    const search = new URLSearchParams([["game", game.name], ...asked.map(([flag, value = ""]) => [LINKED_FLAGS[flag], value])]);
    const changes = [...search.getAll("tune"), ...search.getAll("compare").map((it) => `a copy without ${it}`)];
    const label = `Try it in ${game.title}${changes.length > 0 ? `, with ${changes.join(" and ")}` : ""}`;
    const address = `../${game.binary}/index.html?${search}`;
    return `<p class="try"><a href="${escaped(address)}" target="_blank">${escaped(label)}</a><code>${escaped(command)}</code></p>\n`;
  }

  /** @param {string} name @param {string} command */
  #sketch(name, command) {
    const program = this.#programs.get(name);
    if (!program) throw new Error(`there is no example called ${name}`);
    cpSync(program.wasm, `${FOLDER}/${name}.wasm`);
    return `<figure class="sketch" data-wasm="${name}.wasm"><button class="start">Run ${name}</button></figure>
<details><summary>The whole program: <code>${command}</code></summary>${listing(read(program.source), "rust")}</details>\n`;
  }
}
