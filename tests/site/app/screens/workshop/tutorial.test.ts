import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { TUTORIAL_GAME } from "../../../../../site/app/screens/create/templates.ts";
import { openModule } from "../../../../../site/app/screens/workshop/assets/literal.ts";
import { steps } from "../../../../../site/app/screens/workshop/tutorial/steps.ts";
import { ROOT } from "../../../../scratch.ts";

const START = readFileSync(join(ROOT, `plugins/templates/${TUTORIAL_GAME}.ts`), "utf8");
const moduleOf = (source) => openModule({ file: "game.ts", source }, []);
const withRule = (rule) => START.replace("of your own here.\n", `$&${rule}`);

function done(source, facts = {}) {
  const evidence = { start: moduleOf(START), now: moduleOf(source), runs: true, ...facts };
  return steps().filter(({ isDone }) => isDone(evidence)).map(({ title }) => title);
}

Deno.test("each edit completes its own step and no other, once the project runs", () => {
  const edits = {
    "Change a number": START.replace("JUMP = 320", "JUMP = 350"),
    "Change a colour": START.replace("#8fd3f4", "pink"),
    "Draw on the sprite": START.replace("....kkkkk.", "...kkkkkkk"),
    "Paint the map": START.replace(".P.o.M..", ".P.ooM.."),
    "Add a rule": withRule(steps().find(({ code }) => code).code),
  };
  for (const [title, source] of Object.entries(edits)) {
    assert.deepEqual(done(source), [title]);
    assert.deepEqual(done(source, { runs: false }), []);
  }
  assert.deepEqual(done(START, { hasPlayed: true, hasShared: true }), ["Play it", "Share it"]);
});

Deno.test("spaces, comments, a deleted name and a half-typed rule complete nothing", () => {
  const unfinished = [
    'if (tile === "M")',
    'if (tile === "M") hero.vy',
    "// if (tile) hero.vy = 1;",
  ];
  const sources = [START, START.replaceAll("  ", "\t"), "", ...unfinished.map(withRule)];
  for (const source of sources) assert.deepEqual(done(source), []);
});

Deno.test("a step knows its line, and has none once that part is gone", () => {
  const places = steps().map(({ place }) => place).filter((place) => typeof place === "function");
  const lines = places.map((place) => START.split("\n")[place(moduleOf(START)) - 1]);
  assert.deepEqual(lines.map((line) => line.split(" ")[1] ?? ""), [
    "JUMP",
    "SKY",
    "dino",
    "level",
    "",
  ]);
  for (const place of places) assert.equal(place(moduleOf("")), undefined);
});
