import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { definePlugin } from "dino";
import * as fc from "fast-check";
import { ConfigError, readConfig, writeConfig } from "../../../../site/formats/config/mod.ts";
import { resolveTuning } from "../../../../core/kernel/tuning.ts";
import { loadPlugin, PLUGINS } from "../../../../plugins/mod.ts";

const awkward = definePlugin({
  name: "awkward",
  tuning: {
    "a = b": { default: 0, min: -1e30, max: 1e30, help: "Two\nlines = 2" },
    preset: { default: "", choices: ["", "a", "A", "1,800", "; #", '"“ü”', "two  spaces,", "\\"] },
  },
});
const plugins = [...await Promise.all(Object.keys(PLUGINS).map(loadPlugin)), awkward];

function valuesOf({ choices, min, max, step }) {
  if (choices) return fc.constantFrom(...choices);
  if (step === 1) return fc.integer({ min, max });
  // Adding zero turns -0, which is written as 0, into 0.
  return fc.double({ min, max, noNaN: true }).map((value) => value + 0);
}

const someOf = (entries) =>
  fc.record(Object.fromEntries(entries), { requiredKeys: [], noNullPrototype: true });
const tunings = someOf(
  plugins.filter(({ tuning }) => Object.keys(tuning ?? {}).length).map(({ name, tuning }) => [
    name,
    someOf(Object.entries(tuning).map(([key, knob]) => [key, valuesOf(knob)]))
      .filter((values) => Object.keys(values).length > 0),
  ]),
);

Deno.test("what is written reads back exactly, and so does its JSON", () => {
  const roundTrip = fc.property(tunings, (tuning) => {
    assert.deepEqual(readConfig(Buffer.from(writeConfig(plugins, tuning)), plugins), tuning);
    const { awkward: _, ...builtIn } = tuning;
    assert.deepEqual(readConfig(Buffer.from(JSON.stringify(builtIn)), plugins), builtIn);
  });
  fc.assert(roundTrip, { seed: 1, numRuns: 200 });
});

Deno.test("a damaged file gives valid tuning or a one-line ConfigError, and nothing else", () => {
  const files = tunings.chain((tuning) =>
    fc.constantFrom(writeConfig(plugins, tuning), JSON.stringify(tuning, null, 1))
  );
  const mark = fc.constantFrom(...Buffer.from("{}[]\"'\\,.:=;#/*-e09 \n"));
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(3),
    fc.array(fc.oneof(mark, fc.nat(255)), { maxLength: 2 }),
  );
  const outcomes = new Set();
  const survives = fc.property(
    files,
    fc.array(edit, { minLength: 1, maxLength: 4 }),
    (file, edits) => {
      const bytes = [...Buffer.from(file)];
      for (const [at, removed, added] of edits) bytes.splice(at % bytes.length, removed, ...added);
      try {
        const tuning = readConfig(Uint8Array.from(bytes), plugins);
        for (const plugin of plugins) resolveTuning(plugin, tuning[plugin.name]);
        outcomes.add("read");
      } catch (error) {
        if (!(error instanceof ConfigError)) throw error;
        assert.match(error.message, /^(Line \d+: |The file ).*$/);
        outcomes.add("refused");
      }
    },
  );
  fc.assert(survives, { seed: 1, numRuns: 1000 });
  assert.equal(outcomes.size, 2);
});
