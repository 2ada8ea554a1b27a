import assert from "node:assert/strict";
import { browserTest } from "./harness.ts";
import { menuOn } from "./menu.ts";
import { headless, player } from "./player.ts";

browserTest("a jointed skin brings its plugin in a pause, and the hash stays", async (rig) => {
  const { page, ...game } = await player(rig, { sandbox: false });
  const menu = menuOn(page);
  const jointed = async () => (await game.data()).plugins.match(/jointed\S+/g);
  async function wear(skin) {
    await game.pause();
    await menu.show("Settings");
    await menu.pick(skin);
    await menu.done();
    await game.resume();
    await game.frames(20);
  }

  await game.start();
  assert.equal(await jointed(), null);
  await wear("Jointed ninja");
  assert.deepEqual(await jointed(), ["jointed-ninja"]);
  await wear("Jointed dino");
  await game.crash();
  assert.deepEqual(await jointed(), ["jointed-dino"]);
  await game.matches(headless());
});
