import assert from "node:assert/strict";
import coins from "dino/coins";
import floor from "dino/floor";
import { RegionEntered } from "dino/quest";
import { Fell, holdObstacles, Spawned } from "dino/runner";
import { createBot } from "../../../core/replay/mod.ts";
import { startRun } from "../../../core/run.ts";
import { loadPlugin } from "../../../plugins/mod.ts";
import { LEAP, PIECES } from "../../../plugins/quest/terrain-pieces.ts";
import terrain from "../../../plugins/quest/terrain.ts";
import { createScene } from "../parallax/scene.ts";
import {
  DUCK,
  emptyCourse,
  invincible,
  JUMP,
  mod,
  steady,
  track,
  within,
} from "../runner/track.ts";

const TERRAIN = [floor, coins, terrain];
const [runner, moonGravity] = await Promise.all(["runner", "moon-gravity"].map(loadPlugin));
const rescued = mod({
  name: "rescued",
  init: (game) => game.on(Fell, (fall) => void (fall.cancelled = true)),
});

/** A run in which one piece, and nothing else, has just been laid. */
function onePiece(piece, speed, mods = []) {
  const played = track({ mods: [emptyCourse, ...TERRAIN, ...mods], tuning: steady(speed) });
  const { terrain: state, floor: lists } = played.run.states();
  const laid = piece === LEAP ? 0 : 1;
  Object.assign(state, { piecesLaid: laid, bag: [PIECES.indexOf(piece)], nextPieceSeconds: 0 });
  while (state.piecesLaid === laid) played.step();
  state.nextPieceSeconds = state.nextRegionSeconds = 1e6;
  const isPast = () =>
    played.height() === 0 &&
    [...lists.pits, ...lists.ledges].every(({ x, w }) => x + w < played.player.x);
  /** Plays to the far side, and gives the names of the events. */
  function cross(play = () => 0) {
    const events = [];
    while (!played.run.over && !isPast()) events.push(...played.step(play()));
    return events;
  }
  return { ...played, terrain: state, cross };
}

Deno.test("a dino that only runs or ducks gets across each piece that asks for no jump", () => {
  const easy = [LEAP, ...PIECES].filter(({ parts }) => parts.every(({ is }) => is !== "takeoff"));
  for (const piece of easy) {
    for (const [speed, held, mods] of [[280, 0], [900, DUCK], [500, 0, [moonGravity]]]) {
      const events = onePiece(piece, speed, mods).cross(() => held);
      assert.ok(!events.includes("Crashed"));
      assert.equal(
        events.filter((name) => name === "Bounced").length,
        piece.parts.filter(({ is }) => is === "springboard").length,
      );
    }
  }
});

Deno.test("a jump at any moment before a springboard still ends on the far side", () => {
  for (let ahead = 0; ahead < 300; ahead += 20) {
    for (const heldTicks of [1, 12]) {
      const { terrain, player, cross } = onePiece(LEAP, 400);
      let ticks = 0;
      const events = cross(() =>
        terrain.springboards[0].x - player.x - player.w < ahead && ticks++ < heldTicks ? JUMP : 0
      );
      assert.ok(events.includes("Bounced") && !events.includes("Crashed"), `from ${ahead}`);
    }
  }
});

Deno.test("a tap 0.15 s early or late for each takeoff gets across each piece", () => {
  for (const piece of PIECES.filter(({ parts }) => parts.some(({ is }) => is === "takeoff"))) {
    for (const speed of [320, 900]) {
      for (const lateSeconds of [-0.15, 0.15]) {
        const { terrain, player, run, cross } = onePiece(piece, speed);
        const due = terrain.takeoffs.map(({ x }) =>
          Math.round(run.tick + 60 * ((x - player.x - player.w / 2) / speed + lateSeconds))
        );
        const events = cross(() => due.includes(run.tick) ? JUMP : 0);
        const where = `piece ${PIECES.indexOf(piece)} at ${speed}, ${lateSeconds} s late`;
        assert.ok(!events.includes("Crashed"), where);
      }
    }
  }
});

/** Runs through everything for some seconds, and lists the regions and the obstacles. */
function survey(seconds, play = () => 0) {
  const [regions, course] = [[], []];
  const { run, step } = track({
    mods: [
      invincible,
      rescued,
      ...TERRAIN,
      mod({
        init(game) {
          game.on(RegionEntered, ({ region }) => regions.push([region, game.tick * game.dt]));
          game.on(Spawned, ({ obstacle }) => course.push({ ...obstacle, id: 0 }), {
            priority: -Infinity,
          });
        },
      }),
    ],
  });
  while (run.tick < seconds * 60) step(play(run.tick));
  return { regions, course };
}

Deno.test("the regions come round on time, each with its own obstacles", () => {
  const { regions, course } = survey(132);
  assert.deepEqual(regions.map(([name]) => name), ["jungle", "glacier", "desert"]);
  within(regions[0][1], 22, 30);
  within(regions[1][1], 66, 75);
  const kinds = new Set(course.map(({ kind }) => kind));
  for (const kind of ["cactus-tall", "totem", "hive", "snowman", "icicles"]) {
    assert.ok(kinds.has(kind), kind);
  }
});

Deno.test("play does not change the course", () => {
  assert.deepEqual(survey(45, (tick) => tick % 37 < 20 ? JUMP : DUCK), survey(45));
});

Deno.test("holding the obstacles holds the terrain too", () => {
  const holder = mod({ update: (game) => holdObstacles(game.use(runner)) });
  const { run, step } = track({ mods: [...TERRAIN, holder] });
  step(0, 30 * 60);
  assert.equal(run.states().terrain.piecesLaid, 0);
});

Deno.test("nothing is laid when the ground stands still or a jump never ends", () => {
  const still = mod({ preUpdate: (game) => void (game.use(runner).speed = 0) });
  const weightless = mod({ init: (game) => void (game.use(runner).tuning.gravity = 0) });
  for (const odd of [still, weightless]) {
    const { run, step, draw } = createScene({ mods: [invincible, ...TERRAIN, odd] });
    step(0, 6 * 60);
    draw();
    assert.ifError(run.fault);
    assert.equal(run.states().terrain.piecesLaid, 0);
  }
});

Deno.test("the solver gets into the jungle", () => {
  const setup = { seed: 5, plugins: [runner, ...TERRAIN] };
  const [run, bot] = [startRun(setup), createBot(setup)];
  while (!run.over && run.tick < 35 * 60) run.step(bot.sample(run.tick + 1, 0));
  assert.deepEqual([run.over, run.states().terrain.level], [false, 1]);
});
