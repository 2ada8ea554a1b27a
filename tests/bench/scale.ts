/**
 * The largest things that people may bring, each beside one a tenth of its size. Each is done in the
 * browser, from the link that brings it, and may take ten times as long. Records are held to more:
 * 500 tables may take twice as long as 5.
 */

import type { Page } from "playwright-core";
import { createBot, makeReplay } from "../../core/replay/mod.ts";
import { startRun } from "../../core/run.ts";
import { makeLink, makeReplayLink } from "../../site/formats/share/mod.ts";
import { controlsOf, phaseOf } from "../browser/harness.ts";
import { menuOn } from "../browser/menu.ts";
import { press, write } from "../browser/preview.ts";
import { follow, guest, playLink } from "../browser/share.ts";
import { viewerOn } from "../browser/viewer.ts";
import { defaults } from "../core/replay/replays.ts";
import { type Figure, type Measurement, median } from "./measurement.ts";
import { createRecorder } from "../../site/session/recorder.ts";

const SAMPLES = 3;
const TENTH = 10;

/** Times each step of one errand. */
type Errand = (page: Page, time: (what: string, step: () => unknown) => Promise<void>) => unknown;

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

const library = (size: number): Errand => async (page, time) => {
  const guests = Array.from({ length: size }, (_, n) => guest(`mod-${n}`, "requires: [runner],"));
  await time("500 plugins: open their link, and keep them", async () => {
    await follow(page, makeLink({ guests }, ""));
    await button(page, "Keep").tap();
    await button(page, "Kept").waitFor();
  });
  // Until the link is answered, a reload offers it again.
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => !location.hash);
  await time("500 plugins: start the app", () => page.reload().then(() => controlsOf(page)));
  await time("500 plugins: show Mods", () => menuOn(page).showMix("Dino Run"));
  await time("500 plugins: switch one on", async () => {
    await page.getByRole("switch", { name: /^mod.0$/i }).tap();
    await page.locator("[data-plugins*=mod-]").waitFor();
  });
};

/** Each requires all those before it, which is the worst that a stack can be. */
const stack = (size: number): Errand => async (page, time) => {
  const guests = Array.from({ length: size }, (_, n) => {
    const earlier = Array.from({ length: n }, (_, k) => `m${k}`);
    const fields = `requires: [runner, ${earlier}],
      update(game) { game.use(runner).bonus += 1; },
      draw(game, state, pen) { pen.rect(${n * 9}, 9, 8, 8); },`;
    return guest(`m${n}`, fields, earlier.map((m) => `import ${m} from "./${m}.ts";`).join("\n"));
  });
  await time(
    "A stack of 30: from its link to the start",
    () => playLink(page, makeLink({ guests, seed: 3 }, ""), "m0"),
  );
  await time("A stack of 30: a run of 3.3 s", async () => {
    await page.keyboard.press("Space");
    await phaseOf(page, "over");
  });
};

const largePlugin = (kilobytes: number): Errand => async (page, time) => {
  let top = "";
  for (let n = 0; top.length < kilobytes * 1000; n++) {
    top += `export function step${n}(x: number): number {\n  return x * ${n} + ${n % 7};\n}\n`;
  }
  const { source } = guest("large", 'init(game) { game.log("size", SIZE); },', top);
  await follow(page, "#workshop");
  await press(page, "Log");
  await press(page, "Pause");
  const logs = (text: string) => page.locator(".live-drawer").getByText(text).waitFor();
  await time("100 KB of source: paste it, to its preview", async () => {
    await write(page, `${source}const SIZE = 1`);
    await logs("size 1");
  });
  await time("100 KB of source: a keystroke, to its preview", async () => {
    await page.keyboard.type("2");
    await logs("size 12");
  });
};

async function longReplay(minutes: number): Promise<Errand> {
  const setup = { plugins: await defaults("runner"), seed: 1 };
  const [run, bot] = [startRun(setup), createBot(setup)];
  const recorder = createRecorder();
  while (run.tick < minutes * 3600 && !run.over) {
    run.step(recorder.add(bot.sample(run.tick + 1, 0)));
  }
  const replay = makeReplay({ setup, summary: run.summary(), recording: recorder.changes });
  if (run.over) throw new Error(`The bot crashed at tick ${run.tick}.`);
  return async (page, time) => {
    await time("An hour's replay: open its link, and check it", async () => {
      await follow(page, makeReplayLink(replay, ""));
      await page.getByText("Checked: its moves earn this score.").waitFor();
    });
    await button(page, "Watch").tap();
    const viewer = viewerOn(page);
    await viewer.button("Pause").tap();
    await time("An hour's replay: seek to its end", async () => {
      await viewer.bar.fill(`${replay.ticks}`);
      await viewer.reaches(replay.ticks, replay.score);
    });
  };
}

/** A year of trying numbers out, each with a full table. */
const tables = (size: number): Errand => async (page, time) => {
  await page.evaluate((size) => {
    const value = Array.from({ length: 10 }, (_, n) => ({ score: 900 - n, at: n, revisions: {} }));
    for (let n = 0; n < size; n++) {
      const key = `dino-arcade/records/runner gravity=${1000 + n},pterodactyls`;
      localStorage.setItem(key, JSON.stringify({ version: 1, value }));
    }
  }, size);
  await page.reload();
  await menuOn(page).show("Play");
  await time("500 tables of records: open them", async () => {
    await button(page, "All records").tap();
    await page.getByText("Gravity: 1000").waitFor();
  });
};

export const scale: Measurement = async ({ ours }) => {
  const figures: Figure[] = [];
  const errands = [
    { errand: library, size: 500 },
    { errand: stack, size: 30 },
    { errand: largePlugin, size: 100 },
    { errand: longReplay, size: 60 },
    { errand: tables, size: 500, small: 5, timesBare: 2 },
  ];
  for (const { errand, size, small = size / TENTH, timesBare = TENTH } of errands) {
    const sides = { ours: await errand(size), bare: await errand(small) };
    const times = new Map<string, { ours: number[]; bare: number[] }>();
    for (let sample = 0; sample < SAMPLES; sample++) {
      for (const [side, run] of Object.entries(sides)) {
        await ours.withPage(1, async (page) => {
          await page.goto(ours.url);
          await controlsOf(page);
          await run(page, async (what, step) => {
            if (!times.has(what)) times.set(what, { ours: [], bare: [] });
            const startMs = performance.now();
            await step();
            times.get(what)[side].push(performance.now() - startMs);
          });
        });
      }
    }
    for (const [what, { ours, bare }] of times) {
      const budget = { timesBare };
      figures.push({ what: `${what}, ms`, ours: median(ours), bare: median(bare), budget });
    }
  }
  return figures;
};
