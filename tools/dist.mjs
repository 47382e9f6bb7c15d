// Builds the games for this machine, and packs them with their licences into an archive in dist.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { licences } from "./licences.mjs";
import { Workspace } from "./workspace.mjs";

const FEATURES = ["--features", "oddmoves-shell/gamepad"];
const host = execFileSync("rustc", ["--print", "host-tuple"], { encoding: "utf8" }).trim();
const workspace = new Workspace(host, FEATURES);
const games = workspace.games();
process.chdir(workspace.root);
execFileSync("cargo", ["build", "--release", "--locked", ...FEATURES, ...games.flatMap((it) => ["-p", it.name])], { stdio: "inherit" });

const name = `oddmoves-${games[0].version}-${host}`;
const folder = join("dist", name);
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const game of games) {
  const file = game.name + (process.platform === "win32" ? ".exe" : "");
  cpSync(join(workspace.targetFolder, "release", file), join(folder, file));
  console.log(`${file}: ${(statSync(join(folder, file)).size / 1e6).toFixed(1)} MB`);
}
writeFileSync(join(folder, "LICENSES.txt"), licences(workspace, games));
execFileSync("tar", ["-czf", `${name}.tar.gz`, name], { cwd: "dist", stdio: "inherit" });
rmSync(folder, { recursive: true });
console.log(`Made ${folder}.tar.gz`);
