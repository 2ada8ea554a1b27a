/** A mod may set any number that it can reach to zero, or below. Nothing may divide by it. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { definePlugin } from "dino";
import { createFrame, plainView } from "../../core/frame/frame.ts";
import { orderPlugins } from "../../core/kernel/order.ts";
import { startRun } from "../../core/run.ts";
import { mashButtons } from "../../site/checks/inside/inputs.ts";
import { EXAMPLES, GAMES, loadPlugin } from "../../plugins/mod.ts";

const TICKS = 300;
const VIEWS = [plainView(844, 390), plainView(390, 844)];

/** Besides tuning. A `*` is each item of a list. */
const FIELDS = {
  runner: ["speed", "groundY", "player.w", "player.h", "obstacles.*.w", "obstacles.*.h"],
  pong: ["balls.*.vx", "balls.*.vy", "balls.*.w", "balls.*.h", "bats.*.w", "bats.*.h"],
};

/** Zero is an error here, with a message that says so. */
const REFUSED = ["physics.tuning.iterations"];

function assign(node, [key, ...rest], value) {
  if (!rest.length) node[key] = value;
  else for (const child of key === "*" ? node : [node[key]]) assign(child, rest, value);
}

function findBadNumber(value, path) {
  if (typeof value === "number") return Number.isFinite(value) ? undefined : `${path} is ${value}`;
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return;
  for (const key in value) {
    const found = findBadNumber(value[key], `${path}.${key}`);
    if (found) return found;
  }
}

function withNeeds(plugins) {
  const all = new Set(plugins);
  for (const { requires = [] } of all) for (const needed of requires) all.add(needed);
  return orderPlugins([...all]);
}

function pathsIn(plugins) {
  return plugins.flatMap(({ name, tuning = {} }) => {
    const knobs = Object.keys(tuning).filter((key) => typeof tuning[key].default === "number");
    return [...knobs.map((key) => `tuning.${key}`), ...FIELDS[name] ?? []]
      .map((path) => `${name}.${path}`);
  }).filter((path) => !REFUSED.includes(path));
}

function play(plugins, { paths, value, seed = 1, from = 0, tuning = {} }) {
  const meddler = definePlugin({
    name: "meddler",
    requires: plugins.filter(({ cosmetic }) => !cosmetic),
    preUpdate(game) {
      if (game.tick < from) return;
      for (const path of paths) assign(run.states(), path.split("."), value);
    },
  });
  const run = startRun({ plugins: [...plugins, meddler], seed, tuning }, {
    // Physics has no body without a size, and says so.
    onFault: ({ message }) => assert.match(message, /^Cannot make a box: its (width|height) is/),
  });
  const inputs = mashButtons(run.plan, seed);
  const frame = createFrame();
  for (let tick = 1; tick <= TICKS; tick++) {
    run.step(inputs.sample(tick, 0));
    if (tick % 10) continue;
    run.draw(VIEWS[tick / 10 % VIEWS.length], frame);
    const drawn = frame.commands.subarray(0, frame.length);
    const bad = findBadNumber(run.states(), "state") ??
      (drawn.every(Number.isFinite) ? undefined : "the frame has a number that is not finite");
    assert.equal(bad, undefined, `${paths} = ${value}, at tick ${tick}: ${bad}`);
  }
  return run;
}

for (const name of ["runner", "pong", "jointed-dino", "jointed-ninja", ...EXAMPLES]) {
  const own = withNeeds([await loadPlugin(name)]);
  const game = own.find(({ field }) => field)?.name ?? "runner";
  const plugins = withNeeds([...await Promise.all(GAMES[game].map(loadPlugin)), ...own]);
  const paths = pathsIn(plugins);

  Deno.test(`${name} keeps its numbers finite when a mod sets any of them to 0 or less`, async () => {
    for (const path of paths) play(plugins, { paths: [path], value: 0 });
    play(plugins, { paths, value: 0 });
    const cases = fc.record({
      paths: fc.subarray(paths),
      value: fc.constantFrom(0, 0, -1, -500),
      seed: fc.nat(),
      from: fc.nat(TICKS / 2),
      tuning: fc.constantFrom({}, game === "pong" ? { pong: { mode: "computer" } } : {}),
    });
    const options = { seed: 1, numRuns: 25, endOnFailure: true };
    await fc.assert(fc.property(cases, (each) => void play(plugins, each)), options);
  });
}

Deno.test("a runner that stands still earns nothing", async () => {
  const plugins = await Promise.all(GAMES.runner.map(loadPlugin));
  const stops = [["speed"], ["tuning.maxSpeed", "speed"], ["speed", "tuning.gravity"]];
  await fc.assert(
    fc.property(fc.constantFrom(...stops), fc.nat(), (fields, seed) => {
      const paths = fields.map((field) => `runner.${field}`);
      assert.equal(play(plugins, { paths, value: 0, seed }).states().runner.score, 0);
    }),
    { seed: 1, numRuns: 20 },
  );
});

Deno.test("a ball that stands still earns nothing, and costs no life", async () => {
  const paths = ["pong.tuning.maxSpeed"];
  const { score, misses } = play([await loadPlugin("pong")], { paths, value: 0 }).states().pong;
  assert.deepEqual({ score, misses }, { score: 0, misses: 0 });
});
