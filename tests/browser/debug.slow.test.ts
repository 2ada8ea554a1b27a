import assert from "node:assert/strict";
import { browserTest } from "./harness.ts";
import { menuOn } from "./menu.ts";
import { headless, JUMP, player } from "./player.ts";

const LINE =
  /^frame=\d{5} \| dt=16\.7ms \| render_cmds=[1-9]\d* \| events_dispatch=\d+ \| assets_cached=[1-9]\d* \| score=\d+ \| speed=[\d.]+ \| obstacles=\d$/;

browserTest(
  "the debug tools work by key and by touch, and a slowed run is no record",
  async (rig) => {
    const game = await player(rig, { sandbox: false });
    const { page, frames } = game;
    const lines: string[] = [];
    page.on("console", (line) => line.text().startsWith("frame=") && lines.push(line.text()));
    const bar = page.getByRole("navigation", { name: "Debug tools" });
    const button = (name: string, pressed?: boolean) =>
      bar.getByRole("button", { name, pressed, exact: true });
    async function tap(name: string) {
      const { x, y } = await button(name).boundingBox();
      await page.touchscreen.tap(x + 20, y + 20);
    }
    async function key(code: string, lights: string) {
      await page.keyboard.press(code);
      await button(lights, true).waitFor();
    }

    await game.start();
    await frames(10);
    const fetched = () =>
      page.evaluate(() => performance.getEntries().map(({ name }) => name).join());
    assert.doesNotMatch(await fetched(), /debug/);
    await key("F1", "Boxes");
    assert.match(await fetched(), /debug/);
    await frames(70);
    assert.equal(lines.length, 1);
    assert.match(lines[0], LINE);
    assert.match(await page.locator(".debug-overlay").innerText(), /pterodactyls\s+\d+ µs/);
    const [above, canvas] = [await bar.boundingBox(), await page.locator("canvas").boundingBox()];
    assert.ok(above.y + above.height <= canvas.y);

    await key("F3", "2×");
    await frames(5);
    await tap("0.3×");
    await button("0.3×", true).waitFor();
    await frames(10);
    await tap("Step");
    await button("Step", true).waitFor();
    await frames(20);
    await page.keyboard.down("Space");
    await page.keyboard.press("F4");
    await page.keyboard.up("Space");
    assert.match(await page.locator(".debug-overlay").innerText(), /frame time\s+–/);
    await game.played({ 94: JUMP, 95: 0 }, 10 + 70 + 10 + 3 + 2);

    await key("Shift+F4", "1×");
    await game.resume();
    await game.crash();
    assert.match(await page.locator(".banner").innerText(), /no record/i);
    assert.equal(await page.locator(".best").textContent(), "");
    const [overlay, card] = await Promise.all(
      [".debug-overlay", ".banner"].map((part) => page.locator(part).boundingBox()),
    );
    assert.ok(overlay.y >= card.y + card.height);

    await page.evaluate(() => location.hash = "daily");
    await page.locator(".banner").getByText("Daily course").waitFor();
    await key("F4", "Step");
    await key("Shift+F4", "1×");
    await game.crash();
    assert.match(await page.locator(".banner").innerText(), /no record/i);
    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).sort()), [
      "dino-arcade/last-played",
      "dino-arcade/learnt",
      "dino-arcade/replays/latest/runner,pterodactyls",
      "dino-arcade/settings/debug",
    ]);

    // The switch is kept, and a run that is only watched counts.
    await game.open();
    await key("F1", "Boxes");
    await game.start();
    await game.crash();
    await game.matches(headless());
    assert.equal(await page.locator(".best").textContent(), `Best ${headless().score}`);

    const menu = menuOn(page);
    await menu.show("Settings");
    await menu.dialog.getByRole("switch", { name: /^Debug tools/ }).tap();
    await page.locator(".debug-bar").waitFor({ state: "detached" });
  },
);
