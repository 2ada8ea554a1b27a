import assert from "node:assert/strict";
import * as fc from "fast-check";
import { defineSound } from "dino";
import { WAVES } from "../../core/frame/sound.ts";
import { synthesise } from "../../core/frame/synth.ts";
import { SEEDED } from "./blank-game.ts";

const RATE_HZ = 48_000;
const render = (source, pitch = 1) => synthesise(defineSound(source), pitch, RATE_HZ);
const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const between = (samples, from, to) => samples.subarray(from * RATE_HZ, to * RATE_HZ);

/** Measures pitch by the upward crossings of zero. */
function assertPitch(samples, expectedHz) {
  const ups = [...samples.keys()].filter((i) => samples[i - 1] < 0 && samples[i] >= 0);
  const hertz = (ups.length - 1) * RATE_HZ / (ups.at(-1) - ups[0]);
  assert.ok(Math.abs(hertz / expectedHz - 1) < 0.02, `${hertz} Hz is not ${expectedHz} Hz`);
}

Deno.test("each wave sounds at its pitch times the cue's, for the same length", () => {
  for (const wave of ["square", "triangle", "saw", "sine"]) {
    for (const factor of [0.5, 1, 3]) {
      const samples = render({ wave, pitch: 440, seconds: 0.25 }, factor);
      assertPitch(samples, 440 * factor);
      assert.equal(samples.length, RATE_HZ / 4);
      assert.ok(peak(samples) > 0.5);
    }
  }
});

Deno.test("notes take equal turns, and a slide ends on its multiple", () => {
  const notes = render({ pitch: [300, 900], seconds: 0.5 });
  assertPitch(between(notes, 0, 0.24), 300);
  assertPitch(between(notes, 0.26, 0.5), 900);
  const slide = render({ pitch: 500, slide: 2, seconds: 2 });
  assertPitch(between(slide, 0, 0.03), 500);
  assertPitch(between(slide, 1.97, 2), 1000);
});

Deno.test("a sine has no step in it, even from note to note", () => {
  const samples = render({ wave: "sine", pitch: [211, 97, 173], seconds: 0.1 });
  const steps = samples.map((sample, i) => sample - (samples[i - 1] ?? 0));
  assert.ok(peak(steps) < 1.2 * 2 * Math.PI * 211 / RATE_HZ);
});

Deno.test("noise is loud, centred on zero and the same each time", () => {
  const samples = render({ wave: "noise", pitch: 1000 });
  assert.ok(peak(samples) > 0.4);
  assert.ok(Math.abs(samples.reduce((sum, sample) => sum + sample) / samples.length) < 0.05);
  assert.deepEqual(samples, render({ wave: "noise", pitch: 1000 }));
});

Deno.test("any sound stays within full scale, and fades in from silence and out to it", () => {
  const number = (min, max) => fc.double({ min, max, noNaN: true });
  const sources = fc.record({
    wave: fc.constantFrom(...WAVES),
    pitch: fc.array(fc.integer({ min: 20, max: 12_000 }), { minLength: 1, maxLength: 32 }),
    slide: number(0.01, 100),
    seconds: number(0.005, 0.1),
  });
  const property = fc.property(sources, number(1 / 16, 16), (source, pitch) => {
    const samples = render(source, pitch);
    assert.ok(peak(samples) <= 1);
    assert.equal(peak([samples[0], samples.at(-1)]), 0);
    assert.ok(peak([...samples.subarray(0, 10), ...samples.subarray(-10)]) < 0.05);
  });
  fc.assert(property, SEEDED);
});
