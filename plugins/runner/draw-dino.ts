/** The dino's poses, its dust and its crash. All follow from the state, so drawing keeps none. */
import { cos, defineSlot, type Game, type Pen, sin, type Slot, type Sprite } from "dino";
import * as art from "./art-dino.ts";
import { floorBelow } from "./ground.ts";
import { DINO, LANDING_TICKS, type Player, type Runner } from "./state.ts";

/** The dino looks airborne for 0.05 s after landing, so a buffered jump does not flicker. */
const POSE_TOLERANCE_TICKS = 3;
/** Field units of ground for each frame of the run cycle. */
const STRIDE = 30;
const RUN_FRAMES = 4;
/** It is thrown back by `recoil` units and up at `leap` units/s, and falls under `gravity`. */
const TUMBLE = { recoil: 26, leap: 330, gravity: 1500 };
const BLINK = { everyTicks: 200, forTicks: 8 };

/** With `adds: [redraws("player")]`, the runner leaves the dino for your plugin to draw. */
export const redraws: Slot<"player"> = defineSlot("runner-redraws", { cosmetic: true });

/** A picture of the dino, as it has been drawn. */
export interface Drawn {
  readonly pose: Sprite;
  readonly frame: number;
  /** Its centre, which it turns about. */
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly angle: number;
}

interface Hat {
  choose(game: Game): Sprite | undefined;
  /** Draws whichever hat is worn. */
  draw(game: Game, dino: Drawn, pen: Pen): void;
}

export const hats: Slot<Hat> = defineSlot("runner-hat", { cosmetic: true });

export function drawDino(game: Game, runner: Runner, pen: Pen): void {
  // Unseen, the sprite still marks the player's place, which is how a ghost keeps out of the way.
  if (game.added(redraws).includes("player")) pen.opacity(0);
  const { player, groundY } = runner;
  pen.layer("player").key("dino");
  if (runner.crashed) {
    return drawCrash(game, player, floorBelow(game, runner, player), pen);
  }

  const stride = runner.scroll / STRIDE;
  const airborne = !player.grounded || player.sinceLanding < POSE_TOLERANCE_TICKS;
  const blinking = game.tick % BLINK.everyTicks > BLINK.everyTicks - BLINK.forTicks;
  if (player.ducking) pose(game, art.dinoDuck, stride / 2, player, pen);
  else if (airborne) pose(game, art.dinoJump, player.vy < 0 ? 0 : 1, player, pen);
  else if (!game.tick || game.over) pose(game, art.dinoIdle, 0, player, pen);
  else pose(game, art.dinoRun, stride % RUN_FRAMES + (blinking ? RUN_FRAMES : 0), player, pen);

  if (player.sinceLanding < LANDING_TICKS && !game.over) {
    const age = player.sinceLanding / LANDING_TICKS;
    const y = groundY - (player.stoodAt ?? 0) - art.dust.h - age * 4;
    pen.key("dust").sprite(art.dust, player.x - 8 - age * 60, y, age * 3);
    pen.sprite(art.dust, player.x + 24 - age * 44, y, age * 3);
  }
}

/** Poses of one width share a key, so a duck snaps into shape and does not stretch. */
function pose(
  game: Game,
  sprite: Sprite,
  frame: number,
  player: Player,
  pen: Pen,
  dx = 0,
  dy = 0,
  angle = 0,
): void {
  const { x, y, w, h } = player;
  // A mod that makes the dino wider has made it bigger.
  const size = w / DINO.w;
  const left = x + dx + (w - sprite.w * size) / 2;
  const top = y + dy + h - sprite.h * size;
  pen.key(sprite.w).scale(size).turn(angle).sprite(sprite, left, top, frame);
  const centre = { x: x + dx + w / 2, y: top + sprite.h * size / 2 };
  game.added(hats)[0]?.draw(game, { pose: sprite, frame, ...centre, size, angle }, pen);
  pen.scale(1);
}

/** Over a pit the flight has no end, so the dino leaps and then drops out of sight. */
function drawCrash(game: Game, player: Player, floorY: number, pen: Pen): void {
  const seconds = game.sinceEnd;
  const height = floorY - player.y - player.h;
  const { recoil, leap, gravity } = TUMBLE;
  const flight = (leap + Math.sqrt(Math.max(0, leap * leap + 2 * gravity * height))) / gravity;
  const t = Math.min(seconds, flight);
  const dx = -recoil * t / flight;
  const turn = pen.reducedMotion ? 0 : -2 * Math.PI * t / flight;
  const landed = seconds >= flight;
  pose(
    game,
    art.dinoCrash,
    +landed,
    player,
    pen,
    dx,
    (gravity * t / 2 - leap) * t,
    landed ? 0 : turn,
  );
  if (!landed) return;

  pen.key("stars");
  for (let star = 0; star < 3; star++) {
    const angle = seconds * 5 + star * 2 * Math.PI / 3;
    pen.sprite(art.dizzy, player.x + dx + 21 + cos(angle) * 16, floorY - 48 + sin(angle) * 4);
  }
}
