// Tortoise Trot's numbers and its state, and the shot that follows from them.
import { cos, type Entity, sin } from "dino";
import type { Animator } from "dino/animation";

/** The height of the bridge, and the side of a crate. */
export const [DECK, CELL] = [260, 27];
/** A loose piece frees what it hits at over `knock` units/s. A bomb reaches `burst` units. */
export const RULES = {
  seconds: 25,
  eggs: 3,
  laySeconds: 0.9,
  sweepSeconds: 1.1,
  knock: 170,
  burst: 85,
};
/** In units/s². */
export const GRAVITY = 1200;

export type Piece = Entity & { kind: string; pegX: number; loose: boolean };
export type Egg = Entity & { vx: number; vy: number; spin: number; born: number; hot: boolean };
export type State = ReturnType<typeof start>;

export const start = () => ({
  score: 0,
  seconds: RULES.seconds,
  basket: RULES.eggs,
  /** Seconds that the press has lasted, and seconds of running that a chain has earned. */
  held: 0,
  dash: 0,
  /** Pieces knocked loose since the last egg. */
  chain: 0,
  bestChain: 0,
  /** How many stops have been built, which was the last, and where the next goes. */
  stops: 0,
  last: -1,
  nextX: 300,
  pieces: [] as Piece[],
  eggs: [] as Egg[],
  puffs: [] as { x: number; y: number; size: number; text: string; born: number }[],
});

/** The aim sweeps from level at 0 to nearly straight up at 1, and back. Level shots are fastest. */
export function shot(walker: Animator, held: number) {
  const aim = 1 - Math.abs(held / RULES.sweepSeconds % 2 - 1);
  const [angle, speed] = [0.1 + 1.4 * aim, 720 - 90 * aim];
  return { aim, x: walker.x + 26, y: DECK - 20, vx: speed * cos(angle), vy: -speed * sin(angle) };
}
