/** A world that is stepped as numbers, as the sandbox's worker does it. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import physics, { addBody, circle, createWorld, stepWorld, type World } from "dino/physics";
import { startRun } from "../../../core/run.ts";
import { CAPACITY } from "../../../plugins/physics/packed/cursor.ts";
import { stepPacked } from "../../../plugins/physics/packed/mod.ts";
import { stepNumbers } from "../../../plugins/physics/packed/step.native.ts";
import { writeWorld } from "../../../plugins/physics/packed/world.ts";
import { wakeDisturbed } from "../../../plugins/physics/sleep.ts";
import { openSandbox } from "../../../site/cli/sandbox.ts";
import { floored, pyramid, run } from "./scenes.ts";
import yard from "./yard.ts";

const TICK = 1 / 60;
/** The yard at each 100th tick, as it was played before any world was packed. */
const YARD_HASHES = ["73a8fa284dfbba27", "ec0b65bf27a2def1", "46a8fec728458a8a"];
const source = Deno.readTextFileSync(new URL("yard.ts", import.meta.url));
const SANDBOXED_YARD = { plugins: ["physics", { file: "yard.ts", source }], seed: 1 };

function startYard() {
  const played = startRun({ plugins: [physics, yard], seed: 1 });
  const { world } = played.services.plugins.get("yard")!.game.use(physics);
  return { played, world };
}

/** Shapes are shared, since one may hold a function. */
function copyOf(world: World): World {
  const bodies = world.bodies.map((body) => ({ ...body, joints: [...body.joints] }));
  return { ...structuredClone({ ...world, bodies: [] }), bodies };
}

Deno.test("a packed step leaves each field as a plain one does", () => {
  const { played, world } = startYard();
  const seen = new Set();
  for (let tick = 0; tick < 300; tick++) {
    played.step([0]);
    const [plain, packed] = [copyOf(world), copyOf(world)];
    stepWorld(plain);
    wakeDisturbed(packed);
    const stepped = stepPacked(packed, TICK);
    assert.equal(stepped, world.bodies.every(({ shape }) => shape.kind !== "convex"));
    if (!stepped) continue;
    assert.deepEqual(packed, plain);
    for (const { phase, sensor } of plain.contacts) seen.add(sensor ? "sensor" : phase);
    if (plain.counts.swept > 0) seen.add("swept");
    if (plain.bodies.some(({ type, asleep }) => type === "dynamic" && asleep)) seen.add("asleep");
  }
  assert.deepEqual(seen, new Set(["begin", "stay", "end", "near", "sensor", "swept", "asleep"]));
});

Deno.test("a contact that lasts is the same object after a packed step", () => {
  const world = pyramid(20);
  run(world, 3);
  const [contact] = world.contacts;
  assert.ok(stepPacked(world, TICK));
  assert.equal(world.contacts[0], contact);
});

Deno.test("a world that is too large or too crowded is declined, and left as it was", () => {
  const shape = circle(5);
  const [large, crowded] = [createWorld(), floored()];
  for (let i = 0; i < 5000; i++) addBody(large, { shape, x: i * 20 });
  for (let i = 0; i < 500; i++) addBody(crowded, { shape });
  for (const world of [large, crowded]) {
    const before = copyOf(world);
    assert.equal(stepPacked(world, TICK), false);
    assert.deepEqual(world, before);
  }
});

Deno.test("any numbers are stepped or declined, and change no later step", () => {
  const { played, world } = startYard();
  for (let tick = 0; tick < 60; tick++) played.step([0]);
  const cursor = { data: new Float64Array(CAPACITY), at: 0 };
  assert.ok(writeWorld(cursor, world));
  const sound = () => cursor.data.slice(0, 2 * cursor.at);
  const outcome = sound();
  assert.equal(stepNumbers(outcome, TICK), 1);

  const number = fc.oneof(fc.double(), fc.nat(5), fc.constantFrom(NaN, Infinity, -1, 2 ** 32));
  const edits = fc.array(fc.tuple(fc.nat(cursor.at), number), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(edits, fc.oneof(fc.constant(TICK), number), (edits, seconds) => {
      const [spoiled, after] = [sound(), sound()];
      for (const [at, value] of edits) spoiled[at] = value;
      assert.ok([0, 1].includes(stepNumbers(spoiled, seconds)));
      stepNumbers(after, TICK);
      assert.deepEqual(after, outcome);
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("the sandbox packs a world of many bodies, and nothing else does", async () => {
  const sections: string[] = [];
  stepWorld(pyramid(20), TICK, (name) => sections.push(name));
  assert.ok(!sections.includes("step"));

  const box = openSandbox({ keepSpare: false });
  try {
    const inside = await box.start(SANDBOXED_YARD);
    await inside.examine({ on: true, hitboxes: false });
    inside.step([0]);
    const { spentMs } = (await inside.examine({ on: true, hitboxes: false }))!;
    assert.deepEqual(["physics/step" in spentMs, "physics/solver" in spentMs], [true, false]);
  } finally {
    box.close();
  }
});

Deno.test("the yard plays as it always has, in the sandbox and outside it", async () => {
  const box = openSandbox({ keepSpare: false });
  try {
    const inside = await box.start(SANDBOXED_YARD);
    const { played: outside } = startYard();
    for (const hash of YARD_HASHES) {
      for (let tick = 0; tick < 100; tick++) [inside, outside].forEach((each) => each.step([0]));
      assert.deepEqual([outside.summary().hash, (await inside.summary()).hash], [hash, hash]);
    }
  } finally {
    box.close();
  }
});
