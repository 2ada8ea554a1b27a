/**
 * The last guard against passing through a wall. Looking ahead cannot foresee a body that is struck,
 * or flung by a joint, during the step. Such a body is swept along the way that it really went.
 */
import { hypot } from "dino";
import { castShape, findPairs } from "./collision/mod.ts";
import { enclose, type Mover, SPECK } from "./mover.ts";
import { canMeet } from "./pairs.ts";
import type { World } from "./world.ts";

/** The share of its core that a body may sink into a wall. From there it is pushed back out. */
const SAFE_DEPTH = 0.5;

/** Cuts short each move that would end beyond something solid. The velocity is kept. */
export function stopTunnelling(world: World, movers: readonly Mover[]): void {
  if (!movers.some(hasStrayed)) return;
  const items = movers.map((mover) => {
    enclose(mover, mover.dx, mover.dy);
    const { minX, minY, maxX, maxY } = mover;
    return { mover, awake: hasStrayed(mover), minX, minY, maxX, maxY };
  });
  for (const item of items) if (item.awake) world.counts.swept++;
  findPairs(items, (first, second) => {
    const a = first.mover, b = second.mover;
    if (a.body.sensor || b.body.sensor || !canMeet(world, a.body, b.body)) return;
    if (first.awake) stopAt(a, b);
    if (second.awake) stopAt(b, a);
  });
}

function hasStrayed({ body, inverseMass, dx, dy, freeX, freeY }: Mover): boolean {
  const safe = body.shape.core * SAFE_DEPTH;
  return inverseMass > 0 && dx * dx + dy * dy > safe * safe && hypot(dx - freeX, dy - freeY) > safe;
}

/** Only the middle of the body is swept, so that sliding along a floor is not a hit. */
function stopAt(mover: Mover, wall: Mover): void {
  const { x, y, shape } = mover.body;
  const centre = { shape: SPECK, x, y, cos: 1, sin: 0 };
  const gap = shape.core * (1 - SAFE_DEPTH);
  const impact = castShape(centre, mover.dx - wall.dx, mover.dy - wall.dy, 0, wall.body, gap);
  // Two loose bodies that already overlap would hang in the air.
  if (!impact || (impact.fraction === 0 && wall.inverseMass > 0)) return;
  mover.dx *= impact.fraction;
  mover.dy *= impact.fraction;
}
