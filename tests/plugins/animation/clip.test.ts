import assert from "node:assert/strict";
import { animate, defineClip } from "dino/animation";
import * as fc from "fast-check";
import { assertNear, playing } from "./creature.ts";

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });

/** The curve through unpacked keys, by Bézier's construction where the library uses Horner's. */
function written(keys: number[], phase: number, once: boolean): number {
  const key = (i) =>
    once ? keys[Math.max(0, Math.min(keys.length - 1, i))] : keys.at(i % keys.length);
  const handle = (i) => {
    const [a, b] = [key(i) - key(i - 1), key(i + 1) - key(i)];
    if (Math.sign(a) !== Math.sign(b)) return 0;
    return Math.sign(a) * Math.min(Math.abs(a + b) / 6, Math.abs(a), Math.abs(b));
  };
  const place = phase * (keys.length - +once);
  const i = Math.floor(place);
  let points = [key(i), key(i) + handle(i), key(i + 1) - handle(i + 1), key(i + 1)];
  while (points.length > 1) {
    points = points.slice(1).map((to, n) => points[n] + (to - points[n]) * (place - i));
  }
  return points[0];
}

Deno.test("a packed clip plays within 0.001 radians and 0.04 units of what was written", () => {
  // Keys that are close together have the slopes that packing upsets the most.
  const keysUpTo = (most: number) =>
    fc.tuple(fc.array(fc.integer({ min: -1e6, max: 1e6 }), { minLength: 1 }), fc.nat(4))
      .map(([keys, zoom]) => keys.map((key) => key / 1e6 * most / 10 ** zoom));
  const phases = fc.nat(999).map((n) => n / 1000);
  fc.assert(
    fc.property(keysUpTo(8), keysUpTo(512), fc.boolean(), phases, (angles, xs, once, phase) => {
      const creature = playing({ once, angle: { hips: angles }, x: { hips: xs } });
      animate(creature, phase);
      const { angle, x } = creature.pose.hips;
      assertNear(angle, written(angles, phase, once), 0.001);
      assertNear(x, written(xs, phase, once), 0.04);
      assert.ok(angle > Math.min(...angles) - 0.001 && angle < Math.max(...angles) + 0.001);
    }),
    { seed: 1, numRuns: 1500 },
  );
});

Deno.test("a key packs into a quarter of a number's bytes, and a bone that is held has one", () => {
  const keys = [0.6, 0.1, -0.6, 0.2, 8, -8];
  const { tracks } = defineClip({ angle: { leg: keys, head: [0.2, 0.2, 0.2] } });
  const bytes = tracks.map(({ keys }) => keys.length * Uint16Array.BYTES_PER_ELEMENT);
  assert.deepEqual(bytes, [Float64Array.from(keys).byteLength / 4, 2]);
  assert.ok(tracks[0].keys.isWellFormed());
});

Deno.test("a once clip stops on its last key, and sprite frames share the time equally", () => {
  const creature = playing({ once: true, angle: { leg: [0, 1] }, frame: { leg: [3, 1, 4, 2] } });
  const frames = [0.2, 0.2, 0.2, 0.2, 5].map((dt) => {
    animate(creature, dt);
    return creature.pose.leg.frame;
  });
  assert.deepEqual(frames, [3, 1, 4, 2, 2]);
  assert.equal(creature.pose.leg.angle, 1);
});

Deno.test("each event fires once a crossing, in order, at any speed and in either direction", () => {
  // Sixteenths are exact, so steps often end right on an event.
  const marks = fc.uniqueArray(fc.nat(15), { minLength: 1 });
  const steps = fc.array(fc.integer({ min: -50, max: 50 }), { size: "medium" });
  fc.assert(
    fc.property(marks, steps, (marks, steps) => {
      const creature = playing({ events: Object.fromEntries(marks.map((n) => [`e${n}`, n / 16])) });
      let place = 1600;
      for (const step of steps) {
        const expected = [];
        for (let left = Math.abs(step); left > 0; left--, place += Math.sign(step)) {
          if (marks.includes(place & 15)) expected.push(`e${place & 15}`);
        }
        creature.params.rate = step;
        animate(creature, 1 / 16);
        assert.deepEqual(creature.events, expected);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

Deno.test("rounding neither drops nor doubles an event, over many loops", () => {
  fc.assert(
    fc.property(between(0.05, 9), fc.constantFrom(0, 0.1, 1 / 3, 0.5, 1), (rate, at) => {
      const creature = playing({ seconds: 0.5, events: { step: at } });
      creature.params.rate = rate;
      let count = 0;
      for (let tick = 0; tick < 300; tick++) {
        animate(creature, 1 / 60);
        count += creature.events.length;
      }
      const cycles = rate * 10 - at % 1;
      assert.ok(count >= Math.ceil(cycles - 1e-9) && count <= Math.ceil(cycles + 1e-9));
    }),
    { seed: 1, numRuns: 40, examples: [[1, 0], [3, 0.1], [6, 0.5]] },
  );
});

Deno.test("a once clip fires its first and last events, and then no more", () => {
  const creature = playing({ once: true, events: { open: 0, snap: 1 } });
  const heard = [0.5, 0.5, 0.5].map((dt) => (animate(creature, dt), creature.events.join()));
  assert.deepEqual(heard, ["open", "snap", ""]);
});

Deno.test("a bad clip is refused by name", () => {
  assert.throws(() => defineClip({ seconds: 0 }), /lasts 0 s/);
  assert.throws(() => defineClip({ angle: { leg: [0, 90] } }), /angle.leg has 90.*-8 to 8/);
  assert.throws(() => defineClip({ y: { hips: [NaN] } }), /y.hips has NaN/);
  assert.throws(() => defineClip({ x: { hips: [] } }), /x.hips is empty/);
  assert.throws(() => defineClip({ events: { step: 2 } }), /events.step has 2.*0 to 1/);
  assert.throws(() => defineClip({ travel: NaN }), /travel is NaN/);
});
