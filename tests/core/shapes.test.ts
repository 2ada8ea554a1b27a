import assert from "node:assert/strict";
import { definePlugin, defineSprite, type Pen } from "dino";
import { createPictures } from "../../core/sandbox/host/pictures.ts";
import * as F from "../../core/frame/frame.ts";
import { draw, play } from "./blank-game.ts";
import { testStage, TICK_MS } from "./test-stage.ts";

const [RED, BLUE, BLACK] = [[255, 0, 0], [0, 0, 255], [0, 0, 0]];
const flag = defineSprite({ palette: { r: "red", b: "blue" }, pixels: "rb.", scale: 10 });
const points = (...xy: number[][]) => xy.map(([x, y]) => ({ x, y }));
const TRIANGLE = points([10, 10], [90, 10], [10, 90]);
const CORNER = { x: 0, y: 0, w: 20, h: 20 };

type Paint = (pen: Pen, tick: number) => void;
const painter = (paint: Paint, name = "painter") =>
  definePlugin({ name, draw: (game, _state, pen) => paint(pen, game.tick) });
const night = painter((pen) => pen.layer("sky").rect(0, 0, 100, 100, "black"), "night");
const show = (...paints: Paint[]) =>
  testStage({ plugins: [night, ...paints.map((paint, n) => painter(paint, `p${n}`))] });

Deno.test("a polygon fills all that its corners go round, and no more", () => {
  const { pixel } = show((pen) => pen.polygon(TRIANGLE, "red"));
  assert.deepEqual([pixel(10, 10), pixel(48, 48), pixel(51, 51), pixel(9, 10)], [
    RED,
    RED,
    BLACK,
    BLACK,
  ]);
  const star = points([50, 0], [80, 90], [2, 35], [98, 35], [20, 90]);
  const crossed = show((pen) => pen.polygon(star, "red")).pixel;
  assert.deepEqual([crossed(50, 50), crossed(50, 85)], [RED, BLACK]);
});

Deno.test("an outline lies inside a rectangle or a circle, and along a polygon's sides", () => {
  const across = (paint: Paint, y: number, ...xs: number[]) => {
    const { pixel } = show((pen, tick) => paint(pen.outline(4), tick));
    return xs.map((x) => pixel(x, y));
  };
  const edge = [BLACK, RED, RED, BLACK];
  assert.deepEqual(across((pen) => pen.rect(10, 10, 80, 80, "red"), 50, 9, 10, 13, 14), edge);
  assert.deepEqual(across((pen) => pen.circle(50, 50, 40, "red"), 50, 9, 10, 13, 14), edge);
  assert.deepEqual(across((pen) => pen.polygon(TRIANGLE, "red"), 30, 7, 8, 11, 12), edge);
  assert.deepEqual(across((pen) => pen.outline(0).rect(0, 0, 99, 99, "red"), 50, 50), [RED]);
});

Deno.test("a see-through outline is no darker at its corners", () => {
  const { pixel } = show((pen) => pen.opacity(0.5).outline(4).rect(10, 10, 80, 80, "red"));
  assert.deepEqual(pixel(10, 10), pixel(50, 10));
});

Deno.test("a clip holds on each layer, until it is lifted", () => {
  const { pixel } = show((pen) => {
    pen.clip(CORNER).layer("player").rect(0, 0, 100, 5, "red");
    pen.layer("ground").opacity(0.5).rect(0, 10, 100, 5, "red");
    pen.clip().rect(0, 30, 100, 5, "red");
  });
  assert.deepEqual([pixel(19, 0), pixel(20, 0), pixel(20, 10)], [RED, BLACK, BLACK]);
  assert.deepEqual([pixel(19, 10), pixel(90, 30)], [[128, 0, 0], [128, 0, 0]]);
});

Deno.test("a clip cannot reach outside its pane", () => {
  const flood = painter((pen) =>
    pen.clip({ x: -999, y: -999, w: 9999, h: 9999 }).rect(-999, -999, 9999, 9999, "red")
  );
  const { pixel } = testStage({ plugins: [flood], area: { x: 0, y: 0, w: 1, h: 0.5 } });
  assert.deepEqual([pixel(50, 49), pixel(50, 50)], [RED, BLACK]);
});

Deno.test("a tint mixes into a sprite's own pixels, and leaves text alone", () => {
  const { pixel } = show((pen) => {
    pen.tint("white").sprite(flag, 0, 0);
    pen.text("T", 50, 0, "blue");
    pen.tint("blue", 0.2).sprite(flag, 0, 20);
    pen.opacity(0.4).tint("blue", 0.5).sprite(flag, 0, 40);
    pen.opacity(1).tint().sprite(flag, 0, 60);
  });
  assert.deepEqual([pixel(15, 0), pixel(25, 0), pixel(50, 0)], [[255, 255, 255], BLACK, BLUE]);
  assert.deepEqual([pixel(0, 20), pixel(0, 40), pixel(0, 60)], [[204, 0, 51], [51, 0, 51], RED]);
});

Deno.test("one plugin's outline, clip and tint do not reach the next", () => {
  const { pixel } = show((pen) => void pen.outline().clip(CORNER).tint("white"), (pen) => {
    pen.rect(50, 50, 20, 20, "blue");
    pen.sprite(flag, 50, 0);
  });
  assert.deepEqual([pixel(60, 60), pixel(50, 0)], [BLUE, RED]);
});

Deno.test("polygons and clips glide, and so does a sprite whose tint comes on", () => {
  const paints: Paint[] = [
    (pen, tick) => pen.polygon(points([tick * 40, 0], [99, 0], [99, 9], [tick * 40, 9]), "red"),
    (pen, tick) => pen.clip({ ...CORNER, x: tick * 40 }).rect(0, 0, 100, 9, "red"),
    (pen, tick) => (tick ? pen.tint("red") : pen).sprite(flag, tick * 40, 0),
  ];
  for (const paint of paints) {
    const { stage, refresh, pixel } = show((pen, tick) => paint(pen.key("a"), tick));
    stage.start(0);
    refresh(TICK_MS * 1.5);
    assert.deepEqual([pixel(19, 5), pixel(20, 5)], [BLACK, RED]);
  }
});

Deno.test("a polygon that is not a short list of points says so", () => {
  for (const bad of [undefined, [0, 0, 9, 9], [[0, 0]], new Array(257).fill({ x: 0, y: 0 })]) {
    const { run, faults } = play([painter((pen) => pen.polygon(bad))]);
    draw(run);
    assert.match(faults[0].message, /a list of up to 256 points, each \{ x, y \}/);
  }
});

Deno.test("the host drops a guest's corners past the limit", () => {
  const frame = draw(play([painter((pen) => pen.polygon(TRIANGLE))]).run);
  frame.commands[2 * F.STRIDE + F.DETAIL] = F.MAX_CORNERS;
  const commands = frame.commands.slice(0, frame.length);
  const json = JSON.stringify({ ...frame, commands: undefined });
  assert.equal(createPictures().accept({ json, commands }).length, 2 * F.STRIDE);
});
