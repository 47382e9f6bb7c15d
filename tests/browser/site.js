// The built site, served on loopback from a sub-path, and a browser to open it in.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, statSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium, firefox } from "playwright-core";
import { Player } from "./player.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const NATIVE = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug");

export const IS_FIREFOX = process.env.BROWSER_NAME === "firefox";

/** Each game, and the binary that holds it. */
export const GAMES = {
  noclip: "noclip",
  ratformer: "ratformer",
  "skate-bail": "skate-bail",
  "snake-beast": "snake-beast",
  paint: "paint-labyrinth-road",
  labyrinth: "paint-labyrinth-road",
  road: "paint-labyrinth-road",
};

/** Runs a game natively, and gives its summary. @param {string} game @param {string[]} flags */
export function natively(game, flags) {
  const name = GAMES[game] === game ? [] : [game];
  return JSON.parse(execFileSync(join(NATIVE, GAMES[game]), [...name, "--headless", ...flags]));
}

/** The link that a native game makes for a site. @param {string} site @param {string} game @param {string[]} flags */
export function nativeLink(site, game, flags) {
  const name = GAMES[game] === game ? [] : [game];
  const options = { encoding: "utf8", env: { ...process.env, ODDMOVES_SITE: site } };
  return execFileSync(join(NATIVE, GAMES[game]), [...name, "--share", ...flags], options).trim();
}

/** @param {string} program @returns {string} */
const pathOf = (program) => execFileSync("sh", ["-c", 'command -v "$0"', program], { encoding: "utf8" }).trim();

/** The system's own browser. Playwright past 1.64 asks more of Firefox than its ESR has. @param {string} folder For its files. */
function launch(folder) {
  const downloadsPath = join(folder, "downloads");
  if (IS_FIREFOX) {
    return firefox.launch({
      channel: "moz-firefox",
      executablePath: pathOf(process.env.FIREFOX ?? "firefox-esr"),
      headless: false,
      downloadsPath,
      env: { ...process.env, PULSE_SERVER: `unix:${join(folder, "speaker")}` },
      firefoxUserPrefs: { "webgl.force-enabled": true, "dom.w3c_touch_events.enabled": 1 },
    });
  }
  return chromium.launch({
    executablePath: pathOf(process.env.CHROMIUM ?? "chromium"),
    downloadsPath,
    chromiumSandbox: process.getuid?.() !== 0,
    args: ["--disable-quic", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
}

/** With no sound card Firefox never starts a page's sound, so it gets one that discards it. @param {string} folder */
function startSpeaker(folder) {
  const modules = ["module-null-sink", `module-native-protocol-unix auth-anonymous=1 socket=${join(folder, "speaker")}`];
  const flags = ["-n", "--exit-idle-time=-1", "--use-pid-file=no", ...modules.flatMap((it) => ["-L", it])];
  return spawn("pulseaudio", flags, { stdio: "ignore", env: { ...process.env, HOME: folder, XDG_RUNTIME_DIR: folder } });
}

function claimTouchScreen() {
  const usual = window.matchMedia;
  window.matchMedia = (query) => usual(query === "(pointer: coarse)" ? "all" : query);
}

export class Site {
  /** What is served, and where tests may leave files. */
  folder = mkdtempSync(join(tmpdir(), "oddmoves-"));
  #server;
  #speaker;
  #browser;
  address = "";

  async start() {
    mkdirSync(join(this.folder, "any"));
    symlinkSync(join(ROOT, "dist/web"), join(this.folder, "any/where"));
    const serve = ["-u", "-m", "http.server", "--bind", "127.0.0.1", "--directory", this.folder, "0"];
    this.#server = spawn("python3", serve, { stdio: ["ignore", "pipe", "ignore"] });
    const [greeting] = await once(this.#server.stdout, "data");
    this.address = `http://127.0.0.1:${/port (\d+)/.exec(greeting)[1]}/any/where/`;

    if (IS_FIREFOX) this.#speaker = startSpeaker(this.folder);
    this.#browser = await launch(this.folder);
  }

  async stop() {
    await this.#browser?.close();
    this.#server?.kill();
    if (this.#speaker?.kill()) await once(this.#speaker, "exit");
    rmSync(this.folder, { recursive: true });
  }

  /**
   * Gives the path of the file that an act downloads, which must have this name.
   * @param {Player} player @param {string} name @param {() => Promise<void>} act
   */
  async download(player, name, act) {
    if (!IS_FIREFOX) {
      const [download] = await Promise.all([player.page.waitForEvent("download"), act()]);
      assert.equal(download.suggestedFilename(), name);
      return download.path();
    }
    // Firefox saves it, but does not announce it.
    const path = join(this.folder, "downloads", name);
    await act();
    await player.until(() => statSync(path, { throwIfNoEntry: false })?.size > 0);
    return path;
  }

  /**
   * Lends a fresh browser profile, and fails if its console had a complaint.
   * @param {(player: Player) => Promise<void>} play
   * @param {import("playwright-core").BrowserContextOptions} [options]
   */
  async visit(play, options = {}) {
    const context = await this.#browser.newContext({ baseURL: this.address, viewport: { width: 480, height: 270 }, ...options });
    // A limit only against hanging: a loaded machine draws slowly.
    context.setDefaultTimeout(180_000);
    // Firefox cannot be told that it has a touch screen, so the page is.
    if (IS_FIREFOX && options.hasTouch) await context.addInitScript(claimTouchScreen);
    const player = new Player(await context.newPage(), IS_FIREFOX);
    try {
      await play(player);
    } finally {
      await context.close();
      assert.deepEqual(player.complaints, []);
    }
  }
}
