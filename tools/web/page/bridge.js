// Passing bytes to and from the wasm. crates/shell/src/page.rs is the other end.

export class Bridge {
  /** @type {WebAssembly.Memory} Set once the wasm is instantiated. */
  memory;
  #offered = new Uint8Array();

  /** @param {number} at @param {number} count @returns {Uint8Array} a copy */
  bytes(at, count) {
    return new Uint8Array(this.memory.buffer, at >>> 0, count).slice();
  }

  /** @param {number} at @param {number} length @returns {string} */
  text(at, length) {
    return new TextDecoder().decode(this.bytes(at, length));
  }

  /** Leaves bytes for the wasm to take. @param {Uint8Array} bytes @returns {number} their count */
  offer(bytes) {
    this.#offered = bytes;
    return bytes.length;
  }

  /** The imports that every task needs. @param {object} task */
  imports(task) {
    return {
      task: () => this.offer(new TextEncoder().encode(JSON.stringify(task))),
      take: (/** @type {number} */ into) => new Uint8Array(this.memory.buffer).set(this.#offered, into >>> 0),
    };
  }
}
