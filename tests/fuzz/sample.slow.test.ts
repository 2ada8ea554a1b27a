import assert from "node:assert/strict";
import { postgresTest } from "../postgres.ts";
import { attempt } from "./target.ts";
import { fuzz, TARGETS } from "./targets.ts";

const CASES = 400;

for (const name of Object.keys(TARGETS)) {
  const test = name.endsWith("postgres") ? postgresTest : Deno.test;
  test(`${name}: spoilt input is read rightly, or refused clearly`, async () => {
    const outcomes = await Array.fromAsync(fuzz(name, 1, CASES));
    for (const { seed, failure } of outcomes) {
      if (failure) throw new Error(`Case ${seed} failed.`, { cause: failure });
    }
    // Input that is all refused, or all read, would try only half of the parser.
    const read = outcomes.filter(({ read }) => read).length;
    assert.ok(read > CASES / 20 && read < CASES * 0.95, `${read} of ${CASES} were read.`);
  });
}

Deno.test("a crash, or a message that is no sentence, does not pass for a refusal", () => {
  assert.throws(() => attempt("Error", () => null.field), TypeError);
  for (const message of ["bad input", "Two\nlines.", `${"Long".repeat(200)}.`]) {
    const refuse = () => {
      throw new Error(message);
    };
    assert.throws(() => attempt("Error", refuse), assert.AssertionError);
  }
});
