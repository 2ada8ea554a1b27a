import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { CompletionContext } from "@codemirror/autocomplete";
import { complete } from "../../../../../../site/app/screens/workshop/language/complete.ts";
import { findTypos } from "../../../../../../site/app/screens/workshop/language/typos.ts";
import { filesUnder } from "../../../../../../site/build/folder.ts";
import { ROOT } from "../../../../../scratch.ts";
import { hook, open, plugin, project } from "./draft.ts";

const messages = (source) => findTypos(project, open(source).state).map(({ message }) => message);
const readAll = (folder) =>
  filesUnder(join(ROOT, folder)).map((path) => readFileSync(join(ROOT, folder, path), "utf8"));
const examples = readAll("plugins/examples");

const TYPOS = [
  ["hook", plugin("udpate() {}"), "udpate", "update"],
  ["field", plugin('titel: "A"'), "titel", "title"],
  ["action", hook('g.input.pressed("jmup")'), "jmup", "jump"],
  ["layer", hook('p.layer("actor")'), "actor", "actors"],
  ["import", 'import { definePlugn } from "dino";', "definePlugn", "definePlugin"],
  ["path", 'import runner from "dino/runer";', "dino/runer", "dino/runner"],
  ["method", hook("p.circel(1, 2, 3)"), "circel", "circle"],
  ["tuning key", hook("g.use(runner).tuning.gravty = 1"), "gravty", "gravity"],
  ["path to a tuning key", hook("g.use(runner).gravity = 1"), "gravity", "tuning.gravity"],
  ["key of state", hook("s.cuont++"), "cuont", "count"],
  ["key in a pattern", hook("const { palyer } = g.use(runner);"), "palyer", "player"],
];
for (const [what, source, typed, meant] of TYPOS) {
  Deno.test(`a misspelt ${what} is marked, and one tap mends it`, () => {
    const view = open(source);
    const [{ from, to, message, actions }, ...others] = findTypos(project, view.state);
    assert.deepEqual([source.slice(from, to), others], [typed, []]);
    assert.ok(message.endsWith(`Did you mean "${meant}"?`), message);
    actions[0].apply(view, from, to);
    assert.equal(view.state.doc.toString(), source.slice(0, from) + meant + source.slice(to));
    assert.deepEqual(findTypos(project, view.state), []);
  });
}

Deno.test("a method that the pen lacks is marked though nothing is near it", () => {
  assert.deepEqual(messages(hook("p.beginPath()")), ['p has no "beginPath".']);
});

Deno.test("unusual but correct code is not marked", () => {
  const bodies = [
    'p.rect(0, 0, 1, 1, "pink")',
    "s.counts = []; s.counts.push(1)",
    "for (const rock of s.rocks) rock.vx++",
    "p.entity({ id: 1, x: 0, y: 0, z: 0, w: 1, h: 1 }, 'ink')",
    "[1].forEach((g) => g.toFixed())",
    "function f(game) { return game.tock; }",
    "g.hasOwnProperty('tick')",
  ];
  for (const body of bodies) assert.deepEqual(messages(hook(body)), [], body);
});

Deno.test("no example, and no code in the manual, is marked", () => {
  const blocks = readAll("site/docs")
    .flatMap((page) => [...page.matchAll(/^```ts\n([^]*?)^```/gm)].map(([, code]) => code));
  assert.ok(examples.length > 10 && blocks.length > 0);
  assert.deepEqual([...examples, ...blocks].flatMap(messages), []);
});

Deno.test("half-typed code never makes the linter or completion throw", () => {
  const cuts = [fc.constantFrom(...examples), fc.nat(), fc.nat(40)] as const;
  const survives = fc.property(...cuts, (source, seed, length) => {
    const at = seed % source.length;
    const { state } = open(source.slice(0, at) + source.slice(at + length));
    assert.ok(findTypos(project, state).every(({ from, to }) => from < to));
    assert.ok((complete(project, new CompletionContext(state, at, true))?.from ?? 0) <= at);
  });
  fc.assert(survives, { seed: 1, numRuns: 150 });
});
