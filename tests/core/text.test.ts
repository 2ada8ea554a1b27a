import assert from "node:assert/strict";
import { shorten, truncate } from "../../core/text.ts";

Deno.test("a cut falls between whole characters, wherever the limit is", () => {
  for (const character of ["a", "🦖", "👍🏽", "🇵🇱", "👨‍👩‍👧", "e\u0301", "1️⃣", "\u1112\u1161\u11ab"]) {
    const text = character.repeat(3);
    for (let limit = 0; limit <= text.length; limit++) {
      assert.equal(truncate(text, limit), character.repeat(Math.floor(limit / character.length)));
    }
  }
  assert.deepEqual([shorten("ab🦖", 3), shorten("ab🦖", 4)], ["ab…", "ab🦖"]);
});
