// A mod for Pong. A ball knows who last hit it, so it can win a prize for them.
import { clamp, defineParticles, definePlugin, defineSound, type Entity, type Game } from "dino";
import { lerp, overlaps, type Pen, sin } from "dino";
import { easeBack } from "dino/easing";
import pong, { BallMissed, BatHit } from "dino/pong";
import { advance, after, every, progress, type Timer } from "dino/timers";
import { icons } from "./power-ups-art.ts";

/** Each lasts this many seconds, unless it is used up first. */
const POWERS = {
  big: { words: "BIG BAT!", colour: "leaf", seconds: 10 },
  wall: { words: "WALL!", colour: "hero", seconds: 15 },
  shrink: { words: "SHRINK RAY!", colour: "rival", seconds: 7 },
  fire: { words: "FIREBALL!", colour: "danger", seconds: 8 },
  bonus: { words: "+3 POINTS!", colour: "accent", seconds: 0 },
};
/** What comes up alone, and what does against a rival. */
const DEALT: Power[][] = [["big", "wall", "bonus"], ["big", "wall", "shrink", "fire"]];
const PRIZE = { size: 44, most: 3, everySeconds: 3, drift: 40 };
/** What each does to a bat's width, or to the speed of a return. */
const TIMES = { big: 1.6, shrink: 0.6, fire: 1.45 };
const WALL_DEPTH = 10;

const chime = defineSound({ pitch: [659, 880, 1319], seconds: 0.2, volume: 0.3 });
const crash = defineSound({ wave: "noise", pitch: 700, slide: 0.2, seconds: 0.3, vibrate: 40 });
const confetti = defineParticles({
  colours: ["accent", "danger", "hero", "leaf"],
  count: 36,
  size: 8,
  speed: 260,
});
const rubble = defineParticles({ colours: ["hero", "ink"], count: 40, size: 10, speed: 380 });
const flames = defineParticles({ colours: ["danger", "accent"], count: 4, size: 12, speed: 50 });

type Power = keyof typeof POWERS;
type Prize = Entity & { power: Power; vx: number; arrival: Timer };
type State = ReturnType<typeof start>;
type Side = State["sides"][0];

const start = () => ({
  prizes: Array<Prize>(),
  nextPrize: every(PRIZE.everySeconds),
  /** The ids of the balls that are on fire. */
  burning: Array<number>(),
  collected: 0,
  /** One for each player. `stretch` is what this mod has multiplied their bat's width by. */
  sides: [0, 1].map(() => ({
    powers: Array<{ power: Power; timer: Timer }>(),
    stretch: 1,
    news: { words: "", timer: after(0) },
  })),
});

const has = ({ powers }: Side, wanted: Power) => powers.some(({ power }) => power === wanted);

function drop(side: Side, spent: Power) {
  side.powers = side.powers.filter(({ power }) => power !== spent);
}

function announce(side: Side, words: string) {
  side.news = { words, timer: after(1.4) };
}

function deal(game: Game, { prizes }: State) {
  const dealt = DEALT[game.use(pong).bats.length - 1];
  const power = dealt[Math.floor(game.random() * dealt.length)];
  // Prizes keep to the middle of the court, where neither player has the better chance.
  const x = game.random() * (game.field.w - PRIZE.size);
  const y = (game.field.h - PRIZE.size) / 2 + lerp(-90, 90, game.random());
  const vx = x < game.field.w / 2 ? PRIZE.drift : -PRIZE.drift;
  game.spawn(prizes, { x, y, w: PRIZE.size, h: PRIZE.size, vx, power, arrival: after(0.4) });
}

function collect(game: Game, state: State, prize: Prize, player: number) {
  const { power } = prize;
  const { words, seconds } = POWERS[power];
  const side = state.sides[player];
  drop(side, power);
  if (power === "bonus") game.use(pong).score += 3;
  else side.powers.push({ power, timer: after(seconds) });
  announce(side, words);
  if (power === "shrink") announce(state.sides[1 - player], "SHRUNK!");
  state.collected++;
  game.remove(prize);
  game.burst(confetti, prize.x + prize.w / 2, prize.y + prize.h / 2);
  game.shake(3);
  game.play(chime);
}

export default definePlugin({
  name: "power-ups",
  title: "Power-ups",
  description: "Knock the egg through a prize, and its power is yours.",
  requires: [pong],
  state: start,
  init(game, state) {
    const { sides } = state;
    game.on(BatHit, ({ ball, player }) => {
      // A fireball cools when it is returned, so that speed does not pile up.
      const isHot = has(sides[player], "fire");
      const speedUp = (isHot ? TIMES.fire : 1) / (state.burning.includes(ball.id) ? TIMES.fire : 1);
      ball.vx *= speedUp;
      ball.vy *= speedUp;
      state.burning = state.burning.filter((id) => id !== ball.id);
      if (!isHot) return;
      state.burning.push(ball.id);
      game.shake(4);
    });
    game.on(BallMissed, (miss) => {
      const side = sides[miss.player];
      if (miss.cancelled || !has(side, "wall")) return;
      miss.cancelled = true;
      drop(side, "wall");
      announce(side, "SAVED!");
      game.burst(rubble, miss.ball.x, clamp(miss.ball.y, 0, game.field.h));
      game.shake(9, 0.4);
      game.play(crash);
    });
  },
  update(game, state) {
    const { balls, bats } = game.use(pong);
    if (advance(state.nextPrize) && state.prizes.length < PRIZE.most) deal(game, state);
    for (const prize of state.prizes) {
      advance(prize.arrival);
      prize.x += prize.vx * game.dt;
      if (prize.x < 0 || prize.x + prize.w > game.field.w) prize.vx = -prize.vx;
      // A serve is nobody's, and goes straight through.
      const ball = balls.find((ball) => ball.lastHitBy !== undefined && overlaps(ball, prize));
      if (ball?.lastHitBy !== undefined) collect(game, state, prize, ball.lastHitBy);
    }
    for (const { id, x, y, w, h } of balls) {
      if (state.burning.includes(id)) game.burst(flames, x + w / 2, y + h / 2);
    }

    bats.forEach((bat, player) => {
      const [side, rival] = [state.sides[player], state.sides[1 - player]];
      advance(side.news.timer);
      side.powers = side.powers.filter(({ timer }) => !advance(timer));
      // The width is multiplied, and never set, so other mods can change it too.
      const goal = (has(side, "big") ? TIMES.big : 1) * (has(rival, "shrink") ? TIMES.shrink : 1);
      const stretch = clamp(goal, side.stretch - 0.05, side.stretch + 0.05);
      const growth = bat.w * (stretch / side.stretch - 1);
      bat.x -= growth / 2;
      bat.w += growth;
      side.stretch = stretch;
    });
  },
  draw(game, { prizes, sides }, pen) {
    if (game.over) return;
    for (const prize of prizes) drawPrize(game, prize, pen.layer("actors"));
    game.use(pong).bats.forEach((_bat, player) => drawSide(game, sides[player], player, pen));
  },
  resultLine: ({ collected }) => collected ? `Power-ups ${collected}` : undefined,
});

function drawIcon(power: Power, x: number, y: number, radius: number, pen: Pen) {
  const [icon, scale] = [icons[power], radius / 22];
  pen.circle(x, y, radius, "ink");
  pen.circle(x, y, radius - 2, POWERS[power].colour);
  pen.scale(scale).sprite(icon, x - icon.w * scale / 2, y - icon.h * scale / 2);
}

function drawPrize(game: Game, { id, x, y, w, power, arrival }: Prize, pen: Pen) {
  const radius = Math.max(2, w / 2 * easeBack(progress(arrival)));
  const glow = pen.reducedMotion ? 5 : 5 + 2 * sin(game.tick / 8 + id);
  pen.key(id).opacity(0.6).circle(x + w / 2, y + w / 2, radius + glow, "paper");
  drawIcon(power, x + w / 2, y + w / 2, radius, pen.opacity(1));
}

/** Draws one player's end. A person at the top sits across the table, so theirs is turned round. */
function drawSide(game: Game, side: Side, player: number, pen: Pen) {
  const { w, h } = game.field;
  const turn = player && game.use(pong).tuning.mode === "two-players" ? Math.PI : 0;
  const fromEnd = (units: number) => player ? units : h - units;
  const fromLeft = (units: number) => turn ? w - units : units;

  pen.layer("actors").key();
  for (let x = 0; x < w && has(side, "wall"); x += w / 10) {
    const y = fromEnd(WALL_DEPTH / 2) - WALL_DEPTH / 2;
    pen.rect(x, y, w / 10, WALL_DEPTH, "ink");
    pen.rect(x + 1, y + 2, w / 10 - 2, WALL_DEPTH - 4, POWERS.wall.colour);
  }
  side.powers.forEach(({ power, timer }, place) => {
    const [x, left] = [fromLeft(24 + 34 * place), 28 * (1 - progress(timer))];
    drawIcon(power, x, fromEnd(46), 15, pen.turn(turn));
    pen.rect(x - left / 2, fromEnd(24) - 2, left, 4, "ink");
  });

  const age = progress(side.news.timer);
  if (age === 1) return;
  const y = fromEnd(pen.reducedMotion ? 128 : lerp(100, 128, easeBack(Math.min(1, 4 * age))));
  const style = { size: 21, align: "centre", turn, translate: true } as const;
  // Words lie on the court, so that they never hide the ball.
  pen.layer("ground").key(`news ${player}`).opacity(Math.min(1, 5 * (1 - age)));
  pen.text(side.news.words, w / 2, y - style.size / 2, style);
  pen.opacity(1);
}
