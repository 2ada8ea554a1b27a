/** The manual is true: its `ts` blocks are plugins that do as it says, and its links all lead somewhere. */
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Plugin, skin } from "dino";
import { marked } from "marked";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { createFrame, plainView } from "../core/frame/mod.ts";
import { PALETTE } from "../core/frame/palette.ts";
import { describeFault } from "../core/kernel/mod.ts";
import { startRun } from "../core/run.ts";
import { GAMES, loadPlugin } from "../plugins/mod.ts";
import { CACTI } from "../plugins/runner/kinds.ts";
import { CONTENTS, isWholePlugin } from "../site/manual/page.ts";
import { renderPage } from "../site/manual/render.tsx";
import { buildApiFiles } from "../site/build/api/mod.ts";
import { outline, placeOf } from "../site/build/manual/outline.ts";
import { parsePage } from "../site/build/manual/parse.ts";
import { evaluate, examples, lessons, pages } from "./docs-examples.ts";
import { ROOT, scratch } from "./scratch.ts";
import { typeCheck } from "./type-check.ts";

const TICKS = 400;

/** The example and all that it requires, among the default plugins of its game. */
async function pluginsFor(example: Plugin): Promise<Plugin[]> {
  const needed = new Set([example]);
  for (const { requires = [] } of needed) requires.forEach((plugin) => needed.add(plugin));
  const game = [...needed].find(({ field }) => field)?.name ?? Object.keys(GAMES)[0];
  const defaults = await Promise.all((GAMES[game] ?? []).map(loadPlugin));
  return [...new Set([...defaults, ...needed])];
}

Deno.test("each example in the manual compiles", async () => {
  assert.ok(examples.length > 0);
  using folder = scratch();
  for (const { file, source } of examples) folder.write(file, source);
  const { success, errors } = await typeCheck(
    ...examples.map(({ file }) => join(folder.path, file)),
  );
  assert.ok(success, errors);
});

for (const { file, source } of examples) {
  Deno.test(`the example ${file} plays and draws with no fault`, async () => {
    assert.ok(isWholePlugin(source));
    const example = await evaluate({ file, source });
    const faults: string[] = [];
    const run = startRun({ seed: 1, plugins: await pluginsFor(example) }, {
      onFault: (fault) => faults.push(describeFault(fault)),
    });
    const actions = Object.keys(run.plan.actions).length;
    const frame = createFrame();
    for (let tick = 0; tick < TICKS; tick++) {
      run.draw(plainView(390, 844), frame);
      // A press of each action in turn.
      run.step([tick % 20 < 10 ? 1 << Math.floor(tick / 20) % actions : 0]);
    }
    run.close();
    assert.deepEqual(faults, []);
  });
}

const [JUMP, GLIDE] = [1, 4];

const lessonsCalled = (name: string) =>
  lessons.filter(({ source }) => source.includes(`name: "${name}"`));

/** Starts a lesson with only what it requires, so that all that happens is its own doing. */
async function play(lesson, tuning = {}) {
  const plugin = await evaluate(lesson);
  const run = startRun({ seed: 1, plugins: [...plugin.requires ?? [], plugin], tuning }, {
    onFault: (fault) => assert.fail(describeFault(fault)),
  });
  const frame = createFrame();
  const assets = [];
  const heard = [];
  function step(held = 0) {
    run.step([held]);
    run.draw(plainView(844, 390), frame);
    assets.push(...frame.assets);
    heard.push(...frame.cues.map(({ sound, pitch }) => ({ wave: assets[sound].wave, pitch })));
  }
  function until(reached, held = 0) {
    for (let ticks = 0; !reached(); ticks++) {
      assert.ok(ticks < 3600, `It never came to pass that ${reached}`);
      step(held);
    }
  }
  const { runner, [plugin.name]: state } = run.states();
  /** Jumps, and says how high and for how many ticks. */
  function leap(held = JUMP) {
    const from = run.tick;
    let height = 0;
    step(held);
    until(() => {
      height = Math.max(height, runner.groundY - runner.player.y - runner.player.h);
      return runner.player.grounded;
    }, held);
    step();
    return { height, ticks: run.tick - from };
  }
  return { run, runner, state, heard, step, until, leap };
}

const recipe = (name: string, tuning = {}) => play(lessonsCalled(name)[0], tuning);

Deno.test("rocket boots jump higher, then follow a slider, then roar", async () => {
  const [plain, sliding, roaring] = lessonsCalled("rocket-boots");
  const heightOf = async (...args) => Math.round((await play(...args)).leap().height);
  // The usual 128.4 units, by the square of the boost.
  assert.equal(await heightOf(plain), 185);
  assert.equal(await heightOf(sliding, { "rocket-boots": { boost: 1.5 } }), 289);
  const { leap, heard } = await play(roaring);
  leap();
  assert.deepEqual(heard, [{ wave: "noise", pitch: 1 }]);
});

Deno.test("a beetle pays when it is landed on, and ends the run when it is run into", async () => {
  async function meetBeetle() {
    const game = await recipe("beetles");
    const { runner, until } = game;
    until(() => {
      runner.obstacles = runner.obstacles.filter(({ kind }) => kind === "beetle");
      return runner.obstacles[0]?.x < 130;
    });
    return game;
  }
  const stomp = await meetBeetle();
  Object.assign(stomp.runner.player, { y: 215, vy: 300, grounded: false });
  stomp.until(() => stomp.runner.bonus > 0);
  assert.equal(stomp.runner.bonus, 100);
  assert.ok(stomp.runner.player.vy < 0 && !stomp.run.over);

  const bump = await meetBeetle();
  bump.until(() => bump.run.over);
  assert.equal(bump.runner.obstacles.find(({ hit }) => hit).kind, "beetle");
});

Deno.test("a chilli is in reach, and makes the dino fast and safe for four seconds", async () => {
  const { run, runner, state, step, until } = await recipe("chilli");
  until(() => {
    if (state.peppers.length === 0) runner.obstacles.length = 0;
    return state.peppers[0]?.x < 200;
  });
  until(() => state.heat > 0, JUMP);
  const { speed, scroll } = runner;
  const eaten = run.tick;
  step();
  assert.equal(((runner.scroll - scroll) * 60 / speed).toFixed(2), "1.50");

  let hits = 0;
  until(() => {
    if (run.events.includes("Hit")) hits++;
    return state.heat === 0;
  });
  assert.ok(hits > 0 && !run.over);
  assert.equal(Math.round((run.tick - eaten) / 60), 4);
  until(() => run.over);
});

Deno.test("the umbrella makes a jump last longer, and go no higher", async () => {
  const plain = (await recipe("umbrella")).leap();
  const glided = (await recipe("umbrella")).leap(JUMP | GLIDE);
  assert.equal(Math.round(glided.height), Math.round(plain.height));
  assert.ok(glided.ticks > 3 * plain.ticks);
});

Deno.test("the shop holds the runner still, and sells a helmet that takes a hit", async () => {
  const shop = await evaluate(lessonsCalled("helmet-shop")[0]);
  const saves = { "helmet-shop": { coins: 7 } };
  const run = startRun({ seed: 1, plugins: [...shop.requires, shop], saves });
  const { runner, "helmet-shop": { save } } = run.states();
  const BUY = 4;
  for (const held of [0, BUY, 0]) run.step([held]);
  assert.deepEqual([save, runner.scroll], [{ coins: 4, helmets: 1 }, 0]);
  run.step([JUMP]);
  while (!run.over) run.step([0]);
  assert.deepEqual(save, { coins: 5, helmets: 0 });
  assert.deepEqual(run.summary().lines, ["5 coins in the bank"]);
});

Deno.test("the sweetshop replaces colours that exist, and the tall cactus at its size", async () => {
  const { adds: [{ slot, value }] } = await evaluate(lessonsCalled("sweetshop")[0]);
  assert.equal(slot, skin.slot);
  assert.deepEqual(Object.keys(value.palette).filter((name) => !(name in PALETTE)), []);
  const [lollipop] = value.sprites;
  const { value: cactus } = CACTI.find(({ value }) => value.look.name === lollipop.name);
  assert.deepEqual([lollipop.w, lollipop.h], [cactus.w, cactus.h]);
});

Deno.test("jumps play the Ode to Joy, and a crash the trombone", async () => {
  const { run, runner, heard, leap, until } = await recipe("ode-to-jump");
  for (let jumps = 0; jumps < 4; jumps++) {
    runner.obstacles.length = 0;
    leap();
  }
  const [E, F, G] = [659, 698, 784];
  assert.deepEqual(heard.map(({ pitch }) => Math.round(523.25 * pitch)), [E, E, F, G]);
  until(() => run.over);
  assert.equal(heard.at(-1).wave, "saw");
});

Deno.test("the first game steers, then catches eggs until a miss, then saves the count", async () => {
  const [LEFT, RIGHT] = [1, 2];
  const [steering, ...catching] = lessonsCalled("egg-catch");
  const { state, until } = await play(steering);
  until(() => state.nest.x === 0, LEFT);
  until(() => state.nest.x === 192, RIGHT);

  const saves = [];
  for (const lesson of catching) {
    const { run, state, step, until } = await play(lesson);
    while (state.score < 5 && !run.over) {
      step((state.eggs[0]?.x ?? 0) < state.nest.x + 15 ? LEFT : RIGHT);
    }
    assert.equal(run.over, false);
    until(() => run.over);
    saves.push(state.save && state.save.caught === state.score);
  }
  assert.deepEqual(saves, [undefined, true]);
});

Deno.test("the maze's walls stop the ball, and its gold is collected once", async () => {
  const RIGHT = 2;
  const { state, step } = await recipe("maze");
  for (let tick = 0; tick < 200; tick++) step(RIGHT);
  assert.deepEqual([state.ball.x, state.score, state.map.rows[1]], [176, 2, "#.....#"]);
});

Deno.test("the camera follows the car, and stops at the road's end", async () => {
  const { run, state: { camera, car }, until } = await recipe("road");
  until(() => car.x > 1000, 1);
  assert.ok(camera.x < car.x && car.x + car.w < camera.x + camera.w);
  until(() => run.over, 1);
  assert.equal(camera.x + camera.w, 2000);
});

Deno.test("payday comes after three seconds, a cheer at a pass, and rocks at a landing", async () => {
  const payday = await recipe("payday");
  payday.until(() => (payday.runner.obstacles.length = 0, payday.runner.bonus > 0));
  assert.deepEqual([payday.run.tick, payday.runner.bonus], [180, 50]);

  const cheer = await recipe("cheer");
  cheer.until(() => cheer.runner.obstacles[0]?.x < cheer.runner.player.x + 120);
  assert.equal(cheer.state.drop.ticks, 0);
  cheer.leap();
  assert.equal(cheer.state.drop.ticks, 60);

  const { run, leap } = await recipe("heavyweight");
  leap();
  const { bursts, shakes } = run.services.effects.state;
  assert.ok(bursts.some(({ particles }) => particles.count === 30));
  assert.ok(shakes.some(({ units }) => units === 8));
});

Deno.test("the tower grows with each drop, loses its overhang, and ends at a miss", async () => {
  const { run, state, step, until } = await recipe("tower");
  until(() => state.slider.x > 110);
  step(1);
  const [base, floor] = state.floors;
  assert.equal(state.score, 1);
  assert.ok(floor.w < 70);
  assert.equal(floor.x + floor.w, base.x + base.w);

  until(() => state.slider.x + state.slider.w < floor.x - 5);
  step(1);
  const { over, score, outcome } = run.summary();
  assert.deepEqual([over, score, outcome.headline], [true, 1, "Timber!"]);
});

Deno.test("the pad's recipe moves on a diagonal, and catches a star", async () => {
  const { state, step, until } = await recipe("star-chase");
  const [RIGHT, UP] = [2, 4];
  step(RIGHT | UP);
  assert.deepEqual([state.hero.x, state.hero.y], [22, 108]);
  until(() => state.score === 1, RIGHT);
});

Deno.test("a swipe changes one lane, and misses the first rock", async () => {
  const { run, state, until } = await recipe("lanes");
  until(() => state.score === 1, 1);
  assert.deepEqual([state.lane, run.over], [0, false]);
});

Deno.test("five seconds are counted from the tap on the title", async () => {
  const { run, state, step, until } = await recipe("five-seconds");
  until(() => run.tick === 50);
  step(1);
  until(() => state.ticks === 299);
  step(1);
  assert.deepEqual([run.summary().score, run.summary().lines], [100, ["5.00 seconds"]]);
});

const manual = new Map([
  ...readdirSync(join(ROOT, "site/docs")).filter((name) => name.endsWith(".md")).map((name) => {
    return [name.replace(/\.md$/, ""), readFileSync(join(ROOT, "site/docs", name), "utf8")];
  }),
  ["reference", new Map(await buildApiFiles(ROOT)).get("reference.md")],
]);

function linksOn(page: string): string[] {
  const links = [];
  marked.walkTokens(outline(manual.get(page)).tokens, ({ type, href }) => {
    if (type === "link" && !href.startsWith("https://")) links.push(href);
  });
  return links;
}

Deno.test("each link in the manual leads to a page, and to a heading that is on it", () => {
  const broken = [...manual.keys()].flatMap((from) =>
    linksOn(from).filter((href) => {
      // The app shows a link to a file of the repository as plain text.
      if (href.startsWith("../")) return !existsSync(join(ROOT, "site/docs", href));
      const { page, anchor } = placeOf(href, from) ?? {};
      if (!manual.has(page)) return true;
      return anchor && ![...outline(manual.get(page)).anchors.values()].includes(anchor);
    }).map((href) => `${from}: ${href}`)
  );
  assert.deepEqual(broken, []);
});

Deno.test("each path of the project that a page names exists", () => {
  const named = pages.flatMap(({ text }) =>
    text.match(/(?<=`)(core|plugins|site|static|tests)\/[\w./-]*(?=`)/g) ?? []
  );
  assert.ok(named.length > 0);
  assert.deepEqual(named.filter((path) => !existsSync(join(ROOT, path))), []);
});

Deno.test("the contents list each page once", () => {
  const listed = linksOn(CONTENTS).map((href) => placeOf(href, CONTENTS).page);
  assert.deepEqual([CONTENTS, ...listed].sort(), [...manual.keys()].sort());
});

const html = (markdown: string) =>
  renderToString(renderPage("here", parsePage("here", markdown, (file) => `data:${file}`), {
    link: ({ page, anchor = "" }, label) => h("a", { href: `${page}/${anchor}` }, label),
    offer: () => h("button", null),
  }));

Deno.test("HTML and script links in a page come out as text", () => {
  assert.equal(
    html("<img src=x onerror=go()> [tap](javascript:go()) `a < b && c` & d"),
    "<p>&lt;img src=x onerror=go()> tap <code>a &lt; b &amp;&amp; c</code> &amp; d</p>",
  );
});

Deno.test("a page shows a picture, with its description", () => {
  assert.equal(html("![A chart](a.svg)"), '<p><img src="data:a.svg" alt="A chart"/></p>');
});

Deno.test("headings with the same words get different anchors, as on GitHub", () => {
  const { anchors } = outline("# `dino check FILE|LINK…`\n## State\n## State");
  assert.deepEqual([...anchors.values()], ["dino-check-filelink", "state", "state-1"]);
  assert.equal(html("[a](#state-1)"), '<p><a href="here/state-1">a</a></p>');
});

Deno.test("a whole plugin is offered, and a fragment is not", () => {
  const offers = (markdown: string) => html(markdown).split("<button>").length - 1;
  for (const recipe of manual.get("cookbook").split(/^## /m).slice(1)) {
    // The Workshop opens one file, and this recipe has two.
    assert.equal(offers(recipe), recipe.startsWith("A data file") ? 0 : 1, recipe.split("\n")[0]);
  }
  assert.equal(offers(manual.get("reference")), 0);
  assert.equal(offers('```ts\nexport default definePlugin({ name: "a" });\n```'), 0);
});

Deno.test("a pothole ends the run of a dino that does not jump", async () => {
  const { run, runner, until } = await recipe("potholes");
  until(() => (runner.obstacles.length = 0, run.over));
  assert.ok(runner.crashed && runner.player.y + runner.player.h > runner.groundY);
});

Deno.test("the saucer holds off the cacti until it has been bumped three times", async () => {
  const { runner, state, until, leap } = await recipe("saucer");
  const kinds = new Set();
  while (state.lives) {
    until(() => {
      for (const { kind } of runner.obstacles.splice(0)) kinds.add(kind);
      return state.boss.x < 90;
    });
    leap();
  }
  assert.deepEqual([[...kinds], runner.bonus], [["bomb"], 500]);
  until(() => runner.obstacles[0]?.kind.startsWith("cactus"));
});

Deno.test("the cookbook's contents list each recipe, in order", () => {
  const found = (pattern) => [...manual.get("cookbook").matchAll(pattern)].map((each) => each[1]);
  assert.deepEqual(found(/^- \[(.+?)\]\(#/gm), found(/^## (.+)/gm));
});

Deno.test("the data file's recipe compiles, and pays the prize that is in levels.ts", async () => {
  using folder = scratch();
  const blocks = manual.get("cookbook").matchAll(/^```js\n(\/\/ (\w+\.ts).*?)^```/gms);
  for (const [, source, file] of blocks) folder.write(file, source);
  const path = join(folder.path, "quest.ts");
  const { success, errors } = await typeCheck(path);
  assert.ok(success, errors);

  const quest = (await import(pathToFileURL(path).href)).default;
  const run = startRun({ seed: 1, plugins: [...quest.requires, quest] });
  const { runner, quest: state } = run.states();
  for (let tick = 0; tick < 600; tick++) {
    runner.obstacles.length = 0;
    run.step([0]);
  }
  assert.deepEqual([runner.bonus, state.level], [40, 1]);
});
