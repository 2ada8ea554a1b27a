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
export interface Binding extends Required<Omit<Thing, "id" | "removed">> {
  /** Which call of `simulate` it came from. */
  readonly group: number;
  /** From the middle of its box to its centre of mass, before turning. */
  offsetX: number;
  offsetY: number;
}

/** Gives a new thing its body. */
export function createBinding(
  world: World,
  id: number,
  group: number,
  thing: Thing,
  options: ThingOptions,
): Binding {
  const { x, y, w, h, angle = 0, vx = 0, vy = 0, spin = 0 } = thing;
  const body = addBody(world, { ...options, id, shape: options.shape ?? box(w, h) });
  const binding = { group, x, y, w, h, angle, vx, vy, spin, ...offsetOf(body.shape) };
  place(body, binding);
  if (body.type === "dynamic") Object.assign(body, { vx, vy, spin });
  return binding;
}

/** Fits a body to a thing whose size has changed. */
export function resize(body: Body, binding: Binding, { w, h }: Thing, options: ThingOptions): void {
  body.shape = options.shape ?? box(w, h);
  body.mass = options.mass ?? body.shape.area * (options.density ?? DENSITY);
  Object.assign(binding, { w, h }, offsetOf(body.shape));
  if (body.type !== "kinematic") place(body, binding);
}

/** Before the step: passes on what was written to the thing. Twice is the same as once. */
export function readThing(body: Body, binding: Binding, thing: Thing): void {
  const { x, y, angle = 0 } = thing;
  const moved = x !== binding.x || y !== binding.y || angle !== binding.angle;
  if (moved) {
    binding.x = x;
    binding.y = y;
    binding.angle = angle;
  }
  if (body.type === "kinematic") return chase(body, binding);
  if (moved) place(body, binding);
  if (body.type === "static") return;
  const { vx = 0, vy = 0, spin = 0 } = thing;
  if (vx !== binding.vx) body.vx = binding.vx = vx;
  if (vy !== binding.vy) body.vy = binding.vy = vy;
  if (spin !== binding.spin) body.spin = binding.spin = spin;
}

/** After the step: a dynamic body moves its thing. Other things are their owners' to move. */
export function writeThing(body: Body, binding: Binding, thing: Thing): void {
  const { offsetX, offsetY } = binding;
  thing.x = binding.x = body.x - binding.w / 2 - (body.cos * offsetX - body.sin * offsetY);
  thing.y = binding.y = body.y - binding.h / 2 - (body.sin * offsetX + body.cos * offsetY);
  thing.angle = binding.angle = body.angle;
  thing.vx = binding.vx = body.vx;
  thing.vy = binding.vy = body.vy;
  thing.spin = binding.spin = body.spin;
}

/** Sets the velocity that reaches the thing in one step, so what is in the way is pushed at it. */
function chase(body: Body, binding: Binding): void {
  const { x, y, angle } = body;
  place(body, binding);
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

function place(body: Body, { x, y, w, h, angle, offsetX, offsetY }: Binding): void {
  body.x = x + w / 2;
  body.y = y + h / 2;
  body.angle = angle;
  if (!offsetX && !offsetY) return;
  body.x += cos(angle) * offsetX - sin(angle) * offsetY;
  body.y += sin(angle) * offsetX + cos(angle) * offsetY;
}

/** A shape's bounds are centred on its thing, so a ramp fills the box that it was drawn for. */
export function offsetOf({ points }: Shape): Pick<Binding, "offsetX" | "offsetY"> {
  const middle = (values: number[]) => (Math.min(...values) + Math.max(...values)) / 2;
  return {
    offsetX: 0 - middle(points.map(({ x }) => x)),
    offsetY: 0 - middle(points.map(({ y }) => y)),
  };
}
