import assert from "node:assert/strict";
import { makeLink } from "../../../site/formats/share/mod.ts";
import { BANK, folderWith, mod, PURSE } from "./guests.ts";
import { assertRefused, dino, dinoIn, dinoWith } from "./process.ts";

const linesOf = ({ stdout }) => stdout.trimEnd().split("\n").map((line) => JSON.parse(line));

/** Runs it in the sandbox and out, and gives the output that they must share. */
async function eitherWay(folder, ...args) {
  const [inside, outside] = await Promise.all(
    ["--sandbox", "--no-sandbox"].map((flag) => dinoIn(folder, "sim", flag, ...args)),
  );
  assert.deepEqual(inside, outside);
  return inside;
}

Deno.test("the bot plays built-in plugins to the same hash in the sandbox and out", async () => {
  const result = await eitherWay(undefined, "--bot", "--plugin", "coins", "--ticks", "400");
  assert.equal(linesOf(result)[0].tick, 400);
});

Deno.test("a file brings its imports, and traces, logs and tunes the same either way", async () => {
  using folder = folderWith({ "m/bank.ts": BANK, "m/purse.ts": PURSE, "c.ini": "[purse]\nwage=3" });
  const flags = ["--trace", "--ticks", "3", "--press", "1:jump:2", "--config", "c.ini"];
  const lines = linesOf(await eitherWay(folder.path, "--plugin", "m/bank.ts", ...flags));
  assert.deepEqual(lines[0].events, ["Jumped"]);
  assert.deepEqual(lines[1], { tick: 2, plugin: "bank", log: "coins é 6" });
});

Deno.test("a guest's fault is exit 1 and gives file:line, with its text made harmless", async () => {
  using folder = folderWith({
    "bad.ts": mod("bad", String.raw`update() { throw new Error("\x1b[2J"); }`),
  });
  const { code, stderr } = await eitherWay(folder.path, "--plugin", "bad.ts");
  assert.equal(stderr, 'dino: "bad" failed in update at tick 1 (bad.ts:4): \\u001b[2J\n');
  assert.equal(code, 1);
});

Deno.test("a file is in the sandbox unless told", async () => {
  using folder = folderWith({ "spy.ts": mod("spy", "init: (game) => game.log(typeof Deno)") });
  assert.equal(linesOf(await dinoIn(folder.path, "sim", "--plugin", "spy.ts"))[0].log, "undefined");
});

Deno.test("a guest picks the game that it requires, or that it is", async () => {
  using folder = folderWith({
    "spin.ts": mod("spin").replace("dino/runner", "dino/pong"),
    "golf.ts":
      'export default { name: "golf", field: { w: 9, h: 9 }, state: () => ({ score: 4 }) }',
  });
  const sim = (file) => dinoIn(folder.path, "sim", "--plugin", file, "--ticks", "1", "--trace");
  const [spin, golf] = (await Promise.all(["spin.ts", "golf.ts"].map(sim))).map(linesOf);
  assert.ok(spin[0].state.pong);
  assert.equal(golf[1].score, 4);
});

Deno.test("a link's seed and tuning apply, unless flags say otherwise", async () => {
  const guests = [{ file: "purse.ts", source: PURSE }];
  const link = makeLink({ guests, seed: 5, tuning: { purse: { wage: 7 } } }, "https://a.example/");
  const sim = (...flags) => dino("sim", "--plugin", link, "--no-sandbox", ...flags);
  const [own, five, six] = await Promise.all([sim(), sim("--seed", "5"), sim("--seed", "6")]);
  assert.equal(own.stdout, five.stdout);
  assert.notEqual(own.stdout, six.stdout);
  assert.equal(linesOf(await sim("--ticks", "1", "--trace"))[0].state.purse.coins, 7);
  await assertRefused(["sim", "--plugin", link.slice(0, -9)], /damaged/);
});

Deno.test("a missing file and contrary flags are bad usage", async () => {
  await assertRefused(["sim", "--plugin", "nowhere.ts"], /"nowhere.ts": there is no such file/);
  await assertRefused(["sim", "--sandbox", "--no-sandbox"], /cannot both apply/);
});

Deno.test("locale methods, the console and the clocks give the same either way", async () => {
  const body = String.raw`update(game) {
    game.log((1234567.5).toLocaleString("de"), [1e4, 12345n].toLocaleString("en-US"));
    game.log(new Float64Array([1e4]).toLocaleString("en"), "i".toLocaleUpperCase("tr"));
    const words = ["a", "C", "abc", "", "é", "e\u0301", "🦖", "\uffff", "10", "9"];
    game.log(words.map((a) => words.map((b) => a.localeCompare(b, "en", { numeric: true }))));
    game.log(new Date(65000).toLocaleTimeString("en-GB"), "I".toLocaleLowerCase("tr"));
    console.count(performance.now());
  }`;
  using folder = folderWith({ "locale.ts": mod("locale", body) });
  const lines = linesOf(await eitherWay(folder.path, "--plugin", "locale.ts", "--ticks", "1"));
  assert.deepEqual([lines[0].log, lines[4].log], ["1234567.5 10000,12345", "16: 1"]);
});

Deno.test("a guest's dates are in UTC, whatever the device's time zone", async () => {
  const body = `init(game) {
    game.log(Date.parse("2020-01-01T00:00"), +new Date("Jan 1 2020"), +new Date(2020, 0, 1));
    game.log(Date.parse("2020-01-01T02:00+02:00"), new Date(0).getYear(), new Date(0).setYear(2020));
  }`;
  using folder = folderWith({ "dates.ts": mod("dates", body) });
  const where = { folder: folder.path, env: { TZ: "America/Denver" } };
  const lines = linesOf(await dinoWith(where, "sim", "--plugin", "dates.ts", "--ticks", "1"));
  const newYear = Date.UTC(2020, 0, 1);
  assert.equal(lines[0].log, `${newYear} ${newYear} ${newYear}`);
  assert.equal(lines[1].log, `${newYear} 70 ${newYear}`);
});
