import assert from "node:assert/strict";
import { INSECURE_HOST } from "./chromium.ts";
import { browserTest } from "./harness.ts";
import { friend, guest } from "./share.ts";

const atTick = (code: string) => `update(game) { if (game.tick >= 20) { ${code} } },`;
const LOOP = atTick("for (;;);");
/** The interrupt cannot reach this, so only the watchdog ends it. */
const NATIVE_LOOP = atTick("Array.prototype.indexOf.call({ length: 2 ** 50 }, 1);");

const RUNAWAYS = {
  "loop": [LOOP],
  "native-loop": [NATIVE_LOOP],
  "promise-loop": [atTick("const spin = async () => { for (;;); }; for (;;) spin();")],
  "recursion": [atTick("const down = () => 1 + down(); down();")],
  "memory": [atTick("const all = []; for (;;) all.push(new Uint8Array(1e6));")],
  "events": [atTick("for (;;) game.emit(Ping);"), `const Ping = defineEvent("Ping");`],
  "draws": ["draw(game, _, pen) { while (game.tick >= 20) pen.rect(0, 0, 1, 1, 'ink'); },"],
  "sounds": [atTick("for (;;) game.play(beep);"), "const beep = defineSound({ pitch: 440 });"],
  "logs": [atTick("for (;;) game.log('again');")],
};

browserTest("each runaway ends its run by name, and the app does not reopen on it", async (rig) => {
  const { visit, start, notice, phase, open, page } = await friend(rig);
  for (const [name, [fields, top]] of Object.entries(RUNAWAYS)) {
    await visit({ guests: [guest(name, fields, top)] });
    await running(page, name);
    await start();
    await notice.getByText(`"${name}" failed`).waitFor();
    await phase("over");
  }

  await open();
  assert.doesNotMatch(await page.locator("main").getAttribute("data-plugins"), /logs/);
});

/** Waits until the run on the stage is one that has this guest in it. */
function running(page, name: string) {
  return page.locator(`[data-plugins~="${name}"][data-phase=start]`).waitFor({ state: "attached" });
}

browserTest("an endless loop at the top level is stopped, and its source is shown", async (rig) => {
  const { receive, received, answer, leave, start, phase } = await friend(rig);
  for (const top of ["for (;;);", "(function spin() { Promise.resolve().then(spin); })();"]) {
    const spinner = guest("spinner", "", top);
    await receive({ guests: [spinner] });
    await received.getByRole("alert").getByText("spinner").waitFor();
    assert.equal(await received.locator("pre").textContent(), spinner.source);
    assert.equal(await answer("Play").count(), 0);
    await leave("Close");
  }
  await start();
  await phase("running");
});

const storedMixes = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage).filter(([key]) => /mixes\/|presets/.test(key)).sort()
      .map(([key, text]) => [key, { ...JSON.parse(text).value, at: 0 }])
  );

browserTest(
  "a guest that hangs as it starts is left out, and no saved mix changes",
  async (rig) => {
    const { own, menu, page, notice } = await friend(rig);
    await own(guest("spinner", "init() { for (;;); },"));
    await menu.showMix("Dino Run");
    await menu.pick("Sprint");
    await menu.done();
    const before = await storedMixes(page);
    assert.equal(before.length, 2);

    await menu.showMix("Spinner");
    await menu.play();
    await notice.getByText(/Playing without Spinner for now.*"spinner" failed/).waitFor();
    await page.locator('[data-phase=start]:not([data-plugins~="spinner"])').waitFor();
    assert.deepEqual(await storedMixes(page), before);
  },
);

browserTest("a sandbox that cannot be fetched is no guest's fault", async (rig) => {
  const { own, menu, page, context, notice, open } = await friend(rig);
  await own(guest("idle"));
  await menu.showMix("Idle");
  await menu.play();
  await running(page, "idle");
  const before = await storedMixes(page);

  await context.route(/\.wasm/, (route) => route.abort());
  await open();
  await notice.getByText("Idle could not start. Cannot load the sandbox.").waitFor();
  assert.match(await page.evaluate(() => localStorage["dino-arcade/last-played"]), /solo/);
  assert.deepEqual(await storedMixes(page), before);
  await context.unrouteAll();
  await notice.getByRole("button", { name: "Try again" }).tap();
  await running(page, "idle");
});

browserTest("a tab that is closed during a hang reopens on the plain game", async (rig) => {
  const first = await friend(rig);
  await first.own(guest("spinner", NATIVE_LOOP));
  await first.menu.showMix("Spinner");
  await first.menu.play();
  await running(first.page, "spinner");
  await first.start();
  // That the page can answer this in mid-hang also shows that it stays responsive.
  await first.page.waitForFunction(() =>
    document.querySelector("main").dataset.phase === "running" &&
    localStorage.getItem("dino-arcade/plugins/stalled")
  );
  await first.page.close();

  const page = await first.context.newPage();
  await page.goto(rig.site.url);
  await page.getByText("The app froze while playing Spinner").waitFor();
  await page.locator('.ready[data-phase=start]:not([data-plugins~="spinner"])').waitFor();
});

browserTest("the worker's policy blocks eval, and any origin but the app's", async (rig) => {
  const { page, visit } = await friend(rig, { serviceWorkers: "block" });
  await visit({ guests: [guest("idle")] });
  // The test's own server, under a name that makes it another origin.
  const elsewhere = `${rig.site.url.replace("127.0.0.1", INSECURE_HOST)}from-the-worker`;
  const outcomes = await page.workers().at(-1).evaluate(async (url) => {
    // The debugger may evaluate strings whatever the policy, until its own call has returned.
    await new Promise((resolve) => setTimeout(resolve));
    const attempt = (job) => Promise.try(job).then(() => "allowed", ({ name }) => name);
    return [
      await attempt(() => new Function("")),
      await attempt(() => fetch(url, { mode: "no-cors" })),
    ];
  }, elsewhere);
  assert.deepEqual(outcomes, ["EvalError", "TypeError"]);
  assert.deepEqual(rig.site.missing, []);
  // Without the policy, that address can be reached.
  await page.goto(elsewhere);
  assert.ok(rig.site.missing.includes("/from-the-worker"));
});

browserTest(
  "a guest that strobes with 200 small rectangles is held to three changes a second",
  async (rig) => {
    const { page, visit, start } = await friend(rig, { smooth: true });
    const fields = `field: { w: 200, h: 400 }, state: () => ({ score: 0 }),
    actions: { go: { touch: "anywhere" } },
    update(game) { if (game.tick === 180) game.end(); },
    draw(game, _, pen) {
      const { x, y, w, h } = pen.view;
      const colour = game.tick % 10 < 5 ? "#000" : "#fff";
      for (let i = 0; i < 200; i++) {
        pen.rect(x + i % 10 * w / 10, y + Math.floor(i / 10) * h / 20, w / 10, h / 20, colour);
      }
    },`;
    await visit({ guests: [guest("strobe", fields)] });
    const watching = page.evaluate(async () => {
      const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
      const canvas = document.querySelector("canvas");
      const samples = [];
      while (document.querySelector("main").dataset.phase !== "over") {
        const atMs = await new Promise(requestAnimationFrame);
        context.drawImage(canvas, canvas.width * 0.45, canvas.height * 0.47, 1, 1, 0, 0, 1, 1);
        samples.push({ atMs, grey: context.getImageData(0, 0, 1, 1).data[1] });
      }
      return samples;
    });
    await start();
    const samples = await watching;

    // WCAG 2.3.1 counts a step of a tenth in relative luminance.
    const luminance = ({ grey }) => ((grey / 255 + 0.055) / 1.055) ** 2.4;
    const steps = samples.slice(1).map((sample, index) => ({
      atMs: sample.atMs,
      size: Math.abs(luminance(sample) - luminance(samples[index])),
    }));
    assert.ok(steps.filter(({ size }) => size > 0).length > 8, "It never strobed.");
    const changes = steps.filter(({ size }) => size >= 0.1).map(({ atMs }) => atMs);
    const perSecond = changes.map((from) => changes.filter((at) => at >= from && at < from + 1000));
    assert.ok(perSecond.every(({ length }) => length <= 3), `Changes at ${changes} ms.`);
  },
);
