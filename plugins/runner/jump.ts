/** The dino's own movement: jumping, ducking and diving. */
import type { Game } from "dino";
import { Jumped, Landed } from "./events.ts";
import { DINO, LANDING_TICKS, type Runner } from "./state.ts";
import type { RunnerTuning } from "./tuning.ts";

/** The tallest cactus plus the dino, with enough over that a whole tick is spent above 101. */
const LOWEST_PEAK = 101.1;
/** The share of its upward speed that the dino keeps when jump is let go. */
const TRIM = 0.5;
/** A press counts for 7 ticks (0.12 s) of falling, the tick of landing, and the take-off. */
const BUFFER_TICKS = 9;
const DIVE_GRAVITY = 3;

/** `floorY` is what it can land on in this tick. */
export function moveDino(
  game: Game<"jump" | "duck">,
  { player, tuning, groundY }: Runner,
  floorY: number,
): void {
  const { input, dt } = game;
  const feet = player.y + player.h;
  const ducks = input.held("duck");

  // Only a duck pressed in mid-air dives, so a jump out of a duck is a full jump.
  if (!ducks) player.diving = false;
  else if (!player.grounded && input.pressed("duck")) {
    player.diving = true;
    player.vy = Math.max(0, player.vy);
  }

  if (input.pressed("jump")) player.jumpBuffer = BUFFER_TICKS;
  if (player.jumpBuffer > 0 && player.grounded) {
    player.vy = -tuning.jumpVelocity;
    player.rising = true;
    player.jumpBuffer = 0;
    game.emit(Jumped);
  }
  player.jumpBuffer = Math.max(0, player.jumpBuffer - 1);

  if (player.vy >= 0) player.rising = false;
  if (player.rising && !input.held("jump")) {
    const rise = Math.max(0, LOWEST_PEAK + (player.stoodAt ?? 0) - groundY + feet);
    const toLowestPeak = Math.sqrt(2 * Math.max(0, tuning.gravity) * rise);
    player.vy = Math.max(player.vy, Math.min(player.vy * TRIM, -toLowestPeak));
    player.rising = false;
  }

  // Exact for constant gravity. Plain Euler steps would lose five units of height.
  const gravity = tuning.gravity * (player.diving ? DIVE_GRAVITY : 1);
  const newFeet = Math.min(floorY, feet + (player.vy + gravity * dt / 2) * dt);
  const grounded = newFeet === floorY;
  player.vy = grounded ? 0 : player.vy + gravity * dt;
  player.dy = newFeet - feet;
  player.sinceLanding = Math.min(LANDING_TICKS, player.sinceLanding + 1);
  if (grounded && !player.grounded) {
    player.diving = false;
    player.sinceLanding = 0;
    game.emit(Landed);
  }
  player.grounded = grounded;

  // The height changes only with the pose, so a mod's giant dino stays giant.
  if (player.ducking !== (grounded && ducks)) {
    player.ducking = !player.ducking;
    player.h = player.ducking
      ? player.h * DINO.duckingH / DINO.h
      : player.h * DINO.h / DINO.duckingH;
  }
  player.y = newFeet - player.h;
}

/** For how many seconds a held jump keeps the dino's feet above a height. */
export function timeAbove(height: number, { jumpVelocity, gravity }: RunnerTuning): number {
  return 2 * Math.sqrt(Math.max(0, jumpVelocity * jumpVelocity - 2 * gravity * height)) / gravity;
}
