import assert from "node:assert/strict";
import { folderWith, mod } from "./guests.ts";
import { dinoIn, withoutProgress } from "./process.ts";

const STATES = {
  "is too deep": "state() { let o = {}; for (let i = 0; i < 400; i++) o = { o }; return o; }",
  "is .* MB, and may be 8 MB": `state: () => ({ trail: [] }),
    update(game, { trail }) { trail.push(new Float64Array(40000)); }`,
};

for (const [problem, body] of Object.entries(STATES)) {
  Deno.test(`sim, verify and check each say once that a state ${problem}`, async () => {
    using folder = folderWith({ "bad.ts": mod("bad", body) });
    const commands = [
      ["sim", "--plugin", "bad.ts", "--record", "run.json"],
      ["verify", "run.json"],
      ["check", "bad.ts"],
    ];
    for (const command of commands) {
      const { code, stderr } = await dinoIn(folder.path, ...command);
      assert.match(
        withoutProgress(stderr),
        new RegExp(`^dino: .*"bad" failed .*Its state ${problem}.*\n$`),
      );
      assert.equal(code, 1);
    }
  });
}
