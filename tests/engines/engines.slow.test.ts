/** `deno task test:engines`: the same visit in each browser engine, held against Deno's results. */

import assert from "node:assert/strict";
import { startRun } from "../../core/run.ts";
import { makeLink, makeReplayLink } from "../../site/formats/share/mod.ts";
import { pluginsWith } from "../site/session/mixes.ts";
import { example } from "../browser/share.ts";
import { serve } from "../browser/site.ts";
import { builtApp } from "../built-app.ts";
import { frozen, results, verify } from "../core/replay/replays.ts";
import { testNeeding } from "../needs.ts";
import { startChromium } from "./chromium.ts";
import { SCREEN } from "./driver.ts";
import { FIREFOX, startFirefox } from "./firefox.ts";
import { type Visitor, visitor } from "./visitor.ts";
import { startWebKit, WEBKIT } from "./webkit.ts";

const SEED = 3;
const PAINTER = 'export default{name:"a",draw(g,s,p){p.layer("hud").rect(0,0,2e3,2e3,"#f0f")}}';
/** Any guest moves a replay into the sandbox, even one that is not switched on. */
const IDLE = { file: "idle.ts", source: 'export default { name: "idle" };' };

const ENGINES = {
  Chromium: { start: startChromium, test: testNeeding(true, "") },
  Firefox: { start: startFirefox, test: testNeeding(FIREFOX, "install Firefox") },
  WebKit: { start: startWebKit, test: testNeeding(WEBKIT, "install webkit2gtk-driver and xvfb") },
};

const VISIT: Record<string, (person: Visitor) => Promise<void>> = {
  async "the runner plays, by mouse and key"(person) {
    await person.open(`?seed=${SEED}`);
    await person.phase("start");
    await person.click(SCREEN.width * 0.8, SCREEN.height * 0.6);
    await person.type(" ");
    const { hash } = await person.phase("over");
    const latest = await person.waitFor(() =>
      Object.entries(localStorage).find(([key]) => key.includes("replays/latest/"))?.[1]
    );
    const { replay } = JSON.parse(latest).value;
    assert.equal(replay.inputs[0].actions.jump.length, 2);
    assert.equal((await verify(replay)).summary.hash, hash);
  },

  async "Pong plays"(person) {
    await person.open(`?game=pong&seed=${SEED}`);
    await playsAsInDeno(person, "pong");
  },

  async "a shared link opens, and runs in the sandbox"(person) {
    // An unchanged example would play as the built-in plugin.
    const { file, source } = example("coins");
    const guests = [{ file, source: `${source}// Changed.` }];
    await person.open(makeLink({ guests, seed: SEED }, ""));
    await person.press("Play", "dialog button");
    await person.dataOf("body:not(:has(dialog)) [data-plugins~=coins]");
    await playsAsInDeno(person, "coins");
  },

  async "the Workshop runs what is typed"(person) {
    await person.open("#workshop");
    await person.waitFor(() => document.querySelector(".live")?.dataset.tick > 0);
    // The editor loads by itself, and may come after the preview.
    await person.waitFor(() =>
      !!document.querySelector(".code-editor")?.shadowRoot.querySelector(".cm-line")
    );
    await person.click(SCREEN.width * 0.8, SCREEN.height / 2);
    await person.selectAll();
    await person.type(PAINTER);
    await person.waitFor(() => {
      const canvas = document.querySelector(".live canvas");
      return canvas.getContext("2d").getImageData(9, 9, 1, 1).data.join() === "255,0,255,255";
    });
  },

  async "each frozen replay ends at its known hash, in the page and in the sandbox"(person) {
    const replays = Object.keys(results).map((name) => [name, frozen(name)]);
    replays.push(["pong-1.json", { ...frozen("pong-1.json"), guests: [IDLE] }]);
    await person.open();
    for (const [name, replay] of replays) {
      await person.phase("start");
      await person.ask((link) => location.hash = link, makeReplayLink(replay, ""));
      assert.equal((await person.dataOf(".earned")).hash, results[name].hash, name);
      await person.press("", "dialog [aria-label=Close]");
      await person.waitFor(() => !document.querySelector("dialog"));
    }
  },
};

/** Starts, lets some pictures go by, pauses, and plays as many ticks here. */
async function playsAsInDeno(person: Visitor, plugin: string): Promise<void> {
  const picture = () => document.querySelector("canvas").toDataURL();
  await person.phase("start");
  const before = await person.ask(picture);
  await person.type(" ");
  await person.phase("running");
  await person.ask(async () => {
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
  });
  await person.type("p");
  // On a busy machine, the run may be over by now.
  const { tick, hash } = await person.dataOf("[data-phase=paused], [data-phase=over]");
  assert.ok(await person.ask(picture) !== before, "The picture has not changed.");

  const plugins = await pluginsWith(plugin);
  const run = startRun({ plugins, seed: SEED });
  while (run.tick < Number(tick) && !run.over) run.step();
  assert.ok(run.tick > 0);
  assert.equal(hash, run.summary().hash);
}

for (const [name, { start, test }] of Object.entries(ENGINES)) {
  test(`a visit in ${name}`, async (t) => {
    await using cleanup = new AsyncDisposableStack();
    const site = cleanup.adopt(serve(await builtApp()), (site) => site.stop());
    const person = visitor(cleanup.use(await start()), site.url);
    for (const [step, act] of Object.entries(VISIT)) await t.step(step, () => act(person));
  }, { sanitizeOps: false, sanitizeResources: false });
}
