// Builds the games, and packs them with their licences into an archive in dist.
// They are for this machine, unless a target is named: dist.mjs [TARGET]

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { licences } from "./licences.mjs";
import { Workspace } from "./workspace.mjs";

const FEATURES = ["--features", "oddmoves-shell/gamepad"];
const other = process.argv[2];
const target = other ?? execFileSync("rustc", ["--print", "host-tuple"], { encoding: "utf8" }).trim();
const isWindows = target.includes("windows");
const workspace = new Workspace(target, FEATURES);
const games = workspace.games();
process.chdir(workspace.root);
const flags = [...FEATURES, ...(other ? ["--target", other] : []), ...games.flatMap((it) => ["-p", it.name])];
execFileSync("cargo", ["build", "--release", "--locked", ...flags], { stdio: "inherit" });

const name = `oddmoves-${games[0].version}-${target}`;
const folder = join("dist", name);
const archive = name + (isWindows ? ".zip" : ".tar.gz");
for (const old of [folder, join("dist", archive)]) rmSync(old, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const game of games) {
  const file = game.name + (isWindows ? ".exe" : "");
  cpSync(join(workspace.targetFolder, other ?? "", "release", file), join(folder, file));
  console.log(`${file}: ${(statSync(join(folder, file)).size / 1e6).toFixed(1)} MB`);
}
writeFileSync(join(folder, "LICENSES.txt"), licences(workspace, games));

/** Windows has no zip, but its own tar writes one. Git's tar, which may come first on the path, does not. */
const zip = process.platform === "win32" ? [join(process.env.SystemRoot, "System32", "tar.exe"), "-acf"] : ["zip", "-9qrX"];
const [packer, how] = isWindows ? zip : ["tar", "-czf"];
execFileSync(packer, [how, archive, name], { cwd: "dist", stdio: "inherit" });
rmSync(folder, { recursive: true });
console.log(`Made ${join("dist", archive)}`);
