// Stops the course now and then for a fight. The move that gets past a shot also sends it back.
import { defineParticles, definePlugin, defineSound, type Game } from "dino";
import { BossDefeated, mission, Rewarded } from "dino/quest";
import runner, { holdObstacles, obstacleKind, type Runner, SPAWN_X } from "dino/runner";
import { drawFight, drawShot } from "./bosses-draw.ts";
import { BOSSES } from "./bosses-list.ts";
import { moveShot, strike, windUp } from "./bosses-shots.ts";
import {
  bossAt,
  bossOf,
  type Fight,
  fullHealth,
  isAngry,
  prize,
  SECONDS,
  ShotReturned,
} from "./bosses-state.ts";

/** Seconds from one shot to the next. Each round takes some off, down to the tuning's gap and more. */
const PACE = { calm: 2, angry: 1.3, eachRound: 0.1, overGap: 0.35, least: 0.9 };
/** A win's points count up, since the sky follows the score and must not change all at once. */
const POINTS_PER_TICK = 5;
const BLAST_TICKS = 12;

const roar = defineSound({ wave: "saw", pitch: [110, 147, 104, 156, 98], seconds: 1, vibrate: 80 });
const fanfare = defineSound({ pitch: [523, 659, 784, 1047, 784, 1047, 1047], seconds: 0.9 });
const gold = defineParticles({
  colours: ["accent", "accent", "paper"],
  count: 90,
  seconds: 1.6,
  size: 12,
  speed: 480,
  gravity: 500,
});

const KINDS = BOSSES.flatMap(({ attacks }) => attacks).map((attack) =>
  obstacleKind({
    name: attack.name,
    w: attack.look.w,
    h: attack.look.h * attack.stack,
    weight: 0,
    draw: (game, { x, y }, pen) => drawShot(attack, x, y, game.tick * game.dt, pen),
  })
);

const MISSIONS = [
  mission({ name: "return-5", title: "Send back 5 shots", event: ShotReturned, goal: 5, rank: 2 }),
  mission({ name: "boss-1", title: "Beat a boss", event: BossDefeated, goal: 1, rank: 3 }),
  mission({
    name: "return-perfect",
    title: "Make 12 perfect returns",
    event: ShotReturned,
    count: ({ perfect }) => perfect,
    goal: 12,
    rank: 4,
  }),
  mission({ name: "boss-10", title: "Beat 10 bosses", event: BossDefeated, goal: 10, rank: 6 }),
  mission({
    name: "boss-pair",
    title: "Beat 2 bosses in one run",
    event: BossDefeated,
    goal: 2,
    inOneRun: true,
    rank: 7,
  }),
];

function begin(fight: Fight, phase: Fight["phase"]): void {
  fight.phase = phase;
  fight.seconds = 0;
}

function attack(game: Game, fight: Fight, run: Runner): void {
  fight.untilShot -= game.dt;
  if (fight.untilShot > 0 || fight.shots.length >= fight.health) return;
  windUp(game, fight);
  const pace = (isAngry(fight) ? PACE.angry : PACE.calm) - PACE.eachRound * fight.round;
  fight.untilShot = Math.max(pace, PACE.least, run.tuning.spawnMinGap + PACE.overGap);
}

function reward(game: Game, fight: Fight, run: Runner): void {
  const { x, y } = bossAt(fight, run);
  game.emit(BossDefeated, { boss: bossOf(fight).name });
  game.emit(Rewarded, { coins: prize(fight) });
  game.burst(gold, x, y);
  game.play(fanfare);
  game.shake(8, 0.6);
}

export default definePlugin({
  name: "bosses",
  title: "Bosses",
  description: "Huge foes to beat with jump and duck alone.",
  requires: [runner],
  tuning: {
    firstBoss: {
      title: "First boss",
      default: 42,
      min: 0,
      max: 300,
      step: 1,
      help: "Seconds before the first boss.",
    },
    bossGap: {
      title: "Between bosses",
      default: 34,
      min: 0,
      max: 300,
      step: 1,
      help: "Seconds between bosses.",
    },
  },
  adds: [...KINDS, ...MISSIONS],
  state: (): Fight => ({
    phase: "waiting",
    seconds: 0,
    round: 0,
    untilClear: 0,
    untilShot: 0,
    sinceHurt: 1,
    health: 0,
    shots: [],
  }),
  update(game, fight) {
    const run = game.use(runner);
    fight.seconds += game.dt;
    if (fight.phase === "waiting") {
      if (fight.seconds < (fight.round ? fight.tuning.bossGap : fight.tuning.firstBoss)) return;
      // All that is on its way, pits too, ends at least a gap before the next obstacle would be.
      const gap = run.tuning.spawnMinGap * run.speed;
      fight.untilClear = SPAWN_X + run.course.untilNext - gap - run.player.x;
      begin(fight, "clearing");
    }
    holdObstacles(run);
    fight.sinceHurt += game.dt;

    switch (fight.phase) {
      case "clearing":
        fight.untilClear -= run.speed * game.dt;
        if (fight.untilClear > 0) break;
        fight.health = fullHealth(fight);
        fight.untilShot = 0;
        game.play(roar);
        game.shake(3, SECONDS.entering);
        return begin(fight, "entering");
      case "entering":
        if (fight.seconds >= SECONDS.entering) begin(fight, "fighting");
        break;
      case "fighting":
        attack(game, fight, run);
        for (const shot of fight.shots) moveShot(game, fight, run, shot);
        if (fight.health) break;
        game.play(roar, { pitch: 2 });
        return begin(fight, "beaten");
      case "beaten":
        if (game.tick % BLAST_TICKS === 0) strike(game, fight, run);
        if (fight.seconds < SECONDS.beaten) break;
        reward(game, fight, run);
        return begin(fight, "leaving");
      case "leaving":
        run.bonus += POINTS_PER_TICK;
        if (fight.seconds < SECONDS.leaving) break;
        fight.round++;
        begin(fight, "waiting");
    }
  },
  draw: (game, fight, pen) => drawFight(game, fight, game.use(runner), pen),
});
