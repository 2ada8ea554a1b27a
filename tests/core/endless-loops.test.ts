import assert from "node:assert/strict";
import { findEndlessLoop } from "../../core/mistakes/mod.ts";

/** `HERE` is where the guest was stopped, and `CALLER` is the frame below. */
function lineFound(code: string) {
  const frames = ["HERE", "CALLER"].filter((mark) => code.includes(mark)).map((mark) => {
    const lines = code.slice(0, code.indexOf(mark)).split("\n");
    return { code, line: lines.length, column: lines.at(-1).length + 1, isTop: mark === "HERE" };
  });
  return findEndlessLoop(frames)?.line;
}

Deno.test("of the loops that a guest may be in, the one that cannot end is picked", () => {
  for (
    const [code, line] of [
      ["HERE;\nwhile (true);", 2],
      ["for (let i = 0; i < 3; i++) HERE;\ndo {\n} while (n);", 2],
      ["while (n) {\nfor (const a of list) HERE;\n}", 1],
      ["while (!done()) {\nfor (const a of list) {\nHERE; list.push(a); } }", 2],
      ["while (n > 0) {\nHERE; n += 1; }\nfunction other() { for (;;); }", 1],
      ["function sum(n) {\nwhile (n > 0) HERE += n--;\n}\nwhile (CALLER(9)) n++;", 4],
      ["function spin() {\nHERE;\nfor (;;) {} }\nfor (let i = 0; i < 3; i++) CALLER();", 3],
      ["const fib = (n) => HERE(n - 1) + fib(n - 2);\nCALLER(99);", undefined],
    ]
  ) assert.equal(lineFound(code), line, code);
});
