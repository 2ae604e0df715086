// The table's sounds, each made of a few short tones.

import { recall } from '../storage.js';

/** @import { Step } from './shapes.js' */
/** @typedef {[hertz: number, afterSeconds: number, lastsSeconds: number, volume: number, slide?: number]} Tone */

/** A long line of flips is heard as a short run. */
const FLIPS_HEARD = 6;

/** @satisfies {Record<string, Tone[]>} */
const SOUNDS = {
  place: [[260, 0, 0.09, 0.45, 0.5], [1500, 0, 0.025, 0.12, 0.6]],
  pass: [[494, 0.1, 0.2, 0.14], [370, 0.26, 0.32, 0.14]],
  low: [[988, 0, 0.11, 0.16], [988, 0.17, 0.11, 0.16]],
  end: [[392, 0.5, 0.5, 0.13], [494, 0.62, 0.5, 0.13], [587, 0.74, 0.5, 0.13], [784, 0.88, 0.9, 0.13]],
  loss: [[440, 0.5, 0.5, 0.12], [349, 0.7, 0.5, 0.12], [294, 0.9, 0.9, 0.12]],
};

/** @type {AudioContext | undefined} */
let context;

/** Browsers keep a page silent until it is touched, and some allow waking only during the touch. */
export function wakeSound() {
  if (!recall('sounds') || !window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  if (context.state !== 'running') context.resume().catch(() => {});
}

/** @param {Tone[]} tones */
function play(tones) {
  if (tones.length === 0 || !recall('sounds')) return;
  wakeSound();
  // Tones given to a sleeping context would all sound together when it woke.
  if (context?.state !== 'running') return;
  for (const [hertz, after, lasts, volume, slide = 1] of tones) {
    const start = context.currentTime + after;
    const oscillator = new OscillatorNode(context, { type: 'triangle' });
    const envelope = new GainNode(context, { gain: 0 });
    oscillator.connect(envelope).connect(context.destination);
    oscillator.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(hertz * slide, start + lasts);
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.004);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + lasts);
    oscillator.start(start);
    oscillator.stop(start + lasts);
  }
}

/** @param {keyof typeof SOUNDS} name */
export const sound = (name) => play(SOUNDS[name]);

/**
 * A knock for a disc and then a rising tick for each flip, in time with the ripple; two notes for a pass.
 * @param {Step[]} steps
 */
export function soundSteps(steps) {
  for (const { kind, flipped } of steps) {
    if (kind === 'start') continue;
    sound(kind === 'pass' ? 'pass' : 'place');
    play(Array.from({ length: Math.min(flipped, FLIPS_HEARD) }, (_, index) => [700 + 70 * index, 0.24 + 0.06 * index, 0.04, 0.1, 0.7]));
  }
}
