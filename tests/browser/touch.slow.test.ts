import assert from "node:assert/strict";
import { makeLink } from "../../site/formats/share/mod.ts";
import { browserTest } from "./harness.ts";
import { press, write } from "./preview.ts";
import { playLink } from "./share.ts";

/** It ends when `quit` is pressed, and its line on the card is each change of what was held. */
const source = `import { definePlugin } from "dino";
const actions = {
  jump: { keys: ["Space"] },
  quit: {},
  left: { pad: "left" },
  right: { pad: "right" },
  up: { pad: "up" },
  down: { pad: "down" },
  dash: { swipe: "right" },
} as const;
export default definePlugin({
  name: "pads",
  titleScreen: true,
  field: { w: 320, h: 200 },
  actions,
  state: () => ({ score: 0, held: "", seen: [] as string[] }),
  update(game, state) {
    const held = Object.keys(actions).filter((name) => game.input.held(name)).join("+");
    if (held && held !== state.held) state.seen.push(held);
    state.held = held;
    if (game.input.pressed("quit")) game.end();
  },
  resultLine: (state) => state.seen.join(" "),
  draw(game, state, pen) {
    pen.rect(pen.view.x, pen.view.y, pen.view.w, pen.view.h, "sky");
    pen.rect(0, 170, 320, 30, "hero");
    pen.text(state.seen.length ? state.held : "OWN TITLE", 160, 80);
  },
});`;

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

browserTest("one tap passes a title, and thumbs play on a pad, buttons and swipes", async (rig) => {
  const { page, fingers, phase, open } = await rig.phone();
  await open();
  const link = makeLink({ guests: [{ file: "pads.ts", source }], builtIn: [] }, rig.site.url);
  await playLink(page, link, "pads");
  await phase("start");
  assert.equal(await page.locator("main h1").isVisible(), false);
  assert.ok(await page.getByRole("button", { name: "Menu" }).isVisible());

  /** Lets the game see what the fingers are doing, before they do something else. */
  const tick = () =>
    page.evaluate(async () => {
      for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    });
  await page.touchscreen.tap(200, 300);
  await phase("running");
  await tick();

  const [x, y] = await middleOf(page.locator(".direction-pad"));
  await fingers.down(1, x - 50, y);
  await tick();
  await fingers.move(1, x - 45, y - 45);
  await tick();
  await fingers.move(1, x + 90, y);
  await tick();
  await fingers.down(2, ...await middleOf(page.locator("[data-action=jump]")));
  await tick();
  await fingers.up(2);
  await tick();
  await fingers.up(1);
  await tick();
  for (let flicks = 0; flicks < 2; flicks++) {
    await fingers.down(1, 100, 300);
    await fingers.move(1, 160, 310);
    await fingers.move(1, 260, 310);
    await fingers.up(1);
  }
  await tick();
  await page.touchscreen.tap(...await middleOf(page.locator("[data-action=quit]")));
  await phase("over");
  assert.equal(
    await page.locator(".result-lines").innerText(),
    "jump left left+up right jump+right right dash dash quit",
  );
});

browserTest("the preview takes a phone's shape, either way round", async (rig) => {
  const { page } = await rig.phone({ checks: false });
  await page.goto(`${rig.site.url}#workshop`);
  await write(page, source);
  for (const [way, ratio] of [["upright", 390 / 844], ["sideways", 844 / 390]]) {
    await press(page, `Show a phone held ${way}`);
    const { width, height } = await page.locator(".live canvas").boundingBox();
    assert.equal((width / height).toFixed(2), ratio.toFixed(2));
  }
});
