/** Questions to ask of a world. They change nothing, and see bodies where they are now. */
import { clamp, cos, hypot, sin } from "dino";
import type { Body } from "./body.ts";
import { castShape, createGap, type Impact, measure, type Placed } from "./collision/mod.ts";
import { checkNumbers, FINITE, NOT_NEGATIVE, refuse } from "./validate.ts";
import { box, circle } from "./shapes.ts";
import { SLOP } from "./units.ts";
import { findBody, type World } from "./world.ts";

/** The size of a point, in units: too small to matter, since a shape cannot have none. */
const SPECK = 1e-9;
const POINT = circle(SPECK);
/** A body may rest this deep in a floor, in units, and still move along it. */
const SKIN = 10 * SLOP;

const RAY = { x: FINITE, y: FINITE, dx: FINITE, dy: FINITE };
const MOVE = { ...RAY, slope: NOT_NEGATIVE };
const AREA = { x: FINITE, y: FINITE, w: NOT_NEGATIVE, h: NOT_NEGATIVE, radius: NOT_NEGATIVE };

/** Which bodies a query sees. */
export interface Filter {
  /** Only those whose layer is among these bits. All by default. */
  mask?: number;
  /** Not the body with this id. */
  ignore?: number;
  /** Sensors too. False by default. */
  sensors?: boolean;
}

/** Where a ray or a move meets a body. */
export interface Hit extends Impact {
  /** The body that it meets. */
  readonly body: Body;
}

const gap = createGap();

/** The first body on the line from `x, y` along `dx, dy`, but for any that it starts in. */
export function raycast(
  world: World,
  x: number,
  y: number,
  dx: number,
  dy: number,
  filter: Filter = {},
): Hit | undefined {
  checkNumbers("a ray", { x, y, dx, dy }, RAY);
  const start = { shape: POINT, x, y, cos: 1, sin: 0 };
  const stops = (other: Placed, impact: Impact) =>
    impact.fraction > 0 || measure(start, other, gap) > -2 * SPECK;
  return firstHit(world, start, dx, dy, (body) => sees(filter, body), stops);
}

/** The bodies that touch a point `{ x, y }`, a box `{ x, y, w, h }` or a circle `{ x, y, radius }`. */
export function bodiesIn(
  world: World,
  area: { x: number; y: number; w?: number; h?: number; radius?: number },
  filter: Filter = {},
): Body[] {
  const { x, y, w = 0, h = 0, radius = 0 } = area;
  checkNumbers("an area", { x, y, w, h, radius }, AREA);
  const shape = w || h ? box(w || SPECK, h || SPECK) : POINT;
  const probe = { shape, x: x + w / 2, y: y + h / 2, cos: 1, sin: 0 };
  return world.bodies.filter((body) =>
    sees(filter, body) && mayMeet(probe, 0, 0, body, radius) &&
    measure(probe, place(body), gap) <= radius + SPECK
  );
}

/**
 * How much of a move is free, and what stops it. The body is not moved. A floor that it stands on
 * does not stop it, nor does a surface met at under `slope` radians, 0 by default.
 */
export function clipMove(
  world: World,
  bodyOrId: Body | number,
  dx: number,
  dy: number,
  filter: Filter & { slope?: number } = {},
): { dx: number; dy: number; hit: Hit | undefined } {
  const body = (typeof bodyOrId === "number" ? findBody(world, bodyOrId) : bodyOrId) ??
    refuse("a move", "body", bodyOrId, "a body of this world, or its id");
  const { slope = 0 } = filter;
  checkNumbers(`a move of body ${body.id}`, { x: body.x, y: body.y, dx, dy, slope }, MOVE);
  const start = place(body);
  const length = hypot(dx, dy);
  const meets = (other: Body) =>
    other.id !== body.id && sees(filter, other) &&
    (body.mask & other.layer) !== 0 && (other.mask & body.layer) !== 0;

  function stops(other: Placed, { normalX, normalY }: Impact): boolean {
    if (-(dx * normalX + dy * normalY) < length * sin(Math.min(slope, Math.PI / 2))) return false;
    // The seam between two tiles is told from a wall by going on: only a wall gets any deeper.
    const skin = Math.min(SKIN, body.shape.core / 2);
    const onwards = 1 + body.shape.reach / length;
    return castShape(start, dx * onwards, dy * onwards, 0, other, -skin) !== undefined;
  }

  const hit = firstHit(world, start, dx, dy, meets, stops);
  const fraction = hit?.fraction ?? 1;
  return { dx: dx * fraction, dy: dy * fraction, hit };
}

function firstHit(
  world: World,
  start: Placed,
  dx: number,
  dy: number,
  meets: (body: Body) => boolean,
  stops: (other: Placed, impact: Impact) => boolean,
): Hit | undefined {
  let first: Hit | undefined;
  for (const body of world.bodies) {
    const share = first?.fraction ?? 1;
    if (!meets(body) || !mayMeet(start, dx * share, dy * share, body, 0)) continue;
    const other = place(body);
    const impact = castShape(start, dx, dy, 0, other, 0);
    if (!impact || (first && impact.fraction >= share) || !stops(other, impact)) continue;
    first = { ...impact, body };
  }
  return first;
}

function sees({ mask = -1, ignore, sensors }: Filter, body: Body): boolean {
  return (body.layer & mask) !== 0 && body.id !== ignore && (sensors || !body.sensor);
}

/** Whether the circles around two shapes come within `margin` during a move. */
function mayMeet(mover: Placed, dx: number, dy: number, body: Body, margin: number): boolean {
  const x = body.x - mover.x, y = body.y - mover.y;
  const share = clamp((x * dx + y * dy) / (dx * dx + dy * dy) || 0, 0, 1);
  const reach = mover.shape.reach + body.shape.reach + margin + SPECK;
  return hypot(x - dx * share, y - dy * share) <= reach;
}

/** A body's own cosine and sine are stale if its angle was written since the last step. */
function place({ shape, x, y, angle }: Body): Placed {
  return { shape, x, y, cos: angle ? cos(angle) : 1, sin: angle ? sin(angle) : 0 };
}
