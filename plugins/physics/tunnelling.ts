/**
 * The last guard against passing through a wall. Looking ahead cannot foresee a body that is struck,
 * or flung by a joint, during the step. Such a body is swept along the way that it really went.
 */
import { hypot } from "dino";
import { castShape, findPairs, type Impact } from "./collision/mod.ts";
import { enclose, type Mover, SPECK } from "./mover.ts";
import { canMeet } from "./pairs.ts";
import type { World } from "./world.ts";

/** The share of its core that a body may sink into a wall. From there it is pushed back out. */
const SAFE_DEPTH = 0.5;
/** Deeper, so that a body which has slid along a wall is not then stopped by it. */
const LAST_DEPTH = 0.75;

type Remedy = (mover: Mover, wall: Mover, impact: Impact) => void;

/** Cuts short each move that would end beyond something solid. The velocity is kept. */
export function stopTunnelling(world: World, movers: readonly Mover[], onPair?: () => void): void {
  const strays = movers.filter(hasStrayed);
  world.counts.swept = strays.length;
  if (strays.length === 0) return;
  // Sliding keeps a limb up with its ragdoll, but in a corner it may lead through the other wall.
  const swept = new Set(strays);
  const hit = sweep(world, movers, swept, SAFE_DEPTH, slide, onPair);
  if (hit) sweep(world, movers, swept, LAST_DEPTH, stop, onPair);
}

function hasStrayed({ body, inverseMass, dx, dy, freeX, freeY }: Mover): boolean {
  const safe = body.shape.core * SAFE_DEPTH;
  return inverseMass > 0 && dx * dx + dy * dy > safe * safe && hypot(dx - freeX, dy - freeY) > safe;
}

/** @returns whether anything was hit. */
function sweep(
  world: World,
  movers: readonly Mover[],
  swept: Set<Mover>,
  depth: number,
  remedy: Remedy,
  onPair?: () => void,
): boolean {
  const items = movers.map((mover) => {
    enclose(mover, mover.dx, mover.dy);
    const { minX, minY, maxX, maxY } = mover;
    return { mover, awake: swept.has(mover), minX, minY, maxX, maxY };
  });
  let hit = false;
  function test(mover: Mover, wall: Mover): void {
    // Only the middle of the body is swept, so that running along a floor is not a hit.
    const { x, y, shape } = mover.body;
    const centre = { shape: SPECK, x, y, cos: 1, sin: 0 };
    const gap = shape.core * (1 - depth);
    const impact = castShape(centre, mover.dx - wall.dx, mover.dy - wall.dy, 0, wall.body, gap);
    // Two loose bodies that already overlap are left to their contact.
    if (!impact || (impact.fraction === 0 && wall.inverseMass > 0)) return;
    remedy(mover, wall, impact);
    hit = true;
  }
  findPairs(items, (first, second) => {
    onPair?.();
    const a = first.mover, b = second.mover;
    if (a.body.sensor || b.body.sensor || !canMeet(world, a.body, b.body)) return;
    if (first.awake) test(a, b);
    if (second.awake) test(b, a);
  });
  return hit;
}

const slide: Remedy = (mover, wall, { fraction, normalX, normalY }) => {
  const inwards = (wall.dx - mover.dx) * normalX + (wall.dy - mover.dy) * normalY;
  mover.dx += inwards * (1 - fraction) * normalX;
  mover.dy += inwards * (1 - fraction) * normalY;
};

const stop: Remedy = (mover, _wall, { fraction }) => {
  mover.dx *= fraction;
  mover.dy *= fraction;
};
