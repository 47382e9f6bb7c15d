// Saves in local storage, a character to a byte, and files handed over as downloads.

const ABSENT = -1;
const REFUSED = -2;

/** @param {import("./bridge.js").Bridge} bridge @returns {Record<string, (...values: number[]) => unknown>} */
export function storage(bridge) {
  return {
    load(key, length) {
      try {
        const stored = localStorage.getItem(bridge.text(key, length));
        return stored === null ? ABSENT : bridge.offer(Uint8Array.from(stored, (it) => it.charCodeAt(0)));
      } catch {
        return REFUSED;
      }
    },
    store(key, length, at, count) {
      const characters = Array.from(bridge.bytes(at, count), (byte) => String.fromCharCode(byte));
      try {
        localStorage.setItem(bridge.text(key, length), characters.join(""));
        return true;
      } catch {
        return false;
      }
    },
    forget: (key, length) => localStorage.removeItem(bridge.text(key, length)),
    download(name, length, at, count) {
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob([bridge.bytes(at, count)], { type: "application/octet-stream" }));
      link.download = bridge.text(name, length);
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    },
  };
}
