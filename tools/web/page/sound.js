// Each frame the game mixes a little sound, which is queued end to end.

/** Seconds of sound kept queued: more survives slower frames, less answers sooner. */
const LEAD = { least: 0.06, most: 0.4 };
/** How much of that is kept from one frame to the next, once frames are quick again. */
const EASING = 0.995;

/** @param {import("./bridge.js").Bridge} bridge @returns {Record<string, (...values: number[]) => unknown>} */
export function sound(bridge) {
  /** @type {AudioContext | undefined} */
  let context;
  let rate = 0;
  /** In frames of sound, by the context's clock. */
  let queuedUntil = 0;
  let lead = LEAD.least;
  let lastAsked = performance.now();

  // A browser allows sound only once the player has done something.
  for (const gesture of ["pointerup", "mousedown", "touchend", "keydown"]) {
    addEventListener(gesture, () => {
      if (!rate || !window.AudioContext) return;
      context ??= new AudioContext({ sampleRate: rate });
      if (context.state !== "running") context.resume();
    }, { capture: true });
  }

  return {
    frames_wanted(sampleRate) {
      rate = sampleRate;
      const elapsed = Math.min((performance.now() - lastAsked) / 1000, LEAD.most);
      lastAsked = performance.now();
      lead = Math.min(Math.max(LEAD.least, lead * EASING, 2 * elapsed), LEAD.most);
      // Until then sounds are mixed and dropped, so that none queue up for later.
      if (context?.state !== "running") return Math.round(elapsed * rate);
      const now = Math.ceil((context.currentTime + context.baseLatency) * rate);
      queuedUntil = Math.max(queuedUntil, now);
      return Math.max(0, now + Math.round(lead * rate) - queuedUntil);
    },
    play(at, frames) {
      if (context?.state !== "running" || frames === 0) return;
      const stereo = new Float32Array(bridge.bytes(at, 8 * frames).buffer);
      const buffer = context.createBuffer(2, frames, rate);
      for (const side of [0, 1]) {
        buffer.copyToChannel(stereo.filter((_, index) => index % 2 === side), side);
      }
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(queuedUntil / rate);
      queuedUntil += frames;
    },
  };
}
