import assert from "node:assert/strict";
import * as fc from "fast-check";
import { structuredClone as clone } from "../../../core/sandbox/inside/clone.ts";
import * as ours from "../../../core/sandbox/inside/encoding.ts";
import { guest, play, sandboxTest } from "./harness.ts";

function outcome(work) {
  try {
    return work();
  } catch (error) {
    return error.name;
  }
}

/** Checks that ours gives what this engine's own gives, or fails with the same kind of error. */
function assertStandard(values, use) {
  const same = (value) =>
    assert.deepEqual(outcome(() => use(ours, value)), outcome(() => use(globalThis, value)));
  fc.assert(fc.property(values, same), { seed: 1, numRuns: 500 });
}

Deno.test("base64 and UTF-8 are the standard's, for bad input too", () => {
  const textOf = (...units) => fc.string({ unit: fc.constantFrom(...units) });
  const text = textOf("a", "\n", "\0", "é", "ÿ", "語", "🦖", "\ud800", "\ufeff", "%");
  const edges = [
    0,
    37,
    0x80,
    0x8f,
    0x90,
    0xa0,
    0xbb,
    0xbf,
    0xc0,
    0xc2,
    0xe0,
    0xed,
    0xef,
    0xf0,
    0xf4,
  ];
  const bytes = fc.array(fc.constantFrom(...edges)).map((list) => Uint8Array.from(list));
  assertStandard(fc.oneof(text, textOf("a", "\n", "ÿ", "\0")), ({ btoa }, text) => btoa(text));
  assertStandard(
    fc.oneof(fc.base64String(), textOf(..."Az9+/= -")),
    ({ atob }, text) => atob(text),
  );
  assertStandard(text, ({ TextEncoder }, text) => new TextEncoder().encode(text));
  const encoded = fc.oneof(bytes, text.map((text) => new TextEncoder().encode(text)));
  for (const options of [{}, { fatal: true, ignoreBOM: true }]) {
    assertStandard(
      encoded,
      ({ TextDecoder }, bytes) => new TextDecoder("utf8", options).decode(bytes),
    );
  }
});

Deno.test("structuredClone copies as the standard's does, and keeps what is shared", () => {
  const kinds = { withMap: true, withSet: true, withTypedArray: true, withBigInt: true };
  const values = fc.anything({ ...kinds, withBoxedValues: true, withSparseArray: true });
  const same = (value) => assert.deepEqual(clone(value), structuredClone(value));
  fc.assert(fc.property(values, same), { seed: 1, numRuns: 300 });
  same([
    new Date(5),
    /a/gi,
    new RangeError("far"),
    new (class Dino {
      legs = 2;
    })(),
  ]);

  const ring = { list: [] };
  ring.list.push(ring);
  const copy = clone(ring);
  assert.ok(copy !== ring && copy.list[0] === copy);
  assert.throws(() => clone({ jump() {} }), /cannot copy a function/);
});

sandboxTest("a guest has the harmless globals, and they are frozen", async (sandbox) => {
  const body = `update(game) {
    const copy = structuredClone({ constructor: new Map([[1, new Date(7)]]) });
    queueMicrotask(() => console.log("later"));
    console.log(+copy.constructor.get(1), atob(btoa("é")), performance.now() === Date.now());
    console.log(new TextDecoder().decode(new TextEncoder().encode("🦖")));
    console.log([structuredClone, TextDecoder.prototype, performance, console].every(Object.isFrozen));
  }`;
  const { logs } = await play(sandbox, [guest("modern", body)], 1);
  assert.deepEqual(logs, ["7 é true", "🦖", "true", "later"]);
});

sandboxTest("the console counts, asserts and times by the tick", async (sandbox) => {
  const body = `init() { console.time(); console.assert(true); console.assert(false, "why"); },
    update(game) { console.count("ticks"); if (game.tick === 3) console.timeEnd(); }`;
  const { logs } = await play(sandbox, [guest("chatty", body)], 3);
  assert.equal(logs.join("|"), "Assertion failed. why|ticks: 1|ticks: 2|ticks: 3|default: 50 ms");
});

sandboxTest("what a microtask throws is a fault on its line", async (sandbox) => {
  const body = `update() { queueMicrotask(() => { throw new Error("Late."); }); }`;
  const { faults } = await play(sandbox, [guest("late", body)], 1);
  assert.deepEqual(faults.map(({ message, place }) => [message, place]), [["Late.", "late.ts:4"]]);
});

sandboxTest("a global that cannot exist is a fault that says what to use", async (sandbox) => {
  const cases = [
    ["update() { setTimeout(() => {}, 500); }", /no setTimeout\. .*"dino\/timers"/],
    ["draw() { new Intl.NumberFormat(); }", /no Intl\. .*toFixed/],
    ["update() { setTimeot(); }", /^'setTimeot' is not defined$/],
  ];
  for (const [body, message] of cases) {
    const { faults: [fault] } = await play(sandbox, [guest("web", body)], 1);
    assert.match(fault.message, message);
    assert.equal(fault.place, "web.ts:4");
  }
  const early = guest("web", "", 'localStorage.getItem("best");');
  await assert.rejects(sandbox.describe([early]), /web\.ts:2.*no localStorage\. .*state\.save/);
});

sandboxTest("a guest may test for a global, or declare its own", async (sandbox) => {
  const top = "const alert = (text) => text; function structuredClone() { return 'own'; }";
  const body = "init() { console.log(typeof setTimeout, alert('hi'), structuredClone()); }";
  assert.deepEqual((await play(sandbox, [guest("old", body, top)], 0)).logs, ["undefined hi own"]);
});
