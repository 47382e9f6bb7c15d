// The licences of everything that goes into a binary, as one text.

import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

/** What is in the binaries and has no licence file in any crate. */
const UNFILED = `The Rust standard library: MIT OR Apache-2.0, The Rust Project Developers.
The typeface ProggyClean, which macroquad embeds: MIT, Copyright (c) 2004, 2005 Tristan Grimmer.
The typeface Noto Sans: Copyright 2012 Google Inc. All Rights Reserved.
Its crate gives it under the SIL Open Font License 1.1, below, and the font itself names Apache-2.0.`;

/** Typefaces keep theirs in a folder. @param {string} folder @returns {string[]} */
function licenceFiles(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return licenceFiles(path);
    return /^(licen[cs]e|copying|copyright|notice|unlicense|ofl)(?!.*\.rs$)/i.test(entry.name) ? [path] : [];
  });
}

/**
 * @param {import("./workspace.mjs").Workspace} workspace
 * @param {import("./workspace.mjs").Package[]} games
 * @returns {string}
 */
export function licences(workspace, games) {
  /** @type {Map<string, string[]>} Each text, with whose it is. */
  const owners = new Map();
  /** @param {string} file @param {string} owner */
  const add = (file, owner) => {
    const text = readFileSync(file, "utf8").replaceAll("\r", "").trim();
    owners.set(text, [...(owners.get(text) ?? []), owner]);
  };
  for (const file of ["LICENSE-MIT", "LICENSE-APACHE"]) add(join(workspace.root, file), `Oddmoves (${file})`);

  const list = workspace.usedBy(games).map((crate) => {
    const [name, folder] = [`${crate.name} ${crate.version}`, dirname(crate.manifest_path)];
    const files = licenceFiles(folder);
    files.forEach((file) => add(file, `${name} (${file.slice(folder.length + 1)})`));
    if (files.length > 0) return `${name}: ${crate.license ?? "see below"}`;
    // The Boost licence asks for no text beside a binary.
    if (!/MIT|Apache-2\.0|BSL-1\.0/.test(crate.license ?? "") || crate.license.includes("AND")) {
      throw new Error(`${name} ships no text of its licence (${crate.license}), so it cannot be passed on`);
    }
    return `${name}: ${crate.license}, ${crate.authors.join(", ") || "its authors"}. It has no file; the standard text applies.`;
  });

  const rule = "=".repeat(78);
  const texts = [...owners].map(([text, names]) => `${rule}\n${names.join("\n")}\n${rule}\n\n${text}`);
  const opening = "Oddmoves is under the MIT or the Apache-2.0 licence, as you prefer. It is built from:";
  return `${[opening, list.join("\n"), UNFILED, ...texts].join("\n\n")}\n`;
}
