/** A body during one step: all that the step works out about it, which snapshots need not carry. */
import { acceptFields, type Body, createBody } from "./body.ts";
import { bound } from "./collision/mod.ts";
import { createPool, take } from "./pool.ts";
import { circle } from "./shapes.ts";
import { MARGIN } from "./units.ts";
import type { World } from "./world.ts";

export interface Mover {
  /** It stays where the step began, until `commit`. */
  body: Body;
  awake: boolean;
  /** Both are 0 for what cannot be pushed. */
  inverseMass: number;
  inverseInertia: number;
  vx: number;
  vy: number;
  spin: number;
  /** What gravity and forces do to those, a second. */
  ax: number;
  ay: number;
  spinUp: number;
  /** How far it has come in this step. */
  dx: number;
  dy: number;
  turn: number;
  /** How far it would go if it met nothing, and how much further turning could take a corner. */
  freeX: number;
  freeY: number;
  swing: number;
  /** Around all of that way. */
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
  /** The index of the first of its pairs with larger bodies, or -1. */
  firstPair: number;
  /** Leads towards the mover that stands for its island. */
  leader: Mover | undefined;
  /** The least that any body of its island has rested, if it stands for one. */
  islandRest: number;
}

/** The shape of a point, as nearly as one can be. */
export const SPECK = circle(1e-3);
const NOWHERE = createBody(0, { shape: SPECK, type: "static" });

/** Stands for the field itself, at the end of a joint. It never moves. */
export const FIELD = createMover();

const pool = createPool(createMover);

function createMover(): Mover {
  return {
    body: NOWHERE,
    awake: false,
    inverseMass: 0,
    inverseInertia: 0,
    vx: 0,
    vy: 0,
    spin: 0,
    ax: 0,
    ay: 0,
    spinUp: 0,
    dx: 0,
    dy: 0,
    turn: 0,
    freeX: 0,
    freeY: 0,
    swing: 0,
    minX: 0,
    minY: 0,
    maxX: 0,
    maxY: 0,
    firstPair: -1,
    leader: undefined,
    islandRest: 0,
  };
}

/** A mover for each body, in the same order. */
export function loadMovers(world: World, seconds: number): Mover[] {
  pool.count = 0;
  // An impulse that overflowed in another world would have left a NaN here.
  FIELD.vx =
    FIELD.vy =
    FIELD.spin =
    FIELD.dx =
    FIELD.dy =
    FIELD.turn =
      0;
  return world.bodies.map((body) => {
    const mover = take(pool);
    mover.body = body;
    mover.vx = body.vx;
    mover.vy = body.vy;
    mover.spin = body.spin;
    mover.dx = mover.dy = mover.turn = 0;
    mover.firstPair = -1;
    mover.leader = undefined;
    predict(mover, world, seconds);
    return mover;
  });
}

/** Works out where a body is heading. It is done again for one that wakes during the step. */
export function predict(mover: Mover, world: World, seconds: number): void {
  const { body } = mover;
  const { shape } = body;
  mover.awake = !body.asleep;
  if (body.type === "dynamic" && mover.awake) {
    const inverseMass = mover.inverseMass = 1 / body.mass;
    mover.inverseInertia = body.fixedRotation ? 0 : inverseMass / shape.inertia;
    mover.ax = world.gravityX * body.gravityScale + body.forceX * inverseMass;
    mover.ay = world.gravityY * body.gravityScale + body.forceY * inverseMass;
    mover.spinUp = body.torque * mover.inverseInertia;
  } else {
    mover.inverseMass =
      mover.inverseInertia =
      mover.ax =
      mover.ay =
      mover.spinUp =
        0;
  }
  const moving = body.type === "static" ? 0 : seconds;
  mover.freeX = (body.vx + mover.ax * seconds) * moving;
  mover.freeY = (body.vy + mover.ay * seconds) * moving;
  mover.swing = Math.min(Math.abs(body.spin) * moving, 1) * (shape.reach - shape.radius);
  enclose(mover, mover.freeX, mover.freeY);
}

/** Sets a mover's bounds around a move of `dx, dy`. */
export function enclose(mover: Mover, dx: number, dy: number): void {
  bound(mover.body, MARGIN / 2 + mover.swing, mover);
  if (dx < 0) mover.minX += dx;
  else mover.maxX += dx;
  if (dy < 0) mover.minY += dy;
  else mover.maxY += dy;
}

/** Writes the step's outcome to the body. */
export function commit(mover: Mover): void {
  const { body } = mover;
  body.x += mover.dx;
  body.y += mover.dy;
  body.angle += mover.turn;
  body.vx = mover.vx;
  body.vy = mover.vy;
  body.spin = mover.spin;
  body.forceX = body.forceY = body.torque = 0;
  acceptFields(body);
}
