import assert from "node:assert/strict";
import { startRun } from "../../core/run.ts";
import pong from "../../plugins/pong/mod.ts";
import { browserTest } from "./harness.ts";
import { menuOn } from "./menu.ts";
import { headless, JUMP, player } from "./player.ts";

const shown = (page, text) => page.getByText(text, { exact: true }).waitFor({ state: "attached" });

/** Picks a mode of Pong, and waits for the very run that its preset gives headless. */
async function pickPong(page, { title, tuning }) {
  const menu = menuOn(page);
  await menu.showMix("Dino Pong");
  await menu.pick(title);
  await menu.play();
  const { hash } = startRun({ plugins: [pong], seed: 3, tuning: { pong: tuning } }).summary();
  await page.locator(`[data-game=pong][data-phase=start][data-hash="${hash}"]`).waitFor();
}

browserTest("the picker starts each game and mode, and a reload comes back to it", async (rig) => {
  const { page, ...game } = await player(rig);
  for (const preset of Object.values(pong.presets)) {
    await pickPong(page, preset);
    await game.start();
    await game.pause();
  }
  await page.reload();
  await page.locator("main.ready[data-game=pong]").waitFor();

  const menu = menuOn(page);
  const hashes = new Set();
  for (const mode of ["Sprint", "Gentle", "Classic"]) {
    await menu.showMix("Dino Run");
    await menu.pick(mode);
    await menu.play();
    await game.start();
    await game.frames(5);
    await game.pause();
    hashes.add((await game.data()).hash);
  }
  assert.equal(hashes.size, 3);
  await game.matches(headless({}, 5));
});

/** In CSS pixels on an upright phone: a row through each bat, and the columns that both start in. */
const ROWS = { bottom: 636, top: 208 };
const HOME = { from: 148, to: 242 };
const TOLERANCE_PX = 3;

/** Finds a bat that has left the middle, as the pixels of its row that have changed since now. */
async function watchBats({ page, frames }) {
  const row = (y) =>
    page.locator("main > canvas").evaluate((canvas, y) => {
      const at = Math.round(y * devicePixelRatio);
      const { buffer } = canvas.getContext("2d").getImageData(0, at, canvas.width, 1).data;
      return [...new Uint32Array(buffer)];
    }, y);
  const before = { bottom: await row(ROWS.bottom), top: await row(ROWS.top) };
  return async (places) => {
    await frames(3);
    for (const [bat, wanted] of Object.entries(places)) {
      const now = await row(ROWS[bat]);
      const ratio = now.length / page.viewportSize().width;
      const columns = now.flatMap((colour, x) => colour === before[bat][x] ? [] : [x / ratio])
        .filter((x) => x < HOME.from || x > HOME.to);
      const middle = (columns[0] + columns.at(-1)) / 2;
      assert.ok(Math.abs(middle - wanted) <= TOLERANCE_PX, `${bat} is at ${middle}, not ${wanted}`);
    }
  };
}

browserTest("Pong's bat is drawn under a dragging finger at each pixel ratio", async (rig) => {
  for (const deviceScaleFactor of [1, 2.625, 3]) {
    const game = await player(rig, { deviceScaleFactor });
    await game.page.goto(`${rig.site.url}?game=pong&seed=3`);
    await game.page.locator("main.ready").waitFor();
    const batsAt = await watchBats(game);
    await game.fingers.down(1, 195, 720);
    await game.phase("running");
    for (const x of [80, 305]) {
      await game.fingers.move(1, x, 720);
      await batsAt({ bottom: x });
    }
    await game.context.close();
  }
});

browserTest("two fingers hold two bats, through a lost touch and a cancelled one", async (rig) => {
  const game = await player(rig);
  const { page, fingers } = game;
  await pickPong(page, pong.presets["two-players"]);
  const batsAt = await watchBats(game);
  await game.start();
  await fingers.down(1, 80, 720);
  await fingers.down(2, 305, 150);
  await batsAt({ bottom: 80, top: 305 });
  // Straying over the half-way line does not take the other bat.
  await fingers.move(1, 300, 300);
  await fingers.move(2, 85, 150);
  await batsAt({ bottom: 300, top: 85 });

  // To the page, a finger whose end was lost is one that never lifts.
  await fingers.down(3, 90, 720);
  await fingers.move(2, 295, 150);
  await batsAt({ bottom: 90, top: 295 });

  await fingers.cancel();
  await fingers.down(4, 75, 150);
  await fingers.down(5, 310, 720);
  await batsAt({ bottom: 310, top: 75 });
});

browserTest("the higher score wins a race, by keys, two pads or a thumb each", async (rig) => {
  const { page, fingers, frames, ...game } = await player(rig);
  const menu = menuOn(page);
  await menu.showMix("Dino Run");
  await menu.control("button", "Race a friend").tap();
  await page.locator("dialog").first().waitFor({ state: "detached" });

  const pads = (pressing?: number) =>
    page.evaluate((pressing) => {
      navigator.getGamepads = () =>
        [0, 1].map((index) => ({ index, axes: [], buttons: [{ pressed: index === pressing }] }));
      dispatchEvent(new Event("gamepadconnected"));
    }, pressing);
  const keys = ["KeyW", "ArrowUp"];
  const devices = [
    { hold: (who) => page.keyboard.down(keys[who]), lift: (who) => page.keyboard.up(keys[who]) },
    { hold: (who) => fingers.down(1, 300, [200, 620][who]), lift: () => fingers.up(1) },
    // A pad is polled in a frame, so it acts a tick later.
    { hold: pads, lift: () => pads(), lagTicks: 1 },
  ];
  const takeOff = headless().tick - 15;
  const [short, long] = [headless().score, headless({ [takeOff]: JUMP }).score];
  const verdicts = [["TOP WINS", `${long} to ${short}`], ["BOTTOM WINS", `${long} to ${short}`]];

  for (const { hold, lift, lagTicks = 0 } of devices) {
    for (const [who, verdict] of verdicts.entries()) {
      await game.start();
      await frames(takeOff - lagTicks);
      await hold(who);
      await frames(20);
      const out = page.locator(".racer", { hasText: "You are out!" });
      await out.getByText(["Bottom player", "Top player"][who]).waitFor();
      assert.equal(await out.count(), 1);
      await game.crash();
      for (const text of verdict) await shown(page, text);
      await lift(who);
      await frames(31);
    }
  }
  await game.start();
  await game.crash();
  await shown(page, "DEAD HEAT");
});
