import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { violationsOn } from "./axe.ts";
import { browserTest, type Rig } from "./harness.ts";
import { mod, press, reach, tickOf, write } from "./preview.ts";
import { viewerOn } from "./viewer.ts";

async function openWorkshop({ phone, site }: Rig, source: string) {
  const device = await phone();
  await device.page.goto(`${site.url}#workshop`);
  await write(device.page, source);
  return device;
}

const shows = (page: Page, text: string | RegExp) =>
  page.locator(".live").getByText(text).waitFor();
const isAt = (page: Page, tick: number) => page.locator(`.live[data-tick="${tick}"]`).waitFor();
const logging = (word: string) => `  init(game) { game.log("${word}"); },`;

browserTest(
  "an edit comes back to the same moment, and a bad one leaves it on screen",
  async (rig) => {
    const { page } = await openWorkshop(rig, mod(logging("<b>first</b>")));
    await press(page, "Log");
    await shows(page, "<b>first</b>");
    await reach(page, 150);
    await press(page, "Pause");
    await page.getByRole("slider", { name: "Rewind" }).fill("140");
    await isAt(page, 140);
    await write(page, mod(logging("second")));
    await shows(page, "second");
    assert.equal(await tickOf(page), 140);
    await press(page, "Step");
    await isAt(page, 141);

    const picture = () =>
      page.locator(".live canvas").evaluate((it: HTMLCanvasElement) => it.toDataURL());
    const good = await picture();
    const mistakes: [string, RegExp][] = [
      ["  update: = 1,", /Line 6: Syntax error/],
      ['  draw() { throw new Error("No paint."); },', /Line 6: No paint\./],
      ["  update() { while (true); },", /never ends/],
    ];
    for (const [body, complaint] of mistakes) {
      await write(page, mod(body));
      await page.locator(".problem-bar").getByText(complaint).waitFor();
      assert.ok(await picture() === good, `The picture changed after ${body}`);
    }

    await write(page, mod("  update(game) { if (game.tick === 100) game.end(); },"));
    await shows(page, "The run now ends at 1.7 s");
    await isAt(page, 40);
    await write(page, mod(logging("third")));
    await shows(page, "third");
    await isAt(page, 141);
  },
);

browserTest("sliders tune a game, and keys play it only while it has the focus", async (rig) => {
  const { page } = await openWorkshop(
    rig,
    `import { definePlugin } from "dino";
    export default definePlugin({
      name: "trial",
      field: { w: 300, h: 200 },
      actions: { jump: { keys: ["Space", "ArrowUp"], touch: "anywhere" } },
      tuning: { lift: { default: 2, min: 0, max: 9, step: 1 } },
      state: () => ({ jumps: 0 }),
      update(game, state) { if (game.input.pressed("jump")) state.jumps++; },
    });`,
  );
  const violations = () => violationsOn(page, { within: ".live", preload: false });
  await press(page, "Tuning");
  await page.getByRole("slider", { name: "Lift slider" }).fill("7");
  assert.deepEqual(await violations(), []);
  await press(page, "State");
  await page.locator(".live summary", { hasText: "tuning" }).first().tap();
  await shows(page, "lift 7");

  await reach(page, 6);
  await press(page, "Let me play");
  await page.getByRole("slider", { name: "Rewind" }).fill("0");
  await shows(page, "tick 0");
  await press(page, "Resume");
  await reach(page, 6);
  await page.locator(".live-picture").press("Space");
  await shows(page, "jumps 1");
  await page.locator(".cm-content").press("ArrowUp");
  await reach(page, await tickOf(page) + 12);
  await page.locator(".live-picture").tap();
  await shows(page, "jumps 2");
  await press(page, "Pause");
  assert.deepEqual(await violations(), []);
});

browserTest(
  "the checks follow as warnings, and closing leaves only the spare worker",
  async (rig) => {
    const { page } = await openWorkshop(
      rig,
      mod("  state: () => ({ n: 0 }), draw(_, state) { state.n++; },"),
    );
    await page.locator(".problem-bar .warning").getByText(/changes state in draw/).waitFor();
    for (const word of ["one", "two", "three"]) await write(page, mod(logging(word)));
    await page.getByRole("button", { name: "Close the Workshop" }).tap();
    await page.locator(".live").waitFor({ state: "detached" });
    while (page.workers().length > 1) {
      await Promise.race(
        page.workers().map((worker) => new Promise((end) => worker.once("close", end))),
      );
    }
    assert.equal(page.workers().length, 1);
  },
);

browserTest("a sign says that a mod is unbeatable, and offers the replay", async (rig) => {
  const { page } = await openWorkshop(
    rig,
    mod("  update(game) { if (game.tick === 100) game.end(); },"),
  );
  const sign = page.locator(".beatable");
  await sign.getByText(/Unbeatable\. On seed \d+, nothing gets past tick 100 /).waitFor();
  await sign.getByRole("button", { name: "Watch" }).tap();
  await viewerOn(page).button("Close").tap();
  await page.locator(".cm-content", { hasText: "game.end()" }).waitFor();
});
