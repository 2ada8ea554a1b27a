/** Makes a jointed hero's plugin, which watches the runner and draws the player as a skeleton. */
import { clamp, cos, definePlugin, type Game, type Pen, type Plugin, sin } from "dino";
import { animate, createAnimator } from "dino/animation";
import { findBody } from "dino/physics";
import runner, { Fell, Hit, Landed, Passed, redraws, type Runner, wornHat } from "dino/runner";
import { bite } from "./clips.ts";
import { beginCrash, type Crash, landingY, seatNear, stepCrash } from "./crash.ts";
import { drawPuff, drawStars, type Puff, PUFF_SECONDS, thud } from "./effects.ts";
import type { Fall } from "./fall.ts";
import { drawFigure, type Figure, type Hero } from "./figure.ts";
import { beginStumble, stepStumble } from "./stumble.ts";

interface HeroState {
  hero: Hero;
  /** Only `draw` knows who has asked for less movement. In a fall, this is what they see. */
  calm: Hero | null;
  stumble: Fall | null;
  crash: Crash | null;
  /** Seconds of biting that it has earned, and will do when it is next running. */
  bite: number;
  dust: Puff[];
}

/** The runner's dino is this wide, until a mod makes it bigger. */
const USUAL_WIDTH = 40;
/** A figure is never smaller, since limbs with no size have no mass to fall with. */
const LEAST_WIDTH = 1;
/** In units/s. A tiny figure's legs would otherwise go round faster than a clip can be played. */
const MAX_PACE = 100_000;
/** Whether a hit was a crash is known only when all the rules have heard it. */
const LAST = { priority: -Infinity };
/** In units/s. */
const LOUDEST_BLOW = 600;
/** With reduced motion, it takes this long to sit down, and keeps still after twice that. */
const SITTING_SECONDS = 0.3;
const LONGEST_FADE_SECONDS = 0.5;
/** The size of a puff of dust. */
const PUFF = { step: 0.6, landing: 1 };

export function defineJointedHero(name: string, figure: Figure): Plugin {
  return definePlugin({
    name,
    description: "Draws the runner's player with bones, and tumbles it in a crash.",
    cosmetic: true,
    requires: [runner],
    adds: [redraws("player")],
    state: (): HeroState => ({
      hero: createAnimator(figure.machine),
      calm: null,
      stumble: null,
      crash: null,
      bite: 0,
      dust: [],
    }),

    init(game, state) {
      const run = game.use(runner);
      const { hero } = state;
      // The skin may be put on at any time, even after the crash.
      if (run.crashed) sit(game, hero, run);
      else follow(game, hero, run, figure);
      snapToPose(hero);

      game.on(Passed, () => state.bite = bite.seconds);
      game.on(Landed, () => {
        for (const side of [-1, 1]) {
          puff(game, state, hero.x + side * run.player.w / 3, PUFF.landing);
        }
      });
      game.on(Hit, ({ obstacle }) => {
        if (state.crash || (state.stumble && !run.crashed)) return;
        state.calm ??= calmCopyOf(hero);
        state.stumble = run.crashed ? null : beginStumble(hero, figure, landingY(game, run));
        if (run.crashed) state.crash = beginCrash(game, run, hero, figure, obstacle);
      }, LAST);
      game.on(Fell, () => {
        if (state.crash || !run.crashed) return;
        state.calm ??= calmCopyOf(hero);
        state.stumble = null;
        state.crash = beginCrash(game, run, hero, figure);
      }, LAST);
    },

    postUpdate(game, state) {
      const run = game.use(runner);
      if (state.crash) tumble(game, state, state.crash, run);
      else if (!run.crashed) play(game, state, run, figure);
      const { hero, calm, dust } = state;
      animate(hero, game.dt);
      if (calm && game.sinceEnd < 2 * SITTING_SECONDS) animate(calm, game.dt);

      if (hero.events.includes("step") && !run.crashed) puff(game, state, hero.x, PUFF.step);
      for (const each of dust) {
        if (!game.over) each.x -= run.speed * game.dt;
        each.age += game.dt / PUFF_SECONDS;
      }
      while (dust[0]?.age >= 1) dust.shift();
    },

    draw: (game, state, pen) => draw(game, state, figure, pen.layer("player")),
  });
}

function scaleOf({ w }: Runner["player"]): number {
  return Math.max(LEAST_WIDTH, w) / USUAL_WIDTH;
}

function follow(game: Game, hero: Hero, { player, speed }: Runner, { stride }: Figure): void {
  const { params } = hero;
  hero.x = player.x + player.w / 2;
  hero.y = player.y + player.h;
  hero.scale = scaleOf(player);
  // Longer legs cover the same ground in fewer strides.
  const pace = clamp(speed / (stride * hero.scale), -MAX_PACE, MAX_PACE);
  params.speed = game.tick && !game.over ? pace : 0;
  params.grounded = player.grounded;
  params.ducking = player.ducking;
  params.rising = player.vy < 0;
}

function play(game: Game, state: HeroState, run: Runner, figure: Figure): void {
  const { hero, calm, stumble } = state;
  follow(game, hero, run, figure);
  if (calm) follow(game, calm, run, figure);
  hero.params.biting = state.bite > 0 && run.player.grounded && !run.player.ducking;
  if (hero.params.biting) state.bite -= game.dt;
  hero.params.startled = !!stumble;
  if (stumble && !stepStumble(stumble, hero, game.dt)) {
    state.stumble = state.calm = hero.overlay = null;
  }
}

function tumble(game: Game, state: HeroState, crash: Crash, run: Runner): void {
  const { hero, calm } = state;
  const blow = stepCrash(crash, hero, run, game.dt);
  Object.assign(hero.params, { speed: 0, biting: false, startled: true, dazed: crash.rising });
  if (calm) sit(game, calm, run, game.sinceEnd);
  if (!blow) return;
  game.play(thud, {
    volume: Math.min(1, blow.speed / LOUDEST_BLOW),
    pitch: 0.8 + game.random() * 0.4,
  });
  if (blow.onGround) puff(game, state, blow.x, PUFF.landing);
}

/** Sinks to the floor beside what it hit, or out of sight down a pit. */
function sit(game: Game, hero: Hero, run: Runner, seconds = Infinity): void {
  const { player } = run;
  const floorY = landingY(game, run);
  const share = Math.min(1, seconds / SITTING_SECONDS);
  const [x, y] = [player.x + player.w / 2, player.y + player.h];
  hero.scale = scaleOf(player);
  hero.x = x + (seatNear(x, hero.scale, run, floorY) - x) * share;
  hero.y = y + (floorY - y) * share;
  Object.assign(hero.params, { speed: 0, dazed: true });
}

function calmCopyOf({ machine, x, y, scale, params }: Hero): Hero {
  const calm = createAnimator(machine, { x, y, scale });
  Object.assign(calm.params, params);
  snapToPose(calm);
  return calm;
}

/** Takes up at once the pose that its parameters ask for, since a still screen has no next tick. */
function snapToPose(hero: Hero): void {
  animate(hero, LONGEST_FADE_SECONDS);
  animate(hero, 0);
}

function puff(game: Game, { dust, hero }: HeroState, x: number, size: number): void {
  const run = game.use(runner);
  const y = game.over ? landingY(game, run) : run.groundY - (run.player.stoodAt ?? 0);
  game.spawn(dust, { x, y, size: size * hero.scale, age: 0 });
}

function draw(game: Game, state: HeroState, figure: Figure, pen: Pen): void {
  const { crash, dust } = state;
  const calm = pen.reducedMotion ? state.calm : null;
  const hero = calm ?? state.hero;
  const { pose, scale } = hero;
  if (!calm) { for (const each of dust) drawPuff(pen, each); }
  drawFigure(pen, hero, figure);

  const worn = wornHat(game);
  const hat = worn ?? figure.hat;
  const fallen = !calm && crash && findBody(crash.world, crash.hat);
  const { x, y, angle } = worn ? onHead(hero, worn.h / 2 + figure.hatHeight) : fallen || pose.hat;
  const { w, h } = hat;
  pen.key("hat").scale(scale).turn(angle).sprite(hat, x - w * scale / 2, y - h * scale / 2);
  if (hero.params.dazed && (calm || !hero.overlay)) {
    drawStars(pen.turn(0), pose.hat.x, pose.hat.y, scale, game.sinceEnd);
  }
}

/** A figure's own hat bounces and comes off, but one that the player has put on keeps to the head. */
function onHead({ pose, scale }: Hero, height: number): { x: number; y: number; angle: number } {
  const { x, y, angle } = pose.head;
  return { x: x + height * scale * sin(angle), y: y - height * scale * cos(angle), angle };
}
