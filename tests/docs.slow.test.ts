import assert from "node:assert/strict";
import { openSandbox } from "../site/cli/sandbox.ts";
import { evaluate, lessons } from "./docs-examples.ts";

Deno.test("each lesson and recipe passes dino check", async () => {
  const sandbox = openSandbox();
  try {
    for (const { file, source } of lessons) {
      const example = await evaluate({ file, source });
      const required = (example.requires ?? []).map(({ name }) => name);
      const builtIn = new Set([...example.field ? [] : ["runner"], ...required]);
      const plugins = [...builtIn, { file, source }];
      const report = await sandbox.check({ plugins, seed: 1 });
      assert.deepEqual(report.findings, [], file);
    }
  } finally {
    sandbox.close();
  }
});
