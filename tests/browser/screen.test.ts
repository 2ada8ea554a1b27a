import assert from "node:assert/strict";
import { browserTest, SCREENS } from "./harness.ts";
import { player } from "./player.ts";

/** The canvas's colours at a grid of places, which are the same places at any pixel ratio. */
function sample(page) {
  return page.locator("canvas").first().evaluate((canvas) => {
    const { width, height } = canvas;
    const pixels = new Uint32Array(
      canvas.getContext("2d").getImageData(0, 0, width, height).data.buffer,
    );
    const along = (step, length) => Math.floor((step + 0.5) / 40 * length);
    return Array.from(
      { length: 40 * 40 },
      (_, at) => pixels[along(Math.floor(at / 40), height) * width + along(at % 40, width)],
    );
  });
}

browserTest("a paused picture is sharp and the same at each pixel ratio", async (rig) => {
  const { page, context, ...game } = await player(rig, { deviceScaleFactor: 1 });
  await game.start();
  await game.frames(175);
  await game.pause();
  const first = await sample(page);
  assert.ok(new Set(first).size > 4);

  const devtools = await context.newCDPSession(page);
  const { width, height } = SCREENS.portrait;
  for (const [deviceScaleFactor, media] of [[2.625, "screen"], [3, ""], [1, "screen"]]) {
    const metrics = { width, height, deviceScaleFactor, mobile: true };
    await devtools.send("Emulation.setDeviceMetricsOverride", metrics);
    // An emulated ratio tells no media query that it has changed, until the emulated media do too.
    await devtools.send("Emulation.setEmulatedMedia", { media });
    await page.waitForFunction(
      ([w, h]) => {
        const { width, height } = document.querySelector("canvas");
        return width === w && height === h;
      },
      [width, height].map((length) => Math.round(length * deviceScaleFactor)),
      { polling: 20 },
    );
    const same = (await sample(page)).filter((colour, at) => colour === first[at]).length;
    assert.ok(same > first.length * 0.9, `${same} samples agree at ${deviceScaleFactor}`);
  }
  await game.resume();
  await game.played({}, 175);
});

browserTest("controls keep clear of a notch, and the picture runs under it", async (rig) => {
  const notches = {
    portrait: { top: 59, right: 0, bottom: 34, left: 0 },
    landscape: { top: 0, right: 59, bottom: 21, left: 59 },
  };
  for (const [orientation, insets] of Object.entries(notches)) {
    const { page, context, ...game } = await player(rig, { orientation });
    const devtools = await context.newCDPSession(page);
    await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await game.start();
    const { width, height } = SCREENS[orientation];
    const canvas = await page.locator("canvas").first().boundingBox();
    assert.deepEqual(canvas, { x: 0, y: 0, width, height });
    const pause = page.getByRole("button", { name: "Pause" });
    for (const control of [pause, page.locator("[data-action=duck]")]) {
      const box = await control.boundingBox();
      assert.ok(box.x >= insets.left && box.x + box.width <= width - insets.right, `${control}`);
      assert.ok(box.y >= insets.top && box.y + box.height <= height - insets.bottom, `${control}`);
    }
    await pause.tap();
    await game.phase("paused");
  }
});
