import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ChangeSet, Text } from "@codemirror/state";
import * as fc from "fast-check";
import { filesOf } from "../../../../core/guest.ts";
import { filesUnder } from "../../../../site/build/folder.ts";
import { readRemixableSources } from "../../../../site/build/sources.ts";
import { findTextMistakes } from "../../../../site/checks/source/mod.ts";
import { questProjectIn } from "../../../../site/session/mod.ts";
import { ROOT } from "../../../scratch.ts";
import { bare, checker, findingsIn, hook, plugin } from "./checker.ts";

const named = (fields: string) => bare(`name: "test",\n  ${fields}`);
const messages = (...given) => findingsIn(...given).map(({ message }) => message);

/** The source, the text that is marked, the message, and what the fix writes if there is one. */
const MISTAKES: [string, string, RegExp, string?][] = [
  [
    hook("player.velocityY = -500;"),
    "velocityY",
    /^player has no "velocityY". Did you mean "vy"\?$/,
    "player.vy = -500",
  ],
  [
    hook("tuning.jumpSpeed *= 2;"),
    "jumpSpeed",
    /Did you mean "jumpVelocity"/,
    "tuning.jumpVelocity *= 2",
  ],
  [hook("tuning.luck = 2;"), "luck", /It has gravity, jumpVelocity/],
  [hook("player.jump();"), "jump", /To jump, set its vy/],
  [hook("player.colour = 'red';"), "colour", /It has .*vy, grounded/],
  [
    hook('pen.circle(1, 2, "accent");'),
    'pen.circle(1, 2, "accent")',
    /^The radius is missing. It is pen.circle\(x, y, radius, colour\).$/,
  ],
  [hook("pen.rect(1, 2);"), "pen.rect(1, 2)", /The w and h are missing/],
  [
    hook('pen.text(10, 20, "Hello");'),
    'pen.text(10, 20, "Hello")',
    /wrong order. It is pen.text\(text, x, y, style\)/,
    'pen.text("Hello", 10, 20)',
  ],
  [
    hook("pen.sprite(1, 2, hero);"),
    "pen.sprite(1, 2, hero)",
    /wrong order/,
    "pen.sprite(hero, 1, 2)",
  ],
  [
    hook('pen.sprite("hero", 1, 2);'),
    '"hero"',
    /must be a sprite from defineSprite, not text/,
    "pen.sprite(hero, 1, 2)",
  ],
  [
    hook('pen.text("a", 1, 2, { color: "red" });'),
    "color",
    /Did you mean "colour"/,
    '{ colour: "red" }',
  ],
  [hook('pen.text("a", 1, 2, { align: "middle" });'), '"middle"', /align must be "left", /],
  [hook("game.random(1, 6);"), "1", /one too many.*game.random\(\)/],
  [
    hook('game.on("Jumped", () => {});'),
    '"Jumped"',
    /must be an event, not text. Write Jumped,/,
    "game.on(Jumped, ",
  ],
  [hook('game.on("landed", () => {});'), '"landed"', /Write Landed,/, "{ Jumped, Landed }"],
  [hook('game.on("explode", () => {});'), '"explode"', /defineEvent/],
  [
    hook('game.on(Jumped, game.log("hi"));'),
    'game.log("hi")',
    /must be a function/,
    '() => game.log("hi")',
  ],
  [hook('game.use("runner");'), '"runner"', /must be a plugin, not text/, "    game.use(runner);"],
  [
    hook('game.use("double-jump");'),
    '"double-jump"',
    /Write doubleJump/,
    'import doubleJump from "dino/double-jump";',
  ],
  [
    hook("game.on(Crashed, () => {});"),
    "Crashed",
    /^Crashed is not imported/,
    "import runner, { Jumped, Crashed }",
  ],
  [
    hook("game.on(GemTaken, () => {});"),
    "GemTaken",
    /not imported/,
    'import { GemTaken } from "./gems.ts";',
  ],
  [hook("game.on(Crashd, () => {});"), "Crashd", /Did you mean Crashed/, "{ Jumped, Crashed }"],
  [hook("const p: Pen = pen;"), "Pen", /not imported/, "overlaps, type Pen }"],
  [
    named("update(game, state) { state.coins++; },"),
    "coins",
    /state has no "coins". Give it a first value/,
    "state: () => ({ coins: 0 }),\n  update",
  ],
  [
    named("draw(game, state, pen) { pen.text(state.coins, 1, 2); },"),
    "coins",
    /state: \(\) => \(\{ coins: 0 \}\)/,
  ],
  [hook("state.shots.push(1);"), "shots", /first value/, "aim: { angle: 0 }, shots: [] }"],
  [
    bare('name: "My Mod",'),
    '"My Mod"',
    /lower-case words and hyphens/,
    'name: "my-mod",\n  title: "My Mod",',
  ],
  [bare('name: "łódźRun",'), '"łódźRun"', /such as "lodz-run"/, 'name: "lodz-run",'],
  [bare('name: "跳",'), '"跳"', /such as "my-mod"/],
  [bare('title: "A",'), "{", /A plugin needs name/],
  [
    named("requires: runner,\n  state: () => ({ n: 0 }),\n  update(g, s) { s.n++; },"),
    "runner",
    /requires must be a list/,
    "requires: [runner]",
  ],
  [named('requires: ["runner"],'), '"runner"', /must be a plugin/, "requires: [runner]"],
  [named('requires: "runner",'), '"runner"', /must be a list/, "requires: [runner]"],
  [
    named("tuning: { boost: 1.2 },\n  update(g, s) { g.log(s.tuning.boost * 2); },"),
    "1.2",
    /needs a range/,
    "boost: { default: 1.2, min: 0, max: 2.4 }",
  ],
  [
    named("requires: [runner],\n  tuning: { gravity: 900 },"),
    "900",
    /game.use\(runner\).tuning.gravity = 900 in init/,
  ],
  [named("tuning: { boost: { default: 1 } },"), "{ default: 1 }", /boost needs min and max/],
  [
    named("save: () => ({ best: 0 }),\n  cosmetic: 'true',\n  update(g, s) { s.save.best++; },"),
    "'true'",
    /true or false/,
    "cosmetic: true",
  ],
  [
    named("state: { n: 0 },\n  update(g, s) { s.n++; },"),
    "{ n: 0 }",
    /must be a function/,
    "state: () => ({ n: 0 })",
  ],
  [
    named("state: () => { n: 0 },\n  update(g, s) { s.n++; },"),
    "{ n: 0 }",
    /round brackets/,
    "state: () => ({ n: 0 })",
  ],
  [plugin("resultLine: (state) => state.count,"), "resultLine", /must return text, not a number/],
  [
    plugin("draw(pen) { pen.rect(1, 2, 3, 4); },"),
    "pen",
    /by their order/,
    "draw(game, state, pen)",
  ],
  [
    plugin("update(game) { state.count++; },"),
    "state",
    /Start the hook with/,
    "update(game, state)",
  ],
  [plugin("update(game, state) { pen.rect(1, 2, 3, 4); },"), "pen", /Only draw has a pen/],
  [
    plugin("update(game, state) { player.vy = 0; },"),
    "player",
    /no "player" here/,
    "game.use(runner).player.vy",
  ],
  [plugin("render() {},"), "render", /no hook "render"/, "draw() {}"],
  [plugin("onJump() {},"), "onJump", /no hook "onJump". Try .*init/],
  [hook("count++;"), "count", /Write state.count/, "state.count++"],
  [hook("runner.speed = 1;"), "speed", /the plugin itself/, "game.use(runner).speed"],
  [
    hook("runner.tuning.gravity = 1;"),
    "runner",
    /the plugin itself/,
    "game.use(runner).tuning.gravity",
  ],
  [hook("game.log(game.score);"), "score", /For runner's/, "game.use(runner).score"],
  [hook('game.pressed("jump");'), "pressed", /input.pressed/, "game.input.pressed"],
  [hook("game.log(game.width);"), "width", /field.w/, "game.field.w"],
  [hook("game.log(state.power);"), "power", /tuning.power/, "state.tuning.power"],
  [hook('game.input.pressed("space");'), '"space"', /Use .*"dash".*, or add it/],
  [hook('player.vy = "fast";'), '"fast"', /vy must be a number, not text/],
  [
    hook("if (player.grounded()) game.end();"),
    "grounded",
    /not a function/,
    "if (player.grounded) ",
  ],
  [hook("if (state.count = 3) game.end();"), "=", /To compare/, "state.count === 3"],
  [hook("game.end;"), "game.end", /Call it/, "game.end();"],
  [hook("state.count = Math.random * 5;"), "Math.random", /Call it/, "Math.random() * 5"],
  [hook("if (game.input.pressed) game.end();"), "game.input.pressed", /pressed\(action\)/],
  [hook("if (state.rocks > 3) game.end();"), "state.rocks", /add .length/],
  [hook('if (state.tuning.size === "smal") game.end();'), "smal", /is never "smal"/, '=== "small"'],
  [hook("game.over = true;"), "over", /call game.end\(\)/],
  [hook("const n = 1; n++;"), "n", /is a const/, "let n = 1"],
  [
    hook("overlaps(player, { x: 1, y: 1, width: 2, h: 2 });"),
    "width",
    /Did you mean "w"/,
    "y: 1, w: 2",
  ],
  [hook("setTimeout(() => {}, 5);"), "setTimeout", /A plugin has no setTimeout. Keep after/],
  [hook("new Intl.NumberFormat();"), "Intl", /A plugin has no Intl/],
  [hook("game.log(floor(1.5));"), "floor", /Math.floor/, "Math.floor(1.5)"],
  [
    hook('defineSound({ pitch: 440, wave: "sqare" });'),
    "sqare",
    /Did you mean "square"/,
    '"square"',
  ],
  [
    'import { runner } from "dino/runner";',
    "runner",
    /Write: import runner from/,
    'import runner from "dino/runner";',
  ],
  [
    'import { definePlugin, Jumped } from "dino";',
    "Jumped",
    /"dino" has no "Jumped"/,
    '{ definePlugin } from "dino";\nimport { Jumped } from "dino/runner";',
  ],
  ['import definePlugin from "dino";', "definePlugin", /no default export/, "{ definePlugin }"],
  ['import kaboom from "kaboom";', '"kaboom"', /A plugin can import/],

  // Misspellings.
  [plugin("udpate() {}"), "udpate", /no hook "udpate". Did you mean "update"/, "update() {}"],
  [plugin('titel: "A"'), "titel", /no field "titel"/, 'title: "A"'],
  [hook('game.input.pressed("jmup")'), "jmup", /no action "jmup"/, '"jump"'],
  [named('update(g) { g.input.held("jmup"); }'), "jmup", /no action "jmup"/, '"jump"'],
  [hook('pen.layer("actor")'), "actor", /Did you mean "actors"/, '"actors"'],
  ['import { definePlugn } from "dino";', "definePlugn", /"dino" has no/, "definePlugin"],
  ['import runner from "dino/runer";', "dino/runer", /no module/, '"dino/runner"'],
  ['import gems from "./gemz.ts";', "./gemz.ts", /no module/, '"./gems.ts"'],
  [hook("pen.circel(1, 2, 3)"), "circel", /Did you mean "circle"/, "pen.circle("],
  [hook("pen.beginPath()"), "beginPath", /pen has no "beginPath". It has entity, sprite/],
  [hook("game.use(runner).tuning.gravty = 1"), "gravty", /"gravity"/, ".tuning.gravity = 1"],
  [hook("game.use(runner).gravity = 1"), "gravity", /"tuning.gravity"/, ".tuning.gravity = 1"],
  [hook("state.cuont++"), "cuont", /Did you mean "count"/, "state.count++"],
  [hook("state.cuont = 0"), "cuont", /Did you mean "count"/, "state.count = 0"],
  [hook("game.log(state.rocks.lenght)"), "lenght", /"length"/, "rocks.length"],
  [hook("const { obstacels } = game.use(runner);"), "obstacels", /"obstacles"/, "{ obstacles }"],
  [hook("const { sped } = game.use(runner); game.log(sped);"), "sped", /"speed/, "{ speed: sped }"],

  // Types that the author wrote are held to.
  [
    'const lives: number = "three";',
    "lives",
    /^This must be of type 'number', and is of type 'string'.$/,
  ],
  ["Symbol.dispose;", "dispose", /^Symbol has no "dispose"\.$/],
  ['function f(n: number) {}\nf("a");', '"a"', /must be of type 'number'/],
  ["function f(a: number, b: number) {}\nf(1);", "f(1)", /too few values. It is f\(a, b\)/],
  [
    "interface Rock { x: number; y: number }\nconst rocks: Rock[] = [];\nrocks.push({ x: 1 });",
    "{ x: 1 }",
    /'Rock'/,
  ],
  ['function f(): number { return "a"; }', 'return "a";', /must be of type 'number'/],
];

for (const [source, marked, message, written] of MISTAKES) {
  Deno.test(`${marked} is told ${message.source}`, () => {
    const findings = findingsIn(source);
    assert.deepEqual(
      findings.map(({ from, to }) => source.slice(from, to)),
      [marked],
      messages(source).join(),
    );
    const [{ fix, message: said }] = findings;
    assert.match(said, message);
    assert.ok(said.length < 200, said);
    assert.equal(!!fix, !!written, said);
    if (!fix) return;
    const fixed = ChangeSet.of(fix.changes, source.length).apply(Text.of(source.split("\n")))
      .toString();
    assert.ok(fixed.includes(written), fixed);
    assert.deepEqual(messages(fixed), []);
  });
}

Deno.test("each mistake in a definition is on its own line", () => {
  const source = bare(
    'name: "My Mod",\n  requires: runner,\n  tuning: { boost: 1.2 },\n  udpate() {},',
  );
  const lines = findingsIn(source).map(({ from }) => source.slice(0, from).split("\n").length);
  assert.deepEqual(lines, [5, 6, 7, 8]);
});

const CORRECT = [
  'pen.rect(0, 0, 1, 1, "pink")',
  "state.counts = []; state.counts.push(1)",
  "for (const rock of state.rocks) rock.vx++",
  "pen.entity({ id: 1, x: 0, y: 0, z: 0, w: 1, h: 1 }, 'ink')",
  "[1].forEach((game) => game.toFixed())",
  "function f(game) { return game.tock; }",
  "game.hasOwnProperty('tick')",
  'game.input.held("left")',
  "player.jumpsLeft = 2; if (player.jumpsLeft > 0) player.jumpsLeft--",
  'state.count += game.input.held("jump") - game.input.held("duck")',
  'for (const [x, colour] of [[1, "red"], [2, "blue"]]) pen.rect(x, 0, 1, 1, colour)',
  'const style = { align: "right", size: 2 }; pen.text("a", 1, 2, style)',
  "const box = [1, 2, 3, 4]; pen.rect(...box)",
  "const seen = new Set(); seen.add(player); for (const each of seen) pen.circle(each.x, each.y, each.r * 2)",
  "for (const [name, item] of Object.entries(state.rocks[0])) pen.text(name + item.n, item.x, 1)",
  "let best = 0; best = 'none'; pen.text(best.toUpperCase(), 1, 2)",
  "let hit = false; for (const rock of state.rocks) hit = rock; if (hit) game.remove(hit), game.log(hit.x)",
  "state.rocks.sort((a, b) => a.x > b.x); game.log(parseInt(1.5), isNaN('a'), new Date() - new Date())",
  "const box = { x: 1, y: 2 }; box.w = 3; box.h = 4; overlaps(player, box)",
  "const things = [{ x: 1 }]; things.push({ x: 2, big: true }); game.log(things[1].big)",
  "const things = [{ x: 1 }]; game.remove(game.spawn(things, { x: 2, big: true }))",
  "if (typeof window !== 'undefined') window.alert(1)",
  "const mode = 'easy'; if (mode === 'hard') game.end()",
  "function add(a, b = 1) { return a + b; } add(); add(1, 'b'); add(1, 2, 3)",
  "function Rock(x) { this.x = x; } Rock.prototype.go = function () {}; new Rock(1).go()",
  "game.log(game.input.pointer.x, state.rocks.find((rock) => rock.big).x)",
  "Object.assign(state, { lives: 3 }); state.lives--",
  "try { JSON.parse('a'); } catch (error) { console.error(error.message); }",
  "function make({ x, y } = {}, options = {}) { return x + y + options.size; } make({ x: 1 }, { size: 2 })",
  "const total = [1, 2].reduce((sum, n) => ({ ...sum, [n]: 1 }), {}); game.log(total.a, total[1])",
];

Deno.test("unusual but correct code is not marked", () => {
  assert.deepEqual(
    CORRECT.flatMap((body) => messages(hook(body)).map((said) => `${body}: ${said}`)),
    [],
  );
});

const BEGINNER = `
import { defineEvent, definePlugin, overlaps } from "dino";
import runner, { Jumped } from "dino/runner";
import { LEVELS, spread } from "./levels";

const Scored = defineEvent("Scored");
class Spark {
  constructor(x, y) { this.x = x; this.y = y; }
  move(by) { this.x += by || 1; this.age = (this.age ?? 0) + 1; }
}
function addRock(game, state, big) {
  const rock = game.spawn(state.rocks, { x: 800, y: 0, w: 9, h: 9 });
  if (big) rock.w *= 2;
}
export default definePlugin({
  name: "beginner",
  requires: [runner],
  state: () => ({ rocks: [], names: [], grid: [[]], owned: {}, target: null, boss: undefined, mode: "menu", hero: { x: 0, y: 0 } }),
  save: () => ({ scores: [], last: null }),
  init(game, state) {
    state.lives = 3;
    state.hero.hat = true;
    game.on(Jumped, () => game.emit(Scored, { points: 5 }));
    game.on(Scored, ({ points }) => state.save.scores.push(points));
    game.on(Scored, (event) => { state.save.last = event; game.shake(event.points); game.shake(event); });
  },
  update(game, state) {
    let nearest = null;
    const gone = [];
    addRock(game, state);
    game.spawn(state.rocks, { x: 1, y: 2, kind: "big", path: [1, 2] });
    for (const rock of state.rocks) {
      if (!nearest || rock.x < nearest.x) nearest = rock;
      if (overlaps(rock, game.use(runner).player)) gone.push(rock), state.lives--;
    }
    gone.forEach(game.remove);
    state.target = nearest;
    state.boss ??= { health: 3 };
    state.boss.health -= spread(1);
    state.names.push("Rex");
    state.grid[0].push(LEVELS[0].name);
    state.owned.hat = true;
    state.owned[state.names[0]] = 1;
    new Spark(1, 2).move();
    if (state.mode === "menu") state.mode = "play";
    if (state.mode === "over" || LEVELS[1].boss) game.end();
  },
  draw(game, state, pen) {
    if (state.target) pen.circle(state.target.x, state.target.y, 4, state.hero.hat && "accent");
    for (const rock of state.rocks) pen.entity(rock, "ink");
    pen.text(state.owned.sword ? state.lives : state.names[0].toUpperCase(), 1, 2);
  },
});`;
const LEVELS = `export const LEVELS = [{ name: "a" }, { name: "b", boss: true }];
export const spread = (by, times) => by * (times || 1);`;

Deno.test("a beginner's JavaScript draws no complaints, whatever its file is called", () => {
  for (const file of ["game.ts", "game.js", "game.mjs", "game.plugin.txt"]) {
    assert.deepEqual(messages(BEGINNER, file, [{ file: "levels.js", source: LEVELS }]), [], file);
    assert.equal(messages(hook("pen.circel(1, 2, 3)"), file).length, 1, file);
  }
});

const readAll = (folder: string) =>
  filesUnder(join(ROOT, folder))
    .map((file) => ({ file, source: readFileSync(join(ROOT, folder, file), "utf8") }));
const examples = Object.entries(readRemixableSources(ROOT))
  .map(([stem, source]) => ({ file: `${stem}.ts`, source }));

Deno.test("no example, and no code in the manual, has a finding", () => {
  const pages = readAll("site/docs");
  const blocks = pages.flatMap(({ file, source }) =>
    [...source.matchAll(/^```ts\n([^]*?)^```/gm)]
      .map(([, source], at) => ({ file: `${file}-${at + 1}.ts`, source }))
  );
  const data = pages.flatMap(({ source }) =>
    [...source.matchAll(/^```js\n(\/\/ (\w+\.ts)[^]*?)^```/gm)].map(([, source, file]) => ({
      file,
      source,
    }))
  );
  assert.ok(examples.length > 10 && blocks.length > 10);
  // Each is a project of its own, so that one's fields do not excuse another's.
  const said = [...examples, ...blocks, ...data].flatMap(({ file, source }) => {
    const imported = [...examples, ...data].filter((each) => source.includes(`"./${each.file}"`));
    const ofText = findTextMistakes({ file, source }).map(({ message }) => message);
    return [...messages(source, file, imported), ...ofText].map((message) => `${file}: ${message}`);
  });
  assert.deepEqual(said, []);
});

Deno.test("no file in a remix of Dino Quest has a finding", () => {
  const files = filesOf(questProjectIn(readRemixableSources(ROOT)));
  const names = files.map(({ file }) => file);
  checker.setFiles(files);
  assert.deepEqual(names.flatMap((file) => checker.findings(file, names)), []);
});

Deno.test("a field is excused by the project's files and their imports, and by no others", () => {
  const reader = hook("game.log(player.shield);");
  const setter = { file: "shield.ts", source: hook("player.shield = true;") };
  function count(source: string, own: string[]): number {
    checker.setFiles([{ file: "a.ts", source }, setter]);
    return checker.findings("a.ts", own).length;
  }
  assert.equal(count(reader, ["a.ts"]), 1);
  assert.equal(count(reader, ["a.ts", "shield.ts"]), 0);
  assert.equal(count(`import "./shield.ts";\n${reader}`, ["a.ts"]), 0);
});

Deno.test("half-typed code never makes the checker throw, or mark what is not there", () => {
  const sources = fc.constantFrom(BEGINNER, ...MISTAKES.map(([source]) => source));
  const survives = fc.property(sources, fc.nat(), fc.nat(12), (whole, seed, length) => {
    const at = seed % whole.length;
    const source = whole.slice(0, at) + whole.slice(at + length);
    for (const { from, to, message, fix } of findingsIn(source)) {
      assert.ok(from <= to && to <= source.length);
      assert.doesNotMatch(message, /undefined\.|\[object/);
      if (fix) ChangeSet.of(fix.changes, source.length);
    }
  });
  fc.assert(survives, { seed: 1, numRuns: 60 });
});

Deno.test("a file is checked afresh when one that it imports changes, comes or goes", () => {
  const main = { file: "main.ts", source: 'import { size } from "./data.ts";' };
  const counts = [[], ["export const size = 1;"], ["export const other = 1;"], []].map(
    (sources) => {
      checker.setFiles([main, ...sources.map((source) => ({ file: "data.ts", source }))]);
      return checker.findings("main.ts").length;
    },
  );
  assert.deepEqual(counts, [1, 0, 1, 1]);
});

Deno.test("a name is taken for a method of the pen only where it is called", () => {
  const art = [{ file: "art.ts", source: "export const sprite = 1;" }];
  const messageFor = (body: string) => messages(hook(body), "draft.ts", art).join();
  assert.match(messageFor("pen.sprite(sprite, 1, 2);"), /^sprite is not imported/);
  assert.match(messageFor("sprite(hero, 1, 2);"), /Write pen\.sprite/);
});
