import assert from "node:assert/strict";
import { compile } from "../../../core/sandbox/worker/compile.ts";

Deno.test("half-typed code is explained in plain words, on its line", () => {
  for (
    const [source, line, words] of [
      ["x = { a: 1\nb: 2 }", 2, /a comma or a closing bracket is missing/],
      ["if (a {}", 1, /a "\)" is missing/],
      ['x = "The end.', 1, /a quote is opened and never closed/],
      ["f(1, game.);", 1, /A name must follow the dot/],
      ["function f() { game.\n}", 1, /A name must follow the dot/],
      ["/** A comment.\n*/ x = = 1", 2, /unfinished or out of place/],
      ["x = “The end.\n", 1, /curly quotes/],
    ]
  ) {
    const result = compile(source);
    assert.match(result.message, words, source);
    assert.equal(result.line, line, source);
  }
});
