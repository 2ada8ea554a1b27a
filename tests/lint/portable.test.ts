import assert from "node:assert/strict";
import { join } from "node:path";
import { ROOT } from "../scratch.ts";
import plugin from "./portable.ts";

const reports = (file: string, source: string) =>
  Deno.lint.runPlugin(plugin, join(ROOT, file), source).length;

Deno.test("the lint rule keeps inexact maths, chance and clocks out of plugins and the kernel", () => {
  const names = ["sin", "cos", "tan", "atan2", "exp", "log", "pow", "hypot", "cbrt", "random"];
  const others = ["2 ** 3", "x **= 2", "Date.now()", "new Date()", "const { sin } = Math"];
  for (const source of [...names.map((name) => `Math.${name}(1)`), 'Math["sin"]', ...others]) {
    assert.equal(reports("plugins/a/mod.ts", source), 1, source);
    assert.equal(reports("core/kernel/a.ts", source), 1, source);
    assert.equal(reports("site/app/a.ts", source), 0, source);
  }
});

Deno.test("the lint rule allows exact arithmetic", () => {
  assert.equal(reports("plugins/a.ts", "Math.floor(Math.sqrt(2 * Math.PI)) % Math.SQRT1_2"), 0);
});

Deno.test("deno lint is configured with the rule", () => {
  const { lint } = JSON.parse(Deno.readTextFileSync(join(ROOT, "deno.json")));
  assert.ok(lint.plugins.includes("./tests/lint/portable.ts"));
});
