/** Keeps one thing and its body alike, whichever of the two has changed. */
import { cos, sin } from "dino";
import type { Body } from "./body.ts";
import { box, type Shape } from "./shapes.ts";
import type { Thing, ThingOptions } from "./things.ts";
import { DENSITY, STEP_SECONDS } from "./units.ts";
import { addBody, type World } from "./world.ts";

/** A kinematic thing that moves further in a tick has been put there, and flings nothing. */
const TELEPORT_UNITS = 200;
/** A kinematic body that is this near its thing has arrived, in units or radians. */
const ARRIVED = 1e-9;
const TURN = 2 * Math.PI;

/** A thing as it was last seen. Whatever differs from this, a plugin has written since. */
export interface Twin extends Required<Omit<Thing, "id" | "removed">> {
  /** Which call of `simulate` it came from. */
  readonly group: number;
  /** From the middle of its box to its centre of mass, before turning. */
  offsetX: number;
  offsetY: number;
}

/** Gives a new thing its body. */
export function createTwin(
  world: World,
  id: number,
  group: number,
  thing: Thing,
  options: ThingOptions,
): Twin {
  const { x, y, w, h, angle = 0, vx = 0, vy = 0, spin = 0 } = thing;
  const body = addBody(world, { ...options, id, shape: options.shape ?? box(w, h) });
  const twin = { group, x, y, w, h, angle, vx, vy, spin, ...offsetOf(body.shape) };
  place(body, twin);
  if (body.type === "dynamic") Object.assign(body, { vx, vy, spin });
  return twin;
}

/** Fits a body to a thing whose size has changed. */
export function resize(body: Body, twin: Twin, { w, h }: Thing, options: ThingOptions): void {
  body.shape = options.shape ?? box(w, h);
  body.mass = options.mass ?? body.shape.area * (options.density ?? DENSITY);
  Object.assign(twin, { w, h }, offsetOf(body.shape));
  if (body.type !== "kinematic") place(body, twin);
}

/** Before the step: passes on what was written to the thing. Twice is the same as once. */
export function readThing(body: Body, twin: Twin, thing: Thing): void {
  const { x, y, angle = 0 } = thing;
  const moved = x !== twin.x || y !== twin.y || angle !== twin.angle;
  if (moved) {
    twin.x = x;
    twin.y = y;
    twin.angle = angle;
  }
  if (body.type === "kinematic") return chase(body, twin);
  if (moved) place(body, twin);
  if (body.type === "static") return;
  const { vx = 0, vy = 0, spin = 0 } = thing;
  if (vx !== twin.vx) body.vx = twin.vx = vx;
  if (vy !== twin.vy) body.vy = twin.vy = vy;
  if (spin !== twin.spin) body.spin = twin.spin = spin;
}

/** After the step: a dynamic body moves its thing. Other things are their owners' to move. */
export function writeThing(body: Body, twin: Twin, thing: Thing): void {
  const { offsetX, offsetY } = twin;
  thing.x = twin.x = body.x - twin.w / 2 - (body.cos * offsetX - body.sin * offsetY);
  thing.y = twin.y = body.y - twin.h / 2 - (body.sin * offsetX + body.cos * offsetY);
  thing.angle = twin.angle = body.angle;
  thing.vx = twin.vx = body.vx;
  thing.vy = twin.vy = body.vy;
  thing.spin = twin.spin = body.spin;
}

/** Sets the velocity that reaches the thing in one step, so what is in the way is pushed at it. */
function chase(body: Body, twin: Twin): void {
  const { x, y, angle } = body;
  place(body, twin);
  const dx = body.x - x;
  const dy = body.y - y;
  // A thing whose angle wraps round has not spun back a whole turn.
  const turn = body.angle - angle - Math.round((body.angle - angle) / TURN) * TURN;
  const distance = Math.abs(dx) + Math.abs(dy);
  // A NaN stays where it was written, to be refused by its own name.
  if (!(distance <= TELEPORT_UNITS && distance + Math.abs(turn) > ARRIVED)) {
    body.vx = body.vy = body.spin = 0;
    return;
  }
  body.x = x;
  body.y = y;
  body.angle -= turn;
  body.vx = dx / STEP_SECONDS;
  body.vy = dy / STEP_SECONDS;
  body.spin = turn / STEP_SECONDS;
}

function place(body: Body, { x, y, w, h, angle, offsetX, offsetY }: Twin): void {
  body.x = x + w / 2;
  body.y = y + h / 2;
  body.angle = angle;
  if (!offsetX && !offsetY) return;
  body.x += cos(angle) * offsetX - sin(angle) * offsetY;
  body.y += sin(angle) * offsetX + cos(angle) * offsetY;
}

/** A shape's bounds are centred on its thing, so a ramp fills the box that it was drawn for. */
export function offsetOf({ points }: Shape): Pick<Twin, "offsetX" | "offsetY"> {
  const middle = (values: number[]) => (Math.min(...values) + Math.max(...values)) / 2;
  return {
    offsetX: 0 - middle(points.map(({ x }) => x)),
    offsetY: 0 - middle(points.map(({ y }) => y)),
  };
}
