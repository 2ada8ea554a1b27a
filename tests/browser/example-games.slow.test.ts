import assert from "node:assert/strict";
import { startRun } from "../../core/run.ts";
import slide from "../../plugins/examples/sand-slide.ts";
import { browserTest } from "./harness.ts";
import { menuOn } from "./menu.ts";
import { player } from "./player.ts";

const LEFT = 1;

async function choose(page, title: string) {
  const menu = menuOn(page);
  await menu.showMix(title);
  await menu.play();
}

for (const orientation of ["portrait", "landscape"] as const) {
  browserTest(`a flick is saved, and a pad walks, in ${orientation}`, async (rig) => {
    const { page, fingers, frames, field, ...game } = await player(rig, { orientation });
    const ready = (name: string) =>
      page.locator(`main.ready[data-game=${name}][data-phase=start]`).waitFor();

    await choose(page, "Sand Slide");
    await ready("sand-slide");
    await game.start();
    await frames(2);
    // No frame passes during the flick, so it begins and ends within one tick.
    const [x, y] = field;
    await fingers.down(1, x, y);
    await fingers.move(1, x - 120, y);
    await fingers.up(1);
    await frames(30);
    await game.pause();

    const setup = { plugins: [slide], seed: 3 };
    const moved = startRun(setup);
    for (let tick = 0; tick < 30; tick++) moved.step([tick ? 0 : LEFT]);
    const resumed = startRun({
      ...setup,
      saves: { "sand-slide": moved.states()["sand-slide"].save },
    });
    await page.reload();
    await ready("sand-slide");
    assert.equal((await game.data()).hash, resumed.summary().hash);

    await choose(page, "Egg Rescue");
    await ready("platformer");
    const pad = await page.locator(".direction-pad").boundingBox();
    assert.ok(pad, "the title has the pad, to pick a level with");
    await game.start();
    await frames(5);
    await fingers.down(1, pad.x + pad.width * 0.85, pad.y + pad.height / 2);
    await frames(60);
    await game.pause();
    assert.equal((await game.data()).score, "20", "it has walked through the first two gems");
  });
}
