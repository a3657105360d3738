/** Plays the program's samples, one batch after another. */

/** @import { Bytes } from "./protocol.js" */

import { hasHadGesture } from "./gesture.js";

/** In seconds: how long a new sound waits, so that its start is not cut off. */
const START_DELAY = 0.02;
/** In seconds. A longer queue means that the sound card has stopped, or is slower than the clock. */
const LONGEST_QUEUE = 0.4;
/** A sound card that is open costs power, even in silence. */
const SLEEP_AFTER_MILLIS = 3000;
/** The 16-bit sample that is 1.0 to the browser. */
const FULL_SCALE = 32768;

/** @type {AudioContext | undefined} */
let context;
/** @type {Set<AudioBufferSourceNode>} */
const queue = new Set();
/** The context's time at which the queue ends. */
let endsAt = 0;
let sleepTimer = 0;

/**
 * @param {number} rate
 * @param {Bytes} bytes
 */
export function play(rate, bytes) {
  // A browser stays silent until the first click or key, and would play it all then.
  if (!hasHadGesture()) {
    return;
  }
  try {
    context ??= new AudioContext({ sampleRate: rate });
  } catch {
    // Web Audio can be switched off. The play goes on in silence.
    return;
  }
  wakeSoundCard();
  if (endsAt > context.currentTime + LONGEST_QUEUE) {
    silence();
  }
  if (endsAt <= context.currentTime) {
    // Batches join without a click only if each starts on a whole sample.
    endsAt = Math.ceil((context.currentTime + START_DELAY) * rate) / rate;
  }

  const samples = new Int16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
  const buffer = context.createBuffer(1, samples.length, rate);
  buffer.copyToChannel(
    Float32Array.from(samples, (sample) => sample / FULL_SCALE),
    0,
  );
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.addEventListener("ended", () => queue.delete(source));
  source.start(endsAt);
  queue.add(source);
  endsAt += buffer.duration;
}

export function silence() {
  for (const source of queue) {
    source.stop();
  }
  queue.clear();
  endsAt = 0;
}

function wakeSoundCard() {
  void context?.resume();
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => void context?.suspend(), SLEEP_AFTER_MILLIS);
}

/** Safari starts sound only inside the handler of a click or a key. */
export function watchForGestures() {
  for (const name of ["pointerup", "touchend", "keydown"]) {
    addEventListener(name, () => {
      if (queue.size > 0) {
        wakeSoundCard();
      }
    });
  }
}
