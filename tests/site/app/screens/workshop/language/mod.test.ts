/** One file, since loading the compiler costs more than all of these do. */
import assert from "node:assert/strict";
import { CompletionContext } from "@codemirror/autocomplete";
import * as fc from "fast-check";
import { ask } from "../../../../../../site/app/screens/workshop/language/ask.ts";
import { complete } from "../../../../../../site/app/screens/workshop/language/completion.ts";
import {
  diagnose,
  setTypeFindings,
} from "../../../../../../site/app/screens/workshop/language/findings.ts";
import { rename } from "../../../../../../site/app/screens/workshop/language/rename.tsx";
import { readExamples } from "../../../../../examples.ts";
import { ROOT } from "../../../../../scratch.ts";
import { caretOf, hook, open, plugin } from "./draft.ts";

const resultFor = ({ state }) =>
  complete(new CompletionContext(state, state.selection.main.head, true));
const offered = async (marked) =>
  (await resultFor(open(marked)))?.options.map(({ label }) => label) ?? [];

async function accept(marked, label, others?) {
  const view = open(marked, others);
  const { from, options } = await resultFor(view);
  const option = options.find((each) => each.label === label);
  option.apply(view, option, from, view.state.selection.main.head);
  const { doc, selection: { main: { head } } } = view.state;
  return `${doc.sliceString(0, head)}¦${doc.sliceString(head)}`;
}

function askAtCaret(topic, marked, more = {}) {
  const view = open(marked);
  return ask(view.state, topic, { ...caretOf(view), ...more });
}

const OFFERS = [
  ["the game, whatever it is called", hook("g.¦"), "use", "rect"],
  ["input", hook("g.input.player(1).pr¦"), "pressed", "tick"],
  ["a chain of the pen", hook('p.layer("hud").opacity(1).¦'), "text", "tick"],
  ["another plugin's state", hook("g.use(runner).¦"), "player", "count"],
  ["state inside an open bracket", hook("if (g.use(runner).player.¦"), "vy", "speed"],
  ["another plugin's tuning", hook("g.use(runner).tuning.¦"), "gravity", "power"],
  ["a variable", hook("const run = g.use(runner);\nrun.¦\nlet x;"), "obstacles", "tick"],
  ["what was destructured", hook("const { player: d } = g.use(runner); d.¦"), "vy", "speed"],
  ["the keys of a pattern", hook("const { speed, pl¦ } = g.use(runner);"), "player", "speed"],
  ["a loop's element", hook("for (const o of g.use(runner).obstacles) o.¦"), "kind", "push"],
  ["a callback's element", hook("g.use(runner).obstacles.some((o) => o.¦)"), "kind", "push"],
  ["a list", hook("s.rocks.¦"), "filter", "x"],
  ["the plugin's own state", hook("s.¦"), "count", "player"],
  ["nested state", hook("s.aim.¦"), "angle", "count"],
  ["a list's entities", plugin("update(_, { rocks }) { rocks[0].¦ }"), "x", "push"],
  ["the plugin's own tuning", plugin("update: (a, b) => b.tuning.¦"), "power", "gravity"],
  ["a payload", hook("g.on(Hit, (hit) => hit.¦)"), "cancelled", "speed"],
  ["a destructured payload", hook("g.on(Hit, ({ obstacle }) => { obstacle.¦ })"), "kind", "tick"],
  ["a guest's payload", hook("g.on(GemTaken, (gem) => gem.¦)"), "worth", "cancelled"],
  ["a guest's state", hook("g.use(gems).¦"), "taken", "count"],
  ["required actions", hook('g.input.pressed("¦")'), "jump", "left"],
  ["its own actions, in an open string", hook('g.input.held("d¦'), "dash", "left"],
  ["layers", hook('p.layer("¦")'), "hud", "ink"],
  ["colours", hook('p.rect(0, 0, 1, 1, "¦")'), "accent", "hud"],
  ["a sprite's colours", hook('defineSprite({ palette: { k: "¦" } })'), "ink", "hud"],
  ["hooks that are not yet there", plugin("up¦"), "update", "name"],
  ["fields before any letter", plugin("¦"), "title", "requires"],
  ["an action's fields", plugin("actions: { fly: { k¦ } }"), "keys", "min"],
  ["a knob's fields", plugin("tuning: { size: { m¦ } }"), "min", "keys"],
  ["a sound's fields", hook("defineSound({ ¦ })"), "pitch", "pixels"],
  ["an obstacle's fields", plugin("adds: [obstacleKind({ l¦ })]"), "look", "pitch"],
  ["exports", 'import { Hit, J¦ } from "dino/runner";', "Jumped", "Hit"],
  ["paths", 'import x from "¦";', "./gems.ts", "ink"],
  ["names in scope", hook("{ const hidden = 1; } const height = 2; h¦"), "height", "hidden"],
  ["Math", hook("Math.¦"), "floor", "tick"],
  ["an annotated parameter", plugin("") + "function f(brush: Pen) { brush.¦ }", "rect", "tick"],
  ["a guest's actions", hook('g.input.held("¦")'), "dig", "left"],
  ["names to import, in a call", hook("g.on(Jum¦)"), "Jumped", "Game"],
  ["types to import", "function f(game: Ga¦) {}", "Game", "Jumped"],
  ["only public modules", 'import x from "¦";', "dino/runner", "core/plugin"],
];
for (const [what, marked, wanted, unwanted] of OFFERS) {
  Deno.test(`completion knows ${what}`, async () => {
    const labels = await offered(marked);
    assert.ok(labels.includes(wanted) && !labels.includes(unwanted), `Offered: ${labels}`);
  });
}

Deno.test("nothing is offered in comments, in plain text or for what is unknown", async () => {
  for (const body of ["// g.¦", 'g.log("¦")', "const a = b, b = a; a.¦", "const na¦"]) {
    assert.deepEqual(await offered(hook(body)), [], body);
  }
});

Deno.test("a field is written out with its punctuation, and the caret inside", async () => {
  assert.match(await accept(plugin("dr¦"), "draw"), /draw\(game, state, pen\) \{\n {4}¦\n {2}\},/);
  assert.match(await accept(plugin("ti¦"), "title"), /title: "¦",/);
  assert.match(await accept(plugin("ad¦"), "adds"), /adds: \[¦\],/);
});

Deno.test("accepting a name imports it", async () => {
  const runner = 'import runner from "dino/runner";';
  assert.equal(await accept("cla¦", "clamp"), 'import { clamp } from "dino";\nclamp¦');
  assert.equal(
    await accept(`${runner} H¦`, "Hit"),
    'import runner, { Hit } from "dino/runner"; Hit¦',
  );
  assert.equal(
    await accept(`${runner}\ndou¦`, "doubleJump"),
    `${runner}\nimport doubleJump from "dino/double-jump";\ndoubleJump¦`,
  );
  assert.match(await accept(hook("ov¦"), "overlaps"), /type Pen, overlaps \} from "dino"/);
  assert.equal(
    await accept("he¦", "hero", { "art.ts": "export const hero = 1;" }),
    'import { hero } from "./art.ts";\nhero¦',
  );
});

Deno.test("help gives the comment of the name at the caret, or in the list", async () => {
  const docAt = async (marked) => (await askAtCaret("nameHelp", marked))?.doc;
  assert.match(await docAt(hook("p.cir¦cle(1, 2, 3)")), /Fills a circle/);
  assert.match(await docAt(hook("g.use(runner).tuning.gravity¦")), /Range: \d+ to \d+/);
  assert.match(await docAt(hook("g.on(H¦it, () => {})")), /touched the dino/);
  assert.match(await docAt(plugin("in¦it() {}")), /Runs once/);
  assert.equal(await docAt(hook("s.tuning.pow¦er")), "How strong.");
  assert.equal(await docAt(hook("unkn¦own")), undefined);
  const listed = await askAtCaret("suggestionHelp", hook("p.¦"), { label: "circle" });
  assert.match(listed.doc, /Fills a circle/);
  const needs = { name: "Jumped", path: "dino/runner", kind: "value" };
  assert.ok((await askAtCaret("suggestionHelp", "Ju¦", { label: "Jumped", needs })).doc);
});

Deno.test("help has no pages of type text", async () => {
  const names = [
    "run¦ner",
    "definePl¦ugin",
    "g.u¦se",
    "g.o¦n",
    "¦s",
    "¦g",
    "g.use(runner).tun¦ing",
  ];
  for (const name of names) {
    const code = (await askAtCaret("nameHelp", hook(name))).code.join("");
    assert.ok(code.length < 110, code);
  }
});

Deno.test("in a call, help picks out the parameter that is being typed", async () => {
  const { code } = await askAtCaret("callHelp", hook("p.circle(1, ¦)"));
  assert.deepEqual(code.slice(0, 2), ["circle(x, ", "y: number"]);
});

async function checked(source) {
  const view = open(source);
  view.dispatch({ effects: setTypeFindings.of(await ask(view.state, "findings", caretOf(view))) });
  return view;
}

Deno.test("a file that could be imported, and is not, excuses no mistake", async () => {
  // gems.ts has a `taken`, which says nothing of this plugin's `aim`.
  const source = hook("g.log(s.aim.taken);").replace(/^import gems.*\n/m, "");
  assert.match(diagnose(await checked(source))[0].message, /^aim has no "taken"/);
});

Deno.test("a type finding is a warning, whose fix still fits after an edit above it", async () => {
  const view = await checked(hook("p.circel(1, 2, 3)"));
  const [{ actions: [fix], severity }, ...others] = diagnose(view);
  assert.deepEqual([severity, others], ["warning", []]);
  view.dispatch({ changes: { from: 0, insert: "// Hello\n" } });
  fix.apply(view, diagnose(view)[0].from);
  assert.equal(view.state.doc.toString(), `// Hello\n${hook("p.circle(1, 2, 3)")}`);
  assert.deepEqual(diagnose(view), []);
});

Deno.test("a mistake in the text needs no checker, and hides what that says of its line", async () => {
  const source = hook("p.circel（1, 2, 3）");
  for (const view of [open(source), await checked(source)]) {
    const [{ actions: [fix], from }] = diagnose(view);
    assert.ok(diagnose(view).every(({ severity }) => severity === "error"));
    fix.apply(view, from);
    assert.equal(view.state.doc.toString(), hook("p.circel(1, 2, 3)"));
  }
});

async function renamed(marked, name, others = {}) {
  const view = open(marked, others);
  const refusal = await rename(view, caretOf(view).at, name);
  if (refusal) assert.equal(view.state.doc.toString(), marked.replace("¦", ""));
  return refusal ?? view.state.doc.toString();
}

Deno.test("renaming reaches each file of the project, from any use of the name", async () => {
  const others = { "art.ts": "export const hero = 1, all = { hero };" };
  assert.equal(
    await renamed('import { hero } from "./art.ts"; he¦ro; "hero"; // hero', "knight", others),
    'import { knight } from "./art.ts"; knight; "hero"; // hero',
  );
  assert.equal(others["art.ts"], "export const knight = 1, all = { hero: knight };");
  assert.equal(
    await renamed(hook("s.co¦unt++"), "coins"),
    hook("s.coins++").replace("count", "coins"),
  );
  assert.equal(
    await renamed('import runner from "dino/runner"; run¦ner;', "game"),
    'import game from "dino/runner"; game;',
  );
});

Deno.test("a rename that would break the code is refused, with the reason", async () => {
  for (const marked of [hook("p.cir¦cle"), plugin("in¦it() {}"), hook("Gem¦Taken"), "Ma¦th"]) {
    assert.match(await renamed(marked, "other"), /^Only a name that this project made/, marked);
    assert.equal((await askAtCaret("nameHelp", marked)).canRename, false);
  }
  for (const name of ["top speed", "2x", "class", "a, b"]) {
    assert.match(await renamed("const ¦a = 1;", name), /cannot be a name/, name);
  }
  const clashes = [
    "let ¦a = 1, b = 2;",
    "let ¦a = 1; { let b = 2; a++; }",
    "let b = 1; { let ¦a = 2; b++; }",
    "let ¦a = 1; { let b = 2; ({ a }); }",
  ];
  for (const marked of clashes) assert.match(await renamed(marked, "b"), /already in use/, marked);
});

Deno.test("half-typed code never makes a question throw", async () => {
  const examples = readExamples(ROOT).map(({ source }) => source);
  const cuts = [fc.constantFrom(...examples), fc.nat(), fc.nat(40)] as const;
  const survives = fc.asyncProperty(...cuts, async (source, seed, length) => {
    const at = seed % source.length;
    const view = open(`${source.slice(0, at)}¦${source.slice(at + length)}`);
    for (const topic of ["findings", "nameHelp", "callHelp"]) {
      await ask(view.state, topic, caretOf(view));
    }
    assert.ok(((await resultFor(view))?.from ?? 0) <= at);
  });
  await fc.assert(survives, { seed: 1, numRuns: 25 });
});
