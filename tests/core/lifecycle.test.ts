import assert from "node:assert/strict";
import { defineEvent, definePlugin, type Game } from "dino";
import { describeFault } from "../../core/kernel/mod.ts";
import { startRun } from "../../core/run.ts";
import { draw, play, step, table } from "./blank-game.ts";

const PHASES = ["preUpdate", "update", "postUpdate"];
const Rang = defineEvent("Rang");

function boom(): never {
  throw new Error("boom");
}

/** A plugin that logs its name as it starts and stops. */
const noisy = (name: string, more = {}) =>
  definePlugin({
    name,
    init: (game) => game.log(`+${name}`),
    shutdown: (game) => game.log(`-${name}`),
    ...more,
  });

Deno.test("services and plugins pass through the same five hooks, log first up and last down", () => {
  const turns: string[] = [];
  const plugins = [noisy("mod", { requires: [table] }), table];
  const run = startRun({ seed: 1, plugins }, { onTurn: (name, at) => turns.push(`${name}.${at}`) });
  run.step();
  run.close();
  const order = ["log", "time", "events", "assets", "input", "scene", "render", "table", "mod"];
  assert.deepEqual(turns, [
    ...["init", ...PHASES].flatMap((hook) => order.map((name) => `${name}.${hook}`)),
    ...order.toReversed().map((name) => `${name}.shutdown`),
  ]);
});

Deno.test("the tick is 0 in init and 1 in the first step, and lasts 1/60 s", () => {
  const tell = (game: Game) => game.log(game.tick, game.dt * 60, game.field);
  const { run, logs } = play([{ name: "mod", init: tell, preUpdate: tell }]);
  step(run, 2);
  assert.deepEqual(logs, [0, 1, 2].map((tick) => `${tick} 1 {"w":100,"h":100}`));
});

Deno.test("order comes from requires, before and after, then position; shutdown reverses it", () => {
  const a = noisy("a");
  const { run, logs } = play([
    noisy("c", { after: ["b", "absent"] }),
    noisy("b", { requires: [a] }),
    a,
    noisy("e"),
    noisy("d", { before: ["e"] }),
    noisy("f"),
  ]);
  run.close();
  run.close();
  assert.equal(logs.join(""), "+a+b+c+d+e+f-f-e-d-c-b-a");
});

for (
  const [what, plugins, message] of [
    ["a missing plugin", [table, noisy("a", { requires: [noisy("b")] })], /"a".*requires "b"/],
    ["a duplicate name", [table, noisy("a"), noisy("a")], /"a".*two plugins/],
    ["a cycle", [table, noisy("a", { after: ["b"] }), noisy("b", { after: ["a"] })], /a → b → a/],
    ["a bad name", [table, noisy("Big Name")], /"Big Name".*lower-case/],
    ["a second game", [table, noisy("a", { field: table.field })], /"a".*"table"/],
    ["a list with no game", [noisy("a")], /none of the plugins is a game/],
  ] as const
) {
  Deno.test(`${what} is refused by name before anything starts`, () => {
    const turns: string[] = [];
    const watchers = { onTurn: (name: string) => turns.push(name) };
    assert.throws(() => startRun({ seed: 1, plugins }, watchers), message);
    assert.deepEqual(turns, []);
  });
}

for (const failing of ["init", "state"]) {
  Deno.test(`when ${failing} throws, what had started is shut down and no more starts`, () => {
    const { run, logs } = play([
      noisy("a"),
      noisy("b"),
      noisy("c", { [failing]: boom }),
      noisy("d"),
    ]);
    assert.equal(logs.join(""), "+a+b-b-a");
    assert.deepEqual([run.over, run.fault?.plugin, run.fault?.hook], [true, "c", "init"]);
    run.step();
    run.close();
    assert.deepEqual([run.tick, logs.length], [0, 4]);
  });
}

for (const hook of [...PHASES, "draw"]) {
  Deno.test(`a throw in ${hook} ends the run with the plugin, the hook and the line`, () => {
    const { run, logs } = play([noisy("bad", { [hook]: boom })]);
    run.step();
    assert.equal(draw(run).over, true);
    step(run, 3);
    const source = Deno.readTextFileSync(import.meta.filename!).split("\n");
    const line = source.findIndex((text) => text.includes("throw new Error")) + 1;
    const expected = `"bad" failed in ${hook} at tick 1 (lifecycle.test.ts:${line}): boom`;
    assert.equal(describeFault(run.fault!), expected);
    run.close();
    assert.deepEqual([run.tick, logs], [1, ["+bad", "-bad"]]);
  });
}

Deno.test("an error that the engine raises for a plugin points at the plugin's line", () => {
  const { run } = play([{ name: "bad", init: (game) => void game.input.held("jmup") }]);
  assert.match(describeFault(run.fault!), /lifecycle\.test\.ts:\d+.*"jmup".*jump, duck/);
});

Deno.test("a throw in shutdown is reported, and the others still shut down", () => {
  const { run, logs } = play([noisy("a"), noisy("b", { shutdown: boom })]);
  run.close();
  assert.deepEqual([logs.at(-1), run.fault?.hook], ["-a", "shutdown"]);
});

Deno.test("an async hook and a flood of log lines are faults", () => {
  assert.match(play([{ name: "a", init: () => Promise.resolve() }]).run.fault!.message, /async/);
  const flood = (game: Game) => Array(501).fill("x").forEach((text) => game.log(text));
  assert.match(play([{ name: "a", init: flood }]).run.fault!.message, /500 lines/);
});

Deno.test("a cosmetic plugin that throws is switched off with a notice, and the run goes on", () => {
  const { run, logs, faults } = play([noisy("glitter", { cosmetic: true, update: boom })]);
  step(run, 5);
  assert.deepEqual([run.tick, run.over, run.fault], [5, false, undefined]);
  assert.deepEqual(faults.map(({ plugin, cosmetic }) => [plugin, cosmetic]), [["glitter", true]]);
  assert.deepEqual(logs, ["+glitter", "-glitter"]);
});

Deno.test("rules are ordered as if no cosmetic plugin existed, and run before them", () => {
  const glitter = noisy("glitter", { cosmetic: true, after: ["b"], before: ["a"] });
  assert.equal(play([glitter, noisy("a"), noisy("b")]).logs.join(""), "+a+b+glitter");
});

Deno.test("a cosmetic plugin cannot end the run, and rules cannot use or require one", () => {
  const glitter = definePlugin({ name: "glitter", cosmetic: true, update: (game) => game.end() });
  const { run, faults } = play([glitter]);
  run.step();
  assert.deepEqual([run.over, faults.length], [false, 1]);

  const nosy = play([glitter, { name: "nosy", update: (game) => void game.use(glitter) }]).run;
  nosy.step();
  assert.match(nosy.fault!.message, /"glitter".*cosmetic/);
  assert.throws(() => play([glitter, noisy("a", { requires: [glitter] })]), /cosmetic "glitter"/);
});

Deno.test("a cosmetic plugin attaches at any tick, and shifts no id, number or hash", () => {
  const busy = (name: string, cosmetic: boolean) =>
    definePlugin({
      name,
      cosmetic,
      state: () => ({ things: [] }),
      init: (game) => game.on(Rang, () => game.log(name)),
      update(game, { things }) {
        game.spawn(things, { x: game.random(), y: 0, w: 1, h: 1 });
        if (cosmetic) game.emit(Rang);
      },
    });
  const [plain, decorated] = [play([busy("rule", false)]), play([busy("rule", false)])];
  step(plain.run, 5);
  step(decorated.run, 3);
  decorated.run.attach(busy("glitter", true));
  step(decorated.run, 2);
  assert.deepEqual(decorated.run.summary(), plain.run.summary());
  assert.deepEqual(decorated.logs, ["glitter", "glitter"]);
  assert.throws(() => decorated.run.attach(noisy("late")), /"late".*cosmetic/);
});

Deno.test("draw runs any number of times for a tick, from tick 0, and changes nothing", () => {
  const dice = definePlugin({
    name: "dice",
    state: () => ({ roll: 0 }),
    update: (game, state) => state.roll = game.random(),
    draw: (game, _state, pen) => pen.rect(game.random(), 0, 1, 1),
  });
  const [unseen, seen] = [play([dice]).run, play([dice]).run];
  for (let tick = 0; tick < 3; tick++) {
    assert.ok(draw(seen).length > 0);
    assert.deepEqual(draw(seen), draw(seen));
    seen.step();
    unseen.step();
  }
  assert.deepEqual(seen.summary(), unseen.summary());

  const { run } = play([{ name: "bad", draw: (game) => game.emit(Rang) }]);
  draw(run);
  assert.match(run.fault!.message, /emit.*not in draw/);
});

Deno.test("the last tick finishes, then the hash freezes while cosmetics go on for 3 s", () => {
  const { run, logs } = play([
    {
      name: "a",
      preUpdate: (game) => game.end(),
      postUpdate: (game) => game.use(table).score += 1.5,
    },
    { name: "glitter", cosmetic: true, update: (game) => game.log(game.sinceEnd) },
  ]);
  run.step();
  const last = run.summary();
  assert.deepEqual([last.tick, last.over, last.score, draw(run).still], [1, true, 1, false]);
  step(run, 300);
  assert.deepEqual(run.summary(), last);
  assert.deepEqual([logs.length, logs[0], logs[60], logs.at(-1)], [181, "0", "1", "3"]);
  assert.equal(draw(run).still, true);
});
