/** The flash guard must leave ordinary play alone. */
import assert from "node:assert/strict";
import darkness from "../../plugins/examples/darkness.ts";
import { classic } from "../../plugins/reskins/classic/mod.ts";
import { highContrast } from "../../plugins/reskins/high-contrast/mod.ts";
import { ninja } from "../../plugins/reskins/ninja/mod.ts";
import { createSkinCache } from "../../core/assets/mod.ts";
import { createFlashGuard } from "../../core/frame/flash.ts";
import { plainView } from "../../core/frame/mod.ts";
import type { Renderer } from "../../core/frame/renderer.ts";
import { createBot } from "../../core/replay/mod.ts";
import { startRun } from "../../core/run.ts";
import { createStage, hostLocally } from "../../core/stage/mod.ts";
import { GAMES, loadPlugin } from "../../plugins/mod.ts";

const SKINS = [{ name: "desert" }, ninja, classic, highContrast];
const SCREENS = [plainView(390, 844), plainView(844, 390)];
const TICKS = 1500;
const ignore = () => {};
const NOWHERE: Renderer = {
  begin: ignore,
  end: ignore,
  opacity: ignore,
  rect: ignore,
  circle: ignore,
  line: ignore,
  polygon: ignore,
  bitmap: ignore,
};

/** Plays these inputs and then none, and returns the ticks at which the picture was dimmed. */
async function dimmedTicks(setup, inputs, skin, view, reducedMotion) {
  const skinCache = createSkinCache({
    findSkin: (name) => Promise.resolve(SKINS.find((skin) => skin.name === name)),
  });
  await skinCache.select(skin.name);
  let nowMs = 0;
  let next;
  const guard = createFlashGuard({ clock: () => nowMs });
  const stage = createStage({ renderer: NOWHERE, requestFrame: (callback) => next = callback });
  stage.redraw({ ...view, reducedMotion, pixelRatio: 2 });
  const input = { sample: (tick) => inputs[tick - 1] ?? [0] };
  stage.open([{
    run: hostLocally(startRun(setup)),
    input,
    resources: skinCache.resources(),
    guard,
  }]);
  stage.start(nowMs);
  const dimmed = [];
  for (let tick = 0; tick < TICKS + 300 && next; tick++) {
    const refresh = next;
    next = undefined;
    refresh(nowMs += 1000 / 60);
    if (guard.limiting) dimmed.push(tick);
  }
  return { dimmed, phase: stage.phase };
}

const PLAYS = [
  { game: "runner", what: "at top speed, through dusk to a crash", tuning: { baseSpeed: 900 } },
  { game: "pong", what: "with nobody at the bat", tuning: {} },
  { game: "runner", what: "in the darkness example", tuning: { baseSpeed: 900 }, mods: [darkness] },
];

for (const { game, what, tuning, mods = [] } of PLAYS) {
  Deno.test(`${game} ${what} is never dimmed, in any skin`, async () => {
    const setup = {
      seed: 3,
      tuning,
      plugins: [...await Promise.all(GAMES[game].map(loadPlugin)), ...mods],
    };
    const bot = game === "runner" && createBot(setup);
    const inputs = bot ? Array.from({ length: TICKS }, (_, n) => bot.sample(n + 1, 0)) : [];
    for (const skin of SKINS) {
      for (const view of SCREENS) {
        for (const reducedMotion of [false, true]) {
          const { dimmed, phase } = await dimmedTicks(setup, inputs, skin, view, reducedMotion);
          const where = `${skin.name}, ${view.w} wide, reduced motion ${reducedMotion}`;
          assert.deepEqual({ dimmed, phase }, { dimmed: [], phase: "over" }, where);
        }
      }
    }
  });
}
