import assert from "node:assert/strict";
import { join } from "node:path";
import { scratch } from "../scratch.ts";
import { typeCheck } from "../type-check.ts";

const DOUBLE_JUMP = `
import { definePlugin } from "dino";
import runner, { Landed } from "dino/runner";

export default definePlugin({
  name: "double-jump",
  description: "Jump once more in mid-air.",
  requires: [runner],
  state: () => ({ spent: false }),
  init(game, state) {
    game.on(Landed, () => state.spent = false);
  },
  preUpdate(game, state) {
    const { player, tuning } = game.use(runner);
    if (game.input.pressed("jump") && !player.grounded && !state.spent) {
      player.vy = -tuning.jumpVelocity;
      state.spent = true;
    }
  },
});
`;

async function check(source: string) {
  using folder = scratch();
  folder.write("plugin.ts", source);
  return await typeCheck(join(folder.path, "plugin.ts"));
}

Deno.test("a whole plugin compiles with no annotations", async () => {
  const { success, errors } = await check(DOUBLE_JUMP);
  assert.ok(success, errors);
});

Deno.test("a misspelt action, tuning key or state field does not compile", async () => {
  const { errors } = await check(
    DOUBLE_JUMP.replace('"jump"', '"jmup"').replace("jumpVelocity", "jumpSpeed")
      .replace("state.spent = true", "state.spnet = true"),
  );
  for (const typo of ["jmup", "jumpSpeed", "spnet"]) {
    assert.match(errors, new RegExp(`\\[ERROR\\].*${typo}`));
  }
});
