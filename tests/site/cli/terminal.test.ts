import assert from "node:assert/strict";
import xterm from "@xterm/headless";
import * as fc from "fast-check";
import { createFrame, plainView } from "../../../core/frame/frame.ts";
import { createRaster } from "../../../core/frame/raster.ts";
import { paintBlocks } from "../../../site/cli/terminal/blocks.ts";
import { diff } from "../../../site/cli/terminal/diff.ts";
import { createGrid, type Grid, toCells, write } from "../../../site/cli/terminal/grid.ts";
import { createTerminalInput, detectCapabilities } from "../../../site/cli/terminal/mod.ts";
import { readEvents } from "../../../site/cli/terminal/events.ts";
import { startRun } from "../../../core/run.ts";
import { planRun } from "../../../core/setup.ts";
import pong from "dino/pong";
import runner from "dino/runner";

Deno.test("the environment decides between true colour, 256, plain blocks and ASCII", () => {
  const seen = (env: Record<string, string>) => Object.values(detectCapabilities(env)).join(" ");
  assert.equal(seen({ COLORTERM: "truecolor", LANG: "en_GB.utf8" }), "true true true");
  assert.equal(seen({ TERM: "xterm-256color", NO_COLOR: "" }), "256 true true");
  assert.equal(seen({ COLORTERM: "truecolor", NO_COLOR: "1" }), "none true true");
  assert.equal(seen({ LC_ALL: "C", LANG: "en_GB.UTF-8" }), "none false true");
  assert.equal(seen({ TERM: "dumb" }), "none false false");
});

Deno.test("sending only the changes leaves an emulator showing the same as the grid", async () => {
  const capabilities = detectCapabilities({ COLORTERM: "truecolor" });
  const stroke = fc.record({
    text: fc.string({ unit: fc.constantFrom(..."ab ▄é恐竜\x1b\x9b\n\u0301\u202e") }),
    column: fc.integer({ min: -3, max: 9 }),
    row: fc.integer({ min: -1, max: 2 }),
    background: fc.constantFrom(0, 0x102030, 0xffeedd),
  });
  const property = fc.asyncProperty(
    fc.array(fc.array(stroke), { maxLength: 4 }),
    async (frames) => {
      const emulator = new xterm.Terminal({ cols: 8, rows: 2, allowProposedApi: true });
      let shown: Grid | undefined;
      for (const strokes of frames) {
        const grid = createGrid({ columns: 8, rows: 2 });
        for (const it of strokes) write(grid, toCells(it.text, true), it, 0xffffff, it.background);
        await new Promise<void>((done) => emulator.write(diff(shown, grid, capabilities), done));
        grid.characters.forEach((character, at) => {
          if (!character) return;
          const cell = emulator.buffer.active.getLine(at >> 3)!.getCell(at % 8)!;
          assert.deepEqual([cell.getChars(), cell.getBgColor()], [character, grid.backgrounds[at]]);
        });
        assert.equal(diff(shown = grid, grid, capabilities), "");
      }
      emulator.dispose();
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

/** Rectangles on black, as plain blocks. There are three pixels along the side of a dot. */
function plainBlocks(...shapes): string[] {
  const [grid, raster] = [createGrid({ columns: 8, rows: 3 }), createRaster(24, 18)];
  raster.begin({ x: 0, y: 0, w: 24, h: 18 });
  for (const shape of [[0, 0, 24, 18, "#000000"], ...shapes]) raster.rect(...shape);
  raster.end();
  paintBlocks(grid, raster, detectCapabilities({ NO_COLOR: "1" }));
  return [0, 8, 16].map((at) => grid.characters.slice(at, at + 8).join("").trimEnd());
}

Deno.test("a square keeps its corners wherever it lies between dots", () => {
  for (const x of [2, 3, 4]) {
    for (const y of [5, 6, 7]) {
      assert.deepEqual(plainBlocks([x, y, 6, 6, "#ff0000"]), ["", " ██", ""]);
    }
  }
});

Deno.test("without colour, white is cut out of a shape, and is lit by itself", () => {
  const [head, eye, star] = [[0, 0, 12, 12, "#35b6cf"], [6, 3, 3, 3, "#fff"], [
    18,
    6,
    3,
    3,
    "#fff",
  ]];
  assert.deepEqual(plainBlocks(head, eye, star), ["██▀█", "████  ▀", ""]);
});

Deno.test("keys read the same wherever a read cuts them", () => {
  const text = " W\x1b[A\x1bOB\x03\x1b[1092::97;1:3u\x1b[99;5u\x1b[15~\x1b";
  for (let cut = 0; cut <= text.length; cut++) {
    const first = readEvents(text.slice(0, cut));
    const events = [...first.events, ...readEvents(first.rest + text.slice(cut), true).events];
    assert.equal(
      events.map((it) => `${it.ctrl ? "^" : ""}${it.code}${it.motion === "release" ? "↑" : ""}`)
        .join(" "),
      "Space KeyW ArrowUp ArrowDown ^KeyC KeyA↑ ^KeyC Escape",
    );
  }
});

/** The state after each tick of two seconds, with keys struck at these times and never released. */
function pressBriefly(game, keys: [code: string, atMs: number][]) {
  const setup = { plugins: [game], seed: 1 };
  const [run, input] = [startRun(setup), createTerminalInput(planRun(setup))];
  return Array.from({ length: 120 }, (_, tick) => {
    const nowMs = tick * 1000 / 60;
    while (keys.length && keys[0][1] <= nowMs) input.pressBriefly(...keys.shift()!);
    run.step(input.sample(tick + 1, nowMs));
    return JSON.parse(JSON.stringify(run.states()[game.name]));
  });
}

Deno.test("with no releases, a press is a full jump, and another press is another", () => {
  const heights = pressBriefly(runner, [["Space", 0], ["Space", 700]])
    .map(({ player, groundY }) => groundY - player.y - player.h);
  assert.ok(Math.max(...heights.slice(0, 45)) > 127);
  assert.ok(Math.max(...heights.slice(50)) > 127);
});

Deno.test("with no releases, a held duck outlasts the wait for its repeats, and ends with them", () => {
  const repeats = Array.from({ length: 10 }, (_, n) => ["ArrowDown", 660 + n * 40]);
  const ducking = pressBriefly(runner, [["ArrowDown", 0], ...repeats]).map((it) =>
    it.player.ducking
  );
  assert.ok(ducking.slice(0, 62).every(Boolean));
  assert.ok(!ducking.slice(70).some(Boolean));
});

Deno.test("with no releases, a press moves a bat by less than its width", () => {
  const [{ bats: [before] }, ...later] = pressBriefly(pong, [["ArrowLeft", 100]]);
  const moved = before.x - later.at(-1).bats[0].x;
  assert.ok(moved > before.w / 3 && moved < before.w, `${moved}`);
});

Deno.test("the close camera shows a whole jump, and 0.9 s of the course, at any speed and shape", () => {
  for (const baseSpeed of [280, 320, 600, 900]) {
    for (const [w, h] of [[800, 460], [2000, 400], [400, 800]]) {
      const run = startRun({ plugins: [runner], seed: 1, tuning: { runner: { baseSpeed } } });
      const frame = createFrame();
      run.draw({ ...plainView(w, h), coarse: true }, frame);
      const { player, speed } = run.states().runner;
      const { camera } = frame;
      assert.ok(camera.x <= player.x && camera.y <= player.y - 129);
      assert.ok(camera.x + camera.w - player.x - player.w >= 0.9 * speed);
    }
  }
});
