import assert from "node:assert/strict";
import { join } from "node:path";
import { ROOT, scratch } from "../../scratch.ts";
import { assertRefused, dino } from "./process.ts";

const FIXTURES = join(ROOT, "tests/fixtures/config");

Deno.test("an INI file and its JSON twin both tune the run", async () => {
  const trace = (file) => dino("sim", "--ticks", "1", "--trace", "--config", join(FIXTURES, file));
  const ini = await trace("floaty.ini");
  assert.deepEqual([ini.code, ini.stderr], [0, ""]);
  const { gravity, speedUpPerScore } = JSON.parse(ini.stdout.split("\n")[0]).state.runner.tuning;
  assert.deepEqual([gravity, speedUpPerScore], [1200, 0.14]);
  assert.deepEqual(await trace("floaty.json"), ini);
});

Deno.test("a config that is wrong, missing or huge is one line and exit 2", async () => {
  using folder = scratch();
  folder.write("typo.ini", "maxSpeed = 500\ngravty = 900");
  folder.write("huge.ini", ";".repeat(1e6));
  const refused = (file, why) => assertRefused(["sim", "--config", join(folder.path, file)], why);
  await refused("typo.ini", /typo\.ini: Line 2: .*Did you mean "gravity"/);
  await refused("huge.ini", /too large/);
  await refused("absent.ini", /no such file/);
  await refused(".", /is a folder/);
});

Deno.test("a jump that is too weak is a warning on stderr, and the run still plays", async () => {
  using folder = scratch();
  folder.write("weak.ini", "jumpVelocity = 300");
  const { code, stdout, stderr } = await dino("sim", "--config", join(folder.path, "weak.ini"));
  assert.match(stderr, /^dino: Warning: The jump cannot clear the tallest obstacle.*\n$/);
  assert.deepEqual([code, JSON.parse(stdout).phase], [0, "over"]);
});

Deno.test("an empty config plays with the defaults, and says so", async () => {
  using folder = scratch();
  folder.write("empty.ini", "");
  const { code, stdout, stderr } = await dino("sim", "--config", join(folder.path, "empty.ini"));
  assert.match(stderr, /sets nothing for this run/);
  assert.deepEqual([code, stdout], [0, (await dino("sim")).stdout]);
});
