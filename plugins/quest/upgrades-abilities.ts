// What the abilities do. None touches the speed or an obstacle, so none changes the course.
import { defineSound, type Game, hypot, type Pen } from "dino";
import coins from "dino/coins";
import { Equipped } from "dino/quest";
import runner, { Fell, floorBelow, Hit, Landed, type Runner } from "dino/runner";
import * as art from "./upgrades-art.ts";

/** `reach` is in units for each level, and `pull` in units/s on top of the ground's speed. */
const MAGNET = { reach: 50, pull: 420 };
/** It opens at a fall of `opensAt` units/s, later than a usual jump is held. */
const GLIDER = { opensAt: 240, fall: 70, secondsPerLevel: 0.4 };
/** After taking a hit, a shield takes any more for nothing for this long. */
const SAFE_SECONDS = 0.8;
/** A press this soon before landing is meant as a jump from the ground. */
const LANDING_SECONDS = 0.1;
const BONUS_PER_LEVEL = 0.25;

const pop = defineSound({ wave: "saw", pitch: 1400, slide: 0.1, seconds: 0.35, vibrate: 40 });
const whoosh = defineSound({ wave: "triangle", pitch: 620, slide: 2.5 });

export const freshState = () => ({
  levels: { magnet: 0, shield: 0, "rich-coins": 0, glider: 0, "air-jump": 0 },
  hitsTaken: 0,
  safeSeconds: 0,
  airJumps: 0,
  glidedSeconds: 0,
  gliding: false,
  lastVy: 0,
});
type Abilities = ReturnType<typeof freshState>;

export function listen(game: Game, state: Abilities): void {
  game.on(Equipped, ({ item, level }) => Object.assign(state.levels, { [item]: level }));
  game.on(Landed, () => state.airJumps = state.glidedSeconds = 0);

  function absorb(harm: { cancelled: boolean }): void {
    if (harm.cancelled) return;
    if (!state.safeSeconds && state.hitsTaken < state.levels.shield) {
      state.hitsTaken++;
      state.safeSeconds = SAFE_SECONDS;
      game.play(pop);
      game.shake(4);
    }
    harm.cancelled = state.safeSeconds > 0;
  }
  // Other plugins go first, so that no shield is spent on what would do no harm.
  game.on(Hit, absorb, { priority: -1 });
  game.on(Fell, absorb, { priority: -1 });
}

/** Of the coin that has just been collected. The bonus comes in whole coins. */
export function coinWorth(game: Game, { levels }: Abilities): number {
  const bonus = levels["rich-coins"] * BONUS_PER_LEVEL;
  const { collected } = game.use(coins);
  return 1 + Math.floor(collected * bonus) - Math.floor((collected - 1) * bonus);
}

export function update(game: Game, state: Abilities): void {
  const run = game.use(runner);
  state.safeSeconds = Math.max(0, state.safeSeconds - game.dt);
  if (state.levels.magnet) pullCoins(game, run, state.levels.magnet * MAGNET.reach);
  if (state.levels["air-jump"]) jumpInAir(game, run, state);
  if (state.levels.glider) glide(game, run, state);
}

function pullCoins(game: Game, { player, speed }: Runner, reach: number): void {
  for (const coin of game.use(coins).coins) {
    const dx = player.x + (player.w - coin.w) / 2 - coin.x;
    const dy = player.y + (player.h - coin.h) / 2 - coin.y;
    const distance = hypot(dx, dy);
    if (!distance || distance > reach + player.w / 2) continue;
    const share = Math.min(1, (speed + MAGNET.pull) * game.dt / distance);
    coin.x += dx * share;
    coin.y += dy * share;
  }
}

function jumpInAir(game: Game, run: Runner, state: Abilities): void {
  const { player } = run;
  // If the dino has just been thrown up, the runner or another mod has used this press.
  const isAsked = game.input.pressed("jump") && !player.grounded && player.vy > state.lastVy;
  if (isAsked && state.airJumps < state.levels["air-jump"]) {
    const height = floorBelow(game, run, player) - player.y - player.h;
    if (height > player.vy * LANDING_SECONDS) {
      state.airJumps++;
      player.vy = -run.tuning.jumpVelocity;
      game.play(whoosh);
    }
  }
  state.lastVy = player.vy;
}

function glide(game: Game, { player }: Runner, state: Abilities): void {
  const hasTime = state.glidedSeconds < state.levels.glider * GLIDER.secondsPerLevel;
  const isFalling = player.vy > (state.gliding ? 0 : GLIDER.opensAt);
  state.gliding = hasTime && isFalling && !player.diving && game.input.held("jump");
  if (!state.gliding) return;
  state.glidedSeconds += game.dt;
  state.lastVy = player.vy = Math.min(player.vy, GLIDER.fall);
}

export function draw(game: Game, state: Abilities, pen: Pen): void {
  const { player } = game.use(runner);
  const [x, y] = [player.x + player.w / 2, player.y + player.h / 2];
  if (state.gliding) {
    pen.layer("actors").key("glider").scale(2);
    pen.sprite(art.glider, x - art.glider.w, player.y - 2 * art.glider.h);
  }
  pen.layer("actors").key("shields").scale(1);
  for (let left = 0; left < state.levels.shield - state.hitsTaken; left++) {
    pen.sprite(art.shield, player.x - 18 - 7 * left, player.y - 12);
  }
  if (!state.safeSeconds) return;
  pen.key("bubble").opacity(state.safeSeconds / SAFE_SECONDS).outline(4);
  pen.circle(x, y, player.w, "hero");
  pen.opacity(1).outline(0);
}
