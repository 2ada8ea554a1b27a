import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { definePlugin } from "dino";
import runner from "dino/runner";
import { ConfigError, MAX_CONFIG_BYTES, readConfig } from "../../../../site/formats/config/mod.ts";

const wind = definePlugin({
  name: "side-wind",
  tuning: {
    maxSpeed: { default: 5, min: -9, max: 2e6 },
    gusts: { default: 1, min: 0, max: 5, step: 1 },
    from: { default: "north-east", choices: ["north-east", "south"] },
  },
});

const read = (text, plugins = [runner], others = []) =>
  readConfig(Buffer.from(text), plugins, others);

function assertRefused(text, message, ...lineUp) {
  assert.throws(() => read(text, ...lineUp), (error) => {
    assert.ok(error instanceof ConfigError);
    assert.match(error.message, message);
    return true;
  });
}

Deno.test("the same tuning is read however it was typed", () => {
  const spellings = [
    "maxSpeed=1200\nspawnMinGap=0.5",
    "\ufeff[ Runner ] ; mine\r\n\tMAX_SPEED : 1200 # it's fast\r\nspawn-min-gap = .5 // s\r\n",
    "max speed\u00a0=\u00a0“1\u202f200”\rSpawn Min Gap = ‘0,5’",
    '# {a}\n"maxSpeed" = 1,200.0 units/s,\nspawnMinGap ＝ 0,500s;\nmaxSpeed = 1.2e3',
    "/* mine */\nmaxSpeed = 1.200,0\nspawnMinGap = +0.5",
    "runner.maxSpeed = 1200\nrunner.spawn_min_gap = 0.5",
    '```json\n{"maxSpeed":1200,"spawnMinGap":0.5}\n```\n',
    '{"maxSpeed":1200,"spawnMinGap":0.5}',
    '// it\'s mine\n{ "Runner": { "max_speed": "1200", /* s */ "spawnMinGap": "0,5", }, }',
    "{ runner: { 'maxSpeed': 1200 }, # it's flat\n “spawnMinGap”: 0,5 }",
    '{ "$schema": "a.json", "_comment": "mine", "maxSpeed": 1200, "spawnMinGap": 0.5 }',
  ];
  for (const text of spellings) {
    assert.deepEqual(read(text), { runner: { maxSpeed: 1200, spawnMinGap: 0.5 } }, text);
  }
});

Deno.test("a file that sets nothing changes nothing", () => {
  for (const text of ["", "; gravity = 1", "[runner]", "{}"]) assert.deepEqual(read(text), {});
});

Deno.test("a preset lies under the file's own values, wherever it is named", () => {
  const { tuning } = runner.presets.gentle;
  assert.deepEqual(read("maxSpeed = 600\nPreset = Gentle"), {
    runner: { ...tuning, maxSpeed: 600 },
  });
  assertRefused("preset = sprnt", /one of classic, .*Did you mean "sprint"\?/);
});

Deno.test("an unknown key or section gets its line and the nearest name", () => {
  assertRefused("\ngravty = 9", /^Line 2: .*"gravty"\. Did you mean "gravity"\?$/);
  assertRefused("SPAWN_MIN_GAPP = 1", /Did you mean "spawnMinGap"/);
  assertRefused("[runer]", /^Line 1: .*Did you mean "runner"/);
  assertRefused('{\n"runer": {}}', /^Line 2: .*Did you mean "runner"/);
  assertRefused("constructor = 1", /There is no key "constructor"/);
});

Deno.test("a bad value gets its line and the allowed range", () => {
  for (const value of ["5", "fast", "", "0x100", "Infinity", "1e999", "12 34", "true", "null"]) {
    assertRefused(`\n\ngravity = ${value}`, /^Line 3: "gravity" .* from 50 to 20000 /);
    assertRefused(`{\n\n"gravity": "${value}"}`, /^Line 3: "gravity" .* from 50 to 20000 /);
  }
  assertRefused("gusts = 1.5", /whole number from 0 to 5/, [wind]);
});

Deno.test("a comma that could be read in two ways is not guessed at", () => {
  assertRefused("gravity = 1,800", /^Line 1: .*Write 1800 or 1\.8\.$/);
  assertRefused('{"gravity": 1,800}', /^Line 1: .*Write 1800 or 1\.8\.$/);
  assert.deepEqual(read("maxSpeed = 1,000,000", [wind]), { "side-wind": { maxSpeed: 1e6 } });
});

Deno.test("duplicates that disagree name both lines", () => {
  assertRefused("gravity = 900\n[runner]\nGravity = 800", /^Line 3: .*800 here, but 900 on line 1/);
  assertRefused('{"gravity": 900,\n"gravity": 800}', /^Line 2: .*on line 1/);
});

Deno.test("a bare key that two plugins have needs a section", () => {
  assertRefused("maxSpeed = 90", /Put it under \[runner\] or \[side-wind\]/, [runner, wind]);
  assert.deepEqual(
    read("gravity = 90\n[Side Wind]\nmaxSpeed = −3\nfrom = North East", [runner, wind]),
    {
      runner: { gravity: 90 },
      "side-wind": { maxSpeed: -3, from: "north-east" },
    },
  );
});

Deno.test("a plugin outside the run has its section checked, and takes no bare key", () => {
  const lineUp = [[runner], [runner, wind]];
  assert.deepEqual(read("maxSpeed = 90\n[side-wind]\ngusts = 2", ...lineUp), {
    runner: { maxSpeed: 90 },
    "side-wind": { gusts: 2 },
  });
  assertRefused("[side-wind]\ngusts = 9", /^Line 2: .*from 0 to 5/, ...lineUp);
  assertRefused("gusts = 2", /not a key of this run\. Put it under \[side-wind\]/, ...lineUp);
});

Deno.test("broken syntax gets its line", () => {
  assertRefused("\n[runner", /^Line 2: Cannot read "\[runner"/);
  assertRefused('{"gravity": 900\n"maxSpeed": 900}', /^Line 2: .*comma is missing/);
  assertRefused('{"gravity": 900', /closing "}" is missing/);
  assertRefused('[{"gravity": 900}]', /no lists/);
});

Deno.test("binary, rich text, oversized and deeply nested files are each refused as such", () => {
  assertRefused("PK\x03\x04", /not plain text/);
  assertRefused("{\\rtf1 gravity = 900}", /not plain text/);
  assert.deepEqual(read(";".repeat(MAX_CONFIG_BYTES)), {});
  assertRefused(";".repeat(MAX_CONFIG_BYTES + 1), /at most 64 KiB/);
  assertRefused('{"a":'.repeat(12_000), /nested too deeply/);
  assertRefused("[".repeat(MAX_CONFIG_BYTES), /no lists/);
});
