/** The same two scenes on each engine, taking turns. It also redraws the manual's chart. */

import { setTimeout as sleep } from "node:timers/promises";
import { controlsOf } from "../browser/harness.ts";
import { gzipped } from "../budgets.ts";
import { chart, type Column } from "./chart.tsx";
import { BARE, buildScene, OURS, PEERS } from "./engines.ts";
import { firstFrameMs, LOADS } from "./first-frame.ts";
import { type Figure, inTurns, type Measurement, show, type Subject } from "./measurement.ts";
import { allocatedBytes, type Meter, scriptMs, watch } from "./meters.ts";

const ENGINES = [BARE, OURS, ...PEERS];
/** Time for the compiler to finish optimising. */
const WARM_UP_SECONDS = 8;
const ROUNDS = 3;
const WATCH_SECONDS = 3;
const CHART = new URL("../../site/docs/peers.svg", import.meta.url);

export const peers: Measurement = async ({ ours, host }) => {
  const scenes: Subject[] = [];
  for (const engine of ENGINES) scenes.push(host(await buildScene(engine)));
  // To load, ours is the whole game and not the scene.
  const loaded = scenes.with(ENGINES.indexOf(OURS), ours);

  const [load] = await inTurns(loaded, LOADS, async (subject) => [await firstFrameMs(subject)]);
  const [idle, script, bytes] = await inTurns(scenes, ROUNDS, runner);
  const [crowd] = await inTurns(scenes, ROUNDS, crowded);
  const sizes = loaded.map(({ app }) =>
    gzipped(app, ["index.html", "scene.js"].filter((path) => app.has(path))) / 1000
  );
  const columns: Column[] = [
    { title: "Before the first frame, KB", values: sizes },
    { title: "First frame, ms", values: load },
    { title: "Script a frame, ms", values: script },
    { title: "2,000 sprites, script ms", values: crowd },
    { title: "Allocated a frame, bytes", values: bytes },
    { title: "Idle, script ms a second", values: idle },
  ];
  const titles = ENGINES.map(({ title }) => title);
  console.table(Object.fromEntries(columns.map(({ title, values }) => [
    title,
    Object.fromEntries(values.map((value, index) => [titles[index], show(value)])),
  ])));
  Deno.writeTextFileSync(CHART, chart(titles, OURS.title, columns.slice(0, 4)));

  return [
    againstBare("First frame, ms", load, 1.15),
    againstBare("Script a frame, ms", script, 1.5),
    againstBare("2,000 sprites, script ms", crowd, 1.25),
    againstBest("2,000 sprites (bare: the best on Canvas 2D), ms", crowd, ({ webGl }) => !webGl),
  ];
};

function againstBare(what: string, [bare, ours]: number[], timesBare: number): Figure {
  return { what, ours, bare, budget: { timesBare } };
}

function againstBest(what: string, [, ours, ...others]: number[], counts): Figure {
  const bare = Math.min(...others.filter((_, index) => counts(PEERS[index])));
  return { what, ours, bare, budget: { timesBare: 1 } };
}

function runner({ url, withPage }: Subject): Promise<number[]> {
  return withPage(1, async (page) => {
    const aFrame = async (meter: Meter) => (await watch(page, meter, WATCH_SECONDS)).aFrame;
    await page.goto(url);
    await controlsOf(page);
    await sleep(1000);
    const idle = (await watch(page, scriptMs, 1)).aSecond;
    await page.keyboard.press("Space");
    await sleep(WARM_UP_SECONDS * 1000);
    return [idle, await aFrame(scriptMs), await aFrame(allocatedBytes)];
  });
}

function crowded({ url, withPage }: Subject): Promise<number[]> {
  return withPage(1, async (page) => {
    await page.goto(`${url}?crowd`);
    await controlsOf(page);
    await page.keyboard.press("Space");
    // With a hundred times the calls, the compiler is done far sooner.
    await sleep(WATCH_SECONDS * 1000);
    return [(await watch(page, scriptMs, WATCH_SECONDS)).aFrame];
  });
}
