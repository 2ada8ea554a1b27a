import assert from "node:assert/strict";
import { quote } from "../../core/kernel/fault.ts";
import { MAX_LINE_LENGTH } from "../../core/kernel/log.ts";
import { MANIFEST, NOTE, read } from "../../core/sandbox/host/schemas.ts";
import { checkReceived } from "../../site/formats/share/payload.ts";
import { checkReplay } from "../../site/formats/share/replay-check.ts";

const knobs = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, i) => [`k${i}`, { default: 1, min: 0, max: 2 }]),
  );

Deno.test("a manifest's fault says what is counted and what was expected", () => {
  const long = "k".repeat(65);
  const faults = [
    [{ name: long }, 'Its "name" has 65 characters, and may have at most 64.'],
    [{ name: undefined }, 'Its "name" is missing.'],
    [{ name: "A b" }, 'Its "name" is "A b", and must be lower-case words and hyphens.'],
    [{ tuning: knobs(257) }, 'Its "tuning" has 257 entries, and may have at most 256.'],
    [{ tuning: 3 }, 'Its "tuning" is 3, and must be a set of named fields.'],
    [{ tuning: { a: { default: 1 } } }, 'Its "tuning.a.min" is missing.'],
    [
      { tuning: { [long]: {} } },
      `The name of its "tuning.${long.slice(1)}…" has 65 characters, and may have at most 64.`,
    ],
    [{ title: {} }, 'Its "title" is a set of named fields, and must be text.'],
    [{ cosmetic: [] }, 'Its "cosmetic" is a list, and must be true or false.'],
    [{ after: "runner" }, 'Its "after" is text, and must be a list.'],
    [{ field: { w: 0, h: 1 } }, 'Its "field.w" is 0, and must be at least 1.'],
    [
      { actions: { go: { touch: "x" } } },
      'Its "actions.go.touch" is "x", and must be "button" or "anywhere" or "none".',
    ],
  ];
  for (const [fields, message] of faults) {
    assert.throws(() => read(MANIFEST, { name: "mod", ...fields }), { message });
  }
});

Deno.test("a link's or a replay's fault names the field and what it must be", () => {
  assert.throws(() => checkReceived({ guests: 1 }, "link"), /"guests" is 1, and must be a list/);
  assert.throws(
    () => checkReceived({ guests: [], seed: "x" }, "file"),
    /is text, and must be a number/,
  );
  const replay = JSON.parse(
    Deno.readTextFileSync(new URL("../fixtures/replays/runner-1.json", import.meta.url)),
  );
  const faults = [
    [{ ticks: -1 }, /"ticks" is -1, and must be at least 0/],
    [{ daily: "today" }, /"daily" is other text, and must be a date such as/],
    [
      { inputs: Array(99).fill({ actions: {}, pointer: [] }) },
      /has 99 entries, and may have at most/,
    ],
    [{ inputs: [{ actions: { jump: [2, 1] }, pointer: [] }] }, /not in rising order/],
  ];
  for (const [fields, cause] of faults) {
    assert.throws(() => checkReplay({ ...replay, ...fields }), cause);
  }
});

Deno.test("what comes out of the sandbox is cut between whole characters", () => {
  const [title, author, description] = [63, 61, 497].map((length) => "a".repeat(length));
  assert.deepEqual(
    read(MANIFEST, {
      name: "mod",
      title: `${title}🦖`,
      author: `${author}🇵🇱`,
      description: `${description}👍🏽`,
    }),
    { name: "mod", title, author, description },
  );
  const log = `${`a${"🇵🇱".repeat(MAX_LINE_LENGTH)}`.slice(0, MAX_LINE_LENGTH)}…`;
  assert.match(read(NOTE, { tick: 0, plugin: "mod", log }).log, /^a(🇵🇱)+…$/u);
  assert.match(quote("🦖".repeat(99)), /^"🦖+…$/u);
});
