import { browserTest } from "./harness.ts";
import { friend, guest } from "./share.ts";

/** Heavy from the start, until the player ducks. With no obstacles, the run cannot end. */
const HEAVY = `requires: [runner],
  state: () => ({ heavy: true }),
  update(game, state) {
    game.use(runner).obstacles.length = 0;
    if (game.input.pressed("duck")) state.heavy = false;
    if (state.heavy) for (let i = 0; i < 1e6; i++);
  },`;

browserTest("a heavy game plays in slow motion, and says so while it lasts", async (rig) => {
  const { visit, start, phase, page } = await friend(rig);
  await visit({ guests: [guest("heavy", HEAVY)] });
  await start();
  const notice = page.getByText("Slow motion: this device cannot keep up");
  await notice.waitFor();
  await page.keyboard.press("ArrowDown");
  await notice.waitFor({ state: "detached" });
  await phase("running");
});
