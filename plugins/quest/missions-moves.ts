/** Watches how the dino moves, and counts what the runner's own missions ask for. */
import { type Game, overlaps } from "dino";
import runner, { Jumped, Landed, Passed } from "dino/runner";
import type { OwnName } from "./missions-list.ts";

/** A jump that is held for this long is a high one. A shorter press is a tap. */
const HOLD_TICKS = 14;
const REBOUND_TICKS = 10;
/** In field units. */
const NEAR = 8;
const TALL = 50;

export function freshMoves() {
  return {
    /** For how long the last jump was held. */
    heldTicks: 0,
    holding: false,
    landedTick: -REBOUND_TICKS,
    /** Whether the dino has passed something since it took off. */
    cleared: false,
    /** The last obstacle that it came close to in the air. */
    nearId: -1,
    ducking: false,
    diving: false,
    score: 0,
  };
}

export type Moves = ReturnType<typeof freshMoves>;
type Count = (name: OwnName, amount?: number) => void;

export function watchMoves(game: Game, state: { moves: Moves }, count: Count): void {
  game.on(Jumped, () => {
    const { moves } = state;
    count("jump");
    if (moves.ducking) count("duckJump");
    if (game.tick - moves.landedTick < REBOUND_TICKS) count("rebound");
    moves.heldTicks = 0;
    moves.holding = true;
  });
  game.on(Landed, () => {
    const { moves } = state;
    if (moves.cleared && moves.diving) count("diveOver");
    moves.cleared = false;
    moves.landedTick = game.tick;
  });
  game.on(Passed, ({ obstacle }) => {
    if (obstacle.hit) return;
    const { moves } = state;
    const { player, groundY } = game.use(runner);
    const altitude = groundY - obstacle.y - obstacle.h;
    count("pass");
    count("streak");
    if (obstacle.id === moves.nearId) {
      count("nearMiss");
      count("daring");
    }
    if (player.ducking && altitude >= player.h) count("underFlyer");
    if (player.grounded || player.y > obstacle.y + obstacle.h) return;
    moves.cleared = true;
    if (moves.heldTicks < HOLD_TICKS) count("hopOver");
    if (altitude > 0) count("overFlyer");
    else if (obstacle.h >= TALL) count("tall");
  });
}

/** Call it in `postUpdate`, so that `Jumped` and `Landed` still find the last tick's pose. */
export function countMoves(game: Game, { moves }: { moves: Moves }, count: Count): void {
  const { player, obstacles, score } = game.use(runner);
  moves.holding &&= game.input.held("jump");
  if (moves.holding && ++moves.heldTicks === HOLD_TICKS) count("highJump");
  if (player.ducking && !moves.ducking && !moves.diving) count("duck");
  if (player.diving && !moves.diving) count("dive");
  if (player.ducking) count("slide", game.dt);
  count("survive", game.dt);
  // A mod may spoil the score, which must not spoil the save.
  const gained = score - moves.score || 0;
  count("score", gained);
  count("points", gained);
  moves.ducking = player.ducking;
  moves.diving = player.diving;
  moves.score = score;

  if (player.grounded) return;
  count("fly", game.dt);
  const { x, y, w, h } = player;
  const reach = { x: x - NEAR, y: y - NEAR, w: w + 2 * NEAR, h: h + 2 * NEAR };
  moves.nearId = obstacles.find((obstacle) => overlaps(obstacle, reach))?.id ?? moves.nearId;
}
