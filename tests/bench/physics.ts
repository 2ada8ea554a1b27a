/** The physics library beside planck, and how its cost grows. */

import { addBody, box, findBody, removeBody, stepWorld, type World } from "dino/physics";
import { processCpuMs } from "../../core/sandbox/cpu-time.ts";
import { inPlanck } from "../plugins/physics/planck.ts";
import { floored, pyramid, run } from "../plugins/physics/scenes.ts";
import { type Figure, median } from "./measurement.ts";

/** Together, a minute. */
const ROUNDS = 15, TICKS = 240;
const BOX_UNITS = 20;
const FEW = 500, MANY = 5000;

export function physics(): Figure[] {
  return [
    ...besidePlanck(),
    growth(),
  ];
}

function processorMs(work: () => void): number {
  const startMs = processCpuMs();
  work();
  return processCpuMs() - startMs;
}

function besidePlanck(): Figure[] {
  const world = pyramid(BOX_UNITS, { sleeping: false });
  const starts = world.bodies.map(({ id, x, y }) => ({ id, x, y }));
  // Planck is spared its continuous collision. Ours has no switch.
  const reference = inPlanck(world, { continuous: false });
  const ours = [], bare = [];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(processorMs(() => run(world, TICKS)) / TICKS);
    bare.push(processorMs(() => Array.from({ length: TICKS }, () => reference.step())) / TICKS);
  }
  const furthest = (read: (id: number) => { x: number; y: number }) =>
    Math.max(...starts.map(({ id, x, y }) => Math.hypot(read(id).x - x, read(id).y - y)));
  return [{
    what: "Pyramid's step beside planck, processor ms",
    ours: median(ours),
    bare: median(bare),
    budget: { timesBare: 0.5 },
  }, {
    what: "Furthest that a box moved in that minute, units",
    ours: furthest((id) => findBody(world, id)!),
    bare: furthest(reference.read),
    budget: { atMost: BOX_UNITS / 10 },
  }];
}

/** Adds boxes in piles of five on one floor, steps them, and removes each by its id. */
function liveAndDie(count: number): void {
  const world: World = floored({ sleeping: false });
  const shape = box(BOX_UNITS, BOX_UNITS);
  world.bodies[0].shape = box(count * BOX_UNITS, 40);
  const ids = Array.from({ length: count }, (_, i) => {
    const place = { x: Math.floor(i / 5) * BOX_UNITS * 2, y: -(i % 5 + 0.5) * BOX_UNITS };
    return addBody(world, { shape, ...place }).id;
  });
  run(world, 20);
  for (const id of ids) removeBody(world, id);
  stepWorld(world);
}

function growth(): Figure {
  const ours = [], bare = [];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(processorMs(() => liveAndDie(MANY)));
    bare.push(processorMs(() => Array.from({ length: MANY / FEW }, () => liveAndDie(FEW))));
  }
  const what = "5,000 bodies beside ten worlds of 500, processor ms";
  return { what, ours: median(ours), bare: median(bare), budget: { timesBare: 2 } };
}
