import assert from "node:assert/strict";
import { describeUnknown, suggest } from "../../core/suggest.ts";

Deno.test("a typo of any kind finds the nearest name, and a far word finds none", () => {
  for (const typed of ["jmup", "jum", "jumpp", "jamp", "JUMP"]) {
    assert.equal(suggest(typed, ["duck", "jump"]), "jump", typed);
  }
  assert.equal(suggest("runnor", ["gunner", "runner"]), "runner");
  assert.equal(suggest("fire", ["duck", "jump"]), undefined);
});

Deno.test("with nothing near, the known names are listed", () => {
  assert.equal(describeUnknown("key", "zzz", ["a", "b"]), `There is no key "zzz". Try: a, b.`);
});
