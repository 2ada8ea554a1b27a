// A shot is wound up, thrown, and sent back by the move that gets past it. Its timing is fixed, so
// whoever survives a fight wins it, and no way of playing changes the course.
import { defineParticles, defineSound, type Game, lerp } from "dino";
import { type Runner, Spawned } from "dino/runner";
import {
  attackOf,
  bossAt,
  bossOf,
  type Fight,
  fullHealth,
  REACH,
  SHOT,
  type Shot,
  ShotReturned,
} from "./bosses-state.ts";

/** How far a shot's underside is above the ground when it arrives. */
const ALTITUDE = { jump: 0, duck: 28 };
/** It has come down after this share of its flight, so that its path is plain in good time. */
const FALL_SHARE = 0.55;
/** A dino that rises or falls slower than this, in units/s, is at the top of its jump. */
const PEAK_SPEED = 220;
const PERFECT_POINTS = 25;

const SIGNALS = {
  jump: defineSound({ wave: "triangle", pitch: [392, 523, 784], seconds: 0.3 }),
  duck: defineSound({ wave: "saw", pitch: 520, slide: 0.3, seconds: 0.35, volume: 0.3 }),
};
const kick = defineSound({ pitch: 440, slide: 3, seconds: 0.1, volume: 0.3 });
const thump = defineSound({ wave: "noise", pitch: 700, slide: 0.2, seconds: 0.25, vibrate: 30 });
const sparks = defineParticles({ colours: ["paper", "accent"], count: 20, size: 9, speed: 320 });

export function windUp(game: Game, fight: Fight): void {
  const { attacks } = bossOf(fight);
  // It shows each attack once before it mixes them.
  const thrown = fullHealth(fight) - fight.health + fight.shots.length;
  const attack = thrown < attacks.length ? thrown : Math.floor(game.random() * attacks.length);
  const { look, stack, move } = attacks[attack];
  const box = { x: 0, y: 0, w: look.w, h: look.h * stack };
  const fresh = { age: 0, obstacleId: 0, returnedAt: 0, perfect: false };
  game.spawn(fight.shots, { stage: "held", attack, ...box, ...fresh });
  game.play(SIGNALS[move]);
}

export function moveShot(game: Game, fight: Fight, run: Runner, shot: Shot): void {
  shot.age += game.dt;
  if (shot.age >= SHOT.lands) {
    game.remove(shot);
    fight.health--;
    fight.sinceHurt = 0;
    return strike(game, fight, run);
  }
  if (shot.stage === "returned") return;

  const { name, move, drop, fall } = attackOf(fight, shot);
  const flight = SHOT.arrives - SHOT.thrown;
  const share = Math.max(0, shot.age - SHOT.thrown) / flight;
  const from = bossAt(fight, run).x - REACH;
  const to = run.player.x + (run.player.w - shot.w) / 2;
  const lowestY = run.groundY - ALTITUDE[move] - shot.h;
  const vx = run.speed + (to - from) / flight;
  shot.x = lerp(from, to, share);
  shot.y = lowestY - drop * (1 - fall(share / FALL_SHARE));

  if (shot.stage === "thrown") {
    const obstacle = run.obstacles.find(({ id }) => id === shot.obstacleId);
    if (obstacle && share < 1) return void Object.assign(obstacle, { x: shot.x, y: shot.y, vx });
    // One that a shield or a fireball has stopped goes back too.
    if (obstacle) game.remove(obstacle);
    const { ducking, grounded, vy } = run.player;
    const isOnCue = move === "duck" ? ducking : !grounded && Math.abs(vy) < PEAK_SPEED;
    sendBack(game, run, shot, isOnCue && obstacle?.hit === false);
  } else if (share > 0) {
    // It is announced at the height at which it will arrive, so that its sound cue is right.
    const box = { x: shot.x, y: lowestY, w: shot.w, h: shot.h };
    const obstacle = game.spawn(run.obstacles, { kind: name, ...box, vx, hit: false });
    game.emit(Spawned, { obstacle, speed: run.speed });
    shot.stage = "thrown";
    shot.obstacleId = obstacle.id;
  }
}

function sendBack(game: Game, run: Runner, shot: Shot, perfect: boolean): void {
  shot.stage = "returned";
  shot.returnedAt = shot.age;
  shot.perfect = perfect;
  if (perfect) run.bonus += PERFECT_POINTS;
  game.play(kick, { pitch: perfect ? 1.5 : 1 });
  game.emit(ShotReturned, { perfect });
}

export function strike(game: Game, fight: Fight, run: Runner): void {
  const { x, y } = bossAt(fight, run);
  game.burst(sparks, x + REACH * (game.random() - 0.5), y);
  game.play(thump);
  game.shake(3);
}
