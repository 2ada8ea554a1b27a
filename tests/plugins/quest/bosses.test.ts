import assert from "node:assert/strict";
import { BossDefeated, Rewarded } from "dino/quest";
import runner, { Hit, holdObstacles, Spawned, sureToShow } from "dino/runner";
import { createFrame, LAYERS, plainView } from "../../../core/frame/mod.ts";
import * as F from "../../../core/frame/frame.ts";
import { createBot } from "../../../core/replay/mod.ts";
import { startRun } from "../../../core/run.ts";
import { loadPlugin } from "../../../plugins/mod.ts";
import { attackOf, SHOT } from "../../../plugins/quest/bosses-state.ts";
import { DUCK, invincible, JUMP, mod, steady, track, within } from "../runner/track.ts";

const bosses = await loadPlugin("bosses");

const AT_ONCE = { firstBoss: 0, bossGap: 0 };
const MOST_TICKS = 9000;
/** A move begins this many seconds before its shot arrives. */
const LEAD_SECONDS = 0.38;

/** Takes each hit as a shield does. */
const armour = mod({
  name: "armour",
  init: (game) =>
    game.on(Hit, (hit) => {
      hit.cancelled = true;
      game.remove(hit.obstacle);
    }),
});

/** Plays until two bosses are beaten or the run ends, and notes what came when. */
function play({ speed = 430, mods = [], timing = AT_ONCE, press = () => 0, watch = () => {} }) {
  const log = [];
  const notes = mod({
    init(game) {
      Object.assign(game.use(bosses).tuning, timing);
      holdObstacles(game.use(runner));
      game.on(Spawned, ({ obstacle }) => log.push([game.tick, obstacle.kind]));
      game.on(BossDefeated, ({ boss }) => log.push([game.tick, boss]));
      game.on(Rewarded, ({ coins }) => log.push([game.tick, coins]));
    },
  });
  const played = track({ mods: [bosses, notes, ...mods], tuning: speed ? steady(speed) : {} });
  const fight = played.run.states().bosses;
  while (fight.round < 2 && !played.run.over) {
    assert.ok(played.run.tick < MOST_TICKS, "The fights never ended.");
    played.step(press(fight));
    watch(fight, played);
  }
  return { ...played, fight, log };
}

function asSignalled(fight) {
  const shot = fight.shots.find(({ stage }) => stage === "thrown");
  if (!shot || shot.age < SHOT.arrives - LEAD_SECONDS) return 0;
  return attackOf(fight, shot).move === "jump" ? JUMP : DUCK;
}

Deno.test("doing as the marks say beats both bosses at any speed, and each pays once", () => {
  for (const speed of [280, 430, 900]) {
    const { run, log, state } = play({ speed, press: asSignalled });
    assert.ok(!run.over, `It crashed at speed ${speed}.`);
    const won = log.map(([, what]) => what).filter((what) => /crab|owl|\d/.test(what));
    assert.deepEqual(won, ["crab", 50, "owl", 75]);
    assert.ok(state.bonus > 1000, "Each win adds points.");
  }
});

Deno.test("each attack hits a dino that does nothing, and one that ducks is hit only by low ones", () => {
  function hitsWith(input) {
    const kinds = new Set();
    const count = mod({
      name: "count",
      init: (game) => game.on(Hit, ({ obstacle }) => kinds.add(obstacle.kind)),
    });
    play({ mods: [invincible, count], press: () => input });
    return [...kinds];
  }
  assert.deepEqual(hitsWith(0), ["boss-urchin", "boss-star", "boss-egg", "boss-quills"]);
  assert.deepEqual(hitsWith(DUCK), ["boss-urchin", "boss-egg"]);
});

Deno.test("a fight goes the same way for a dino whose shield takes each hit, but earns less", () => {
  const skilled = play({ speed: 0, press: asSignalled });
  const shielded = play({ speed: 0, mods: [armour] });
  assert.deepEqual(shielded.log, skilled.log);
  assert.equal(shielded.state.speed, skilled.state.speed);
  assert.equal(skilled.state.bonus - shielded.state.bonus, 25 * (7 + 8));
});

Deno.test("the bosses come at about 45 s and 100 s, to a clear course, for 15 to 20 s each", () => {
  const fights = [[], []];
  play({
    speed: 0,
    timing: {},
    mods: [invincible],
    watch({ phase, round }, { run, state }) {
      if (phase === "waiting" || phase === "clearing") return;
      fights[round].push(run.tick / 60);
      assert.ok(state.obstacles.every(({ kind, passed }) => passed || !kind.startsWith("cactus")));
    },
  });
  within(fights[0][0], 43, 47);
  within(fights[1][0], 95, 102);
  for (const times of fights) within(times.at(-1) - times[0], 15, 20);
});

Deno.test("all of a fighting boss is in the part of the field that each screen shows", () => {
  for (const speed of [280, 900]) {
    play({
      speed,
      press: asSignalled,
      watch({ phase }, { run, state }) {
        if (phase !== "fighting" || run.tick % 7) return;
        const frame = createFrame();
        run.draw(plainView(390, 844), frame);
        const view = sureToShow(state);
        for (let at = 0; at < frame.length; at += F.STRIDE) {
          const [layer, x, y, w, h] = [F.LAYER, F.X, F.Y, F.W, F.H]
            .map((field) => frame.commands[at + field]);
          if (LAYERS[layer] !== "actors") continue;
          within(x + w, view.x, view.x + view.w);
          within(y, view.y, view.y + view.h - h);
        }
      },
    });
  }
});

Deno.test("the solver, which only avoids crashes, beats both bosses", () => {
  const setup = { seed: 5, plugins: [runner, bosses], tuning: { bosses: AT_ONCE } };
  const run = startRun(setup);
  const bot = createBot(setup);
  while (run.states().bosses.round < 2 && !run.over) run.step(bot.sample(run.tick + 1, 0));
  assert.ok(!run.over);
});
