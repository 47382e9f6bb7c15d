// The built site, served on loopback from a sub-path, and a Chromium to open it in.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { Player } from "./player.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const NATIVE = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug");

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

export class Site {
  /** What is served, and where tests may leave files. */
  folder = mkdtempSync(join(tmpdir(), "oddmoves-"));
  #server;
  #browser;
  #address = "";

  async start() {
    mkdirSync(join(this.folder, "any"));
    symlinkSync(join(ROOT, "dist/web"), join(this.folder, "any/where"));
    const serve = ["-u", "-m", "http.server", "--bind", "127.0.0.1", "--directory", this.folder, "0"];
    this.#server = spawn("python3", serve, { stdio: ["ignore", "pipe", "ignore"] });
    const [greeting] = await once(this.#server.stdout, "data");
    this.#address = `http://127.0.0.1:${/port (\d+)/.exec(greeting)[1]}/any/where/`;

    const lookUp = ["-c", 'command -v "$0"', process.env.CHROMIUM ?? "chromium"];
    this.#browser = await chromium.launch({
      executablePath: execFileSync("sh", lookUp, { encoding: "utf8" }).trim(),
      chromiumSandbox: process.getuid?.() !== 0,
      args: ["--disable-quic", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
    });
  }

  async stop() {
    await this.#browser?.close();
    this.#server?.kill();
    rmSync(this.folder, { recursive: true });
  }

  /**
   * Lends a fresh browser profile, and fails if its console had a complaint.
   * @param {(player: Player) => Promise<void>} play
   * @param {import("playwright-core").BrowserContextOptions} [options]
   */
  async visit(play, options = {}) {
    const context = await this.#browser.newContext({ baseURL: this.#address, viewport: { width: 480, height: 270 }, ...options });
    // A limit only against hanging: a loaded machine draws slowly.
    context.setDefaultTimeout(180_000);
    const player = new Player(await context.newPage());
    try {
      await play(player);
    } finally {
      await context.close();
      assert.deepEqual(player.complaints, []);
    }
  }
}
