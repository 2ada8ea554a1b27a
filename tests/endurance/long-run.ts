/** One unbroken run, in this thread or in the sandbox, at five presses a second. */

import assert from "node:assert/strict";
import { definePlugin } from "dino";
import runner, { Fell, Hit } from "dino/runner";
import { createSkinCache } from "../../core/assets/mod.ts";
import { createFrame, plainView } from "../../core/frame/frame.ts";
import { startRun } from "../../core/run.ts";
import { type HostedRun, hostLocally } from "../../core/stage/mod.ts";
import { GAMES, loadPlugin } from "../../plugins/mod.ts";
import { openSandbox } from "../../site/cli/sandbox.ts";

const TICKS_AN_HOUR = 60 * 60 * 60;
const TICKS_A_CHANGE = 6;
const VIEW = plainView(844, 390);

const ghostly = definePlugin({
  name: "ghostly",
  requires: [runner],
  init: (game) => {
    game.on(Hit, (hit) => hit.cancelled = true);
    game.on(Fell, (fall) => fall.cancelled = true);
  },
});

const GHOSTLY = {
  file: "ghostly.ts",
  source: `import runner, { Fell, Hit } from "dino/runner";
    export default { name: "ghostly", requires: [runner], init: ${ghostly.init} };`,
};

/** Pauses after each hour, with the size of the state and of the asset cache. */
export async function* playFor(hours: number, where: "here" | "sandbox", mods: readonly string[]) {
  using cleanup = new DisposableStack();
  const names = [...GAMES.runner, ...mods];
  const onFault = (fault) => assert.fail(fault.message);
  let run: HostedRun;
  if (where === "here") {
    const plugins = [...await Promise.all(names.map(loadPlugin)), ghostly];
    run = hostLocally(startRun({ plugins, seed: 1 }, { onFault }));
  } else {
    const sandbox = cleanup.adopt(openSandbox(), (sandbox) => sandbox.close());
    run = await sandbox.start({ plugins: [...names, GHOSTLY], seed: 1 }, { onFault });
  }
  const skinCache = createSkinCache({ findSkin: () => Promise.resolve(undefined) });
  const [resources, spare] = [skinCache.resources(), createFrame()];

  for (let tick = 0, input; tick < hours * TICKS_AN_HOUR;) {
    if (tick % TICKS_A_CHANGE === 0) input = [tick / TICKS_A_CHANGE % 2, 0, 0, 0, 0, 0];
    run.step(input);
    // The sandbox would take hours to draw every tick.
    if (++tick % (where === "here" ? 1 : 600)) continue;
    const frame = await new Promise((drawn) => run.draw(VIEW, spare, drawn));
    resources.learn(frame.assets);
    skinCache.endFrame();
    if (tick % TICKS_AN_HOUR) continue;
    assert.deepEqual([frame.tick, frame.over], [tick, false]);
    const state = run.local?.states() ?? (await run.inspect()).state;
    yield { state: JSON.stringify(state).length, assets: skinCache.cache.statistics.size };
  }
}
