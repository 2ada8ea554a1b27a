import assert from "node:assert/strict";
import { readLink } from "../../../site/formats/mod.ts";
import { folderWith, mod } from "./guests.ts";
import { dinoIn } from "./process.ts";

const prize = (name) =>
  mod(
    name,
    "update(game) { game.log(prize()); game.use(runner).bonus += prize(); }",
    'import { prize } from "./levels.ts";',
  );
const levels = (points) => `export const prize = () => ${points};\n`;
const TWO = {
  "a/gold.ts": prize("gold"),
  "a/levels.ts": levels(100),
  "b/silver.ts": prize("silver"),
  "b/levels.ts": levels(20),
};

/** Runs it in the sandbox and out, and gives the output that they must share. */
async function simEitherWay(folder, ...args) {
  const sim = (flag) => dinoIn(folder.path, "sim", flag, "--ticks", "3", ...args);
  const [inside, outside] = [await sim("--sandbox"), await sim("--no-sandbox")];
  assert.deepEqual([inside.code, inside.stderr], [outside.code, outside.stderr]);
  if (inside.code === 0) assert.equal(inside.stdout, outside.stdout);
  return inside;
}

Deno.test("two guests each keep their own levels.ts, through a link and a replay", async () => {
  using folder = folderWith(TWO);
  const link = (await dinoIn(folder.path, "share", "a/gold.ts", "b/silver.ts")).stdout.trim();
  assert.match(link, /#dino2/);
  using elsewhere = folderWith({});
  const { stdout } = await simEitherWay(elsewhere, "--plugin", link, "--record", "run.json");
  assert.match(stdout, /"gold","log":"100".*\n.*"silver","log":"20"/);
  assert.equal(JSON.parse(elsewhere.read("run.json")).version, 2);
  const verified = await dinoIn(elsewhere.path, "verify", "run.json");
  assert.equal(verified.code, 0, verified.stderr);
});

Deno.test("a fault in a data file names that file and line, and the guest that it belongs to", async () => {
  const faults = [
    ["\nexport const prize = () => { throw new Error('No.'); };", /"silver" .*update.*levels.ts:2/],
    ["export const prize = 1;\n\nthrow new Error('No.');", /"silver" .*levels.ts:3/],
    ["\n\n\nexport const prize = (;", /"silver" .*levels.ts:4/],
  ];
  for (const [source, expected] of faults) {
    using folder = folderWith({ ...TWO, "b/levels.ts": source });
    const result = await simEitherWay(folder, "--plugin", "a/gold.ts", "--plugin", "b/silver.ts");
    assert.match(result.stderr, expected);
    assert.equal(result.code, 1);
  }
});

Deno.test("a data file that a shell's *.ts takes in goes with its plugin", async () => {
  using folder = folderWith(TWO);
  const files = ["a/gold.ts", "a/levels.ts"];
  assert.deepEqual(readLink((await dinoIn(folder.path, "share", ...files)).stdout).guests, [
    { file: "gold.ts", source: prize("gold"), files: [{ file: "levels.ts", source: levels(100) }] },
  ]);
  const { code, stdout } = await dinoIn(folder.path, "check", "--search", "0", ...files);
  assert.match(stdout, /^gold.ts: ok\..*\n$/);
  assert.equal(code, 0);
});

Deno.test("a guest may have the name of a newer library, and keys that are like newer ones", async () => {
  const body = `model: 1, cave: 2, save: "slot", modal: true, resultLine: 4, titleScreen: "art",
    actions: { wave: { keys: ["KeyW"], pad: 0, swipe: "any" } },
    update(game) { game.log(this.save, this.modal); game.end(); }`;
  const names = ["tiles", "camera", "timers", "easing"];
  using folder = folderWith(
    Object.fromEntries(names.map((name, at) => [`${name}.ts`, mod(name, at === 3 ? body : "")])),
  );
  const flags = names.flatMap((name) => ["--plugin", `${name}.ts`]);
  const { code, stdout, stderr } = await simEitherWay(folder, ...flags);
  assert.deepEqual({ code, stderr }, { code: 0, stderr: "" });
  assert.match(stdout, /"easing","log":"slot true"/);
});

Deno.test("a data file can export names by destructuring a list", async () => {
  using folder = folderWith({
    "a.ts": mod(
      "a",
      "update: (game) => game.log(Object.keys(all).sort().join())",
      'import * as all from "./levels.ts";',
    ),
    "levels.ts": `const none = 0;
      export const [A, , año = [none], ...C] = [1, 2];
      export const { x: [D], E } = { x: [1], E: 2 };
      export const F = [none];`,
  });
  assert.match((await simEitherWay(folder, "--plugin", "a.ts")).stdout, /"A,C,D,E,F,año"/);
});
