// The workspace's crates and what they use, as cargo tells it.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/**
 * @typedef {object} Package
 * @property {string} id
 * @property {string} name
 * @property {string} version
 * @property {string | null} license
 * @property {string[]} authors
 * @property {string} manifest_path
 * @property {{kind: string[], name: string, src_path: string}[]} targets
 */

export class Workspace {
  root = fileURLToPath(new URL("..", import.meta.url));
  #metadata;

  /** @param {string} target @param {string[]} [flags] More for cargo, such as features. */
  constructor(target, flags = []) {
    const call = ["metadata", "--locked", "--format-version=1", "--filter-platform", target, ...flags];
    const options = { cwd: this.root, maxBuffer: Infinity, stdio: ["ignore", "pipe", "inherit"] };
    this.#metadata = JSON.parse(execFileSync("cargo", call, options));
  }

  /** @returns {string} */
  get targetFolder() {
    return this.#metadata.target_directory;
  }

  /** @returns {Package[]} the members that have a binary */
  games() {
    const hasBinary = (/** @type {Package} */ crate) => crate.targets.some(({ kind }) => kind.includes("bin"));
    return this.#metadata.packages.filter((crate) => this.#isMember(crate) && hasBinary(crate));
  }

  /** @returns {Package["targets"]} the members' examples */
  examples() {
    const targets = this.#metadata.packages.filter((crate) => this.#isMember(crate)).flatMap((crate) => crate.targets);
    return targets.filter(({ kind }) => kind.includes("example"));
  }

  /** @param {Package[]} crates @returns {Package[]} all that they depend on, from outside the workspace */
  usedBy(crates) {
    const reached = new Set(crates.map((crate) => crate.id));
    for (const id of reached) {
      const { deps } = this.#metadata.resolve.nodes.find((node) => node.id === id);
      deps.filter((it) => it.dep_kinds.some(({ kind }) => kind === null)).forEach((it) => reached.add(it.pkg));
    }
    return this.#metadata.packages.filter((crate) => reached.has(crate.id) && !this.#isMember(crate));
  }

  /** @param {Package} crate */
  #isMember(crate) {
    return this.#metadata.workspace_members.includes(crate.id);
  }
}
