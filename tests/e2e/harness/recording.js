// Measures captured sound: one channel of samples from -1 to 1.

import assert from "node:assert/strict";

const NAMES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
/** From E4, above the bass, counting semitones from C0. */
const KEYS = Array.from({ length: 32 }, (_, index) => 52 + index);
const OPENING = ["E5", "B4", "C5", "D5", "C5", "B4", "A4", "C5", "E5", "D5", "C5"];

export class Recording {
  constructor(samples, rate) {
    this.samples = samples;
    this.rate = rate;
  }

  get seconds() {
    return this.samples.length / this.rate;
  }

  get peak() {
    return this.samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  }

  /** From `start` seconds on; a negative one counts from the end. */
  from(start) {
    return new Recording(this.samples.slice(Math.round(start * this.rate)), this.rate);
  }

  /** The strongest pitch in each twentieth of a second that is not silent. */
  pitches() {
    const length = Math.round(this.rate / 20);
    const pitches = [];
    for (let start = 0; start + length <= this.samples.length; start += length) {
      const part = this.samples.slice(start, start + length);
      const powers = KEYS.map((key) => power(part, (440 * 2 ** ((key - 57) / 12)) / this.rate));
      const key = KEYS[powers.indexOf(Math.max(...powers))];
      if (part.some(Boolean)) pitches.push(NAMES[key % 12] + Math.floor(key / 12));
    }
    return pitches;
  }

  /** The first two bars of Korobeiniki, in order, with nothing clipped. */
  expectTune() {
    const pitches = this.pitches();
    const found = pitches.reduce((count, pitch) => count + (pitch === OPENING[count]), 0);
    assert.equal(found, OPENING.length, `the tune is not in ${pitches.join(" ")}`);
    assert.ok(this.peak > 0.02 && this.peak < 0.99, `the peak is ${this.peak}`);
  }
}

/** Goertzel's measure of the power at so many turns a sample. */
function power(samples, turns) {
  const factor = 2 * Math.cos(2 * Math.PI * turns);
  let [last, before] = [0, 0];
  for (const sample of samples) [last, before] = [sample + factor * last - before, last];
  return last * last + before * before - factor * last * before;
}
