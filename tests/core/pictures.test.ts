import assert from "node:assert/strict";
import { definePlugin, defineSprite, type Pen } from "dino";
import { testStage, TICK_MS } from "./test-stage.ts";

const [RED, BLUE, BLACK] = [[255, 0, 0], [0, 0, 255], [0, 0, 0]];
/** Red, then blue: 10 units of each. */
const flag = defineSprite({ palette: { r: "red", b: "blue" }, pixels: "rb", scale: 10 });

type Paint = (pen: Pen, tick: number) => void;

const painter = (paint: Paint) =>
  definePlugin({
    name: "painter",
    draw(game, _state, pen) {
      pen.layer("sky").rect(0, 0, 100, 100, "black");
      paint(pen.layer("actors"), game.tick);
    },
  });

const still = (paint: Paint) => testStage({ plugins: [painter(paint)] }).pixel;

/** The first red column, in the picture that is half way from tick 0 to tick 1. */
function redHalfWay(paint: Paint) {
  const { stage, refresh, pixel } = testStage({ plugins: [painter(paint)] });
  stage.start(0);
  refresh(TICK_MS * 1.5);
  return Array.from({ length: 100 }, (_, x) => pixel(x, 5)[0]).indexOf(255);
}

Deno.test("layers stack back to front, whatever the order of drawing", () => {
  const pixel = still((pen) => {
    pen.layer("player").rect(0, 0, 10, 10, "red");
    pen.layer("ground").rect(0, 0, 20, 10, "blue");
  });
  assert.deepEqual([pixel(9, 9), pixel(10, 9), pixel(20, 9)], [RED, BLUE, BLACK]);
});

Deno.test("the camera moves and zooms the field, but not the hud", () => {
  const pixel = still((pen) => {
    pen.camera(50, 50, 50, 50);
    pen.rect(60, 60, 5, 5, "red");
    pen.layer("hud").rect(0, 0, 5, 5, "blue");
  });
  assert.deepEqual([19, 20, 29, 30].map((at) => pixel(at, at)), [BLACK, RED, RED, BLACK]);
  assert.deepEqual([pixel(4, 4), pixel(5, 5)], [BLUE, BLACK]);
});

Deno.test("entities and keyed strokes blend between ticks", () => {
  assert.equal(redHalfWay((pen, tick) => pen.key("a").rect(tick * 40, 0, 9, 9, "red")), 20);
  const thing = (tick: number) => ({ id: 1, x: tick * 40, y: 0, w: 9, h: 9 });
  assert.equal(redHalfWay((pen, tick) => pen.entity(thing(tick), "red")), 20);
});

Deno.test("a new key is a teleport, and so is no key", () => {
  assert.equal(redHalfWay((pen, tick) => pen.key(tick).rect(tick * 40, 0, 9, 9, "red")), 40);
  assert.equal(redHalfWay((pen, tick) => pen.rect(tick * 40, 0, 9, 9, "red")), 40);
});

Deno.test("a tile that wraps round blends modulo its period", () => {
  assert.equal(redHalfWay((pen, tick) => pen.key("a").tile(flag, tick ? 18 : 6, 0)), 2);
});

Deno.test("a flipped sprite is its mirror image", () => {
  const pixel = still((pen) => {
    pen.sprite(flag, 0, 0);
    pen.flip().sprite(flag, 20, 0);
  });
  assert.deepEqual([5, 15, 25, 35].map((x) => pixel(x, 5)), [RED, BLUE, BLUE, RED]);
});

Deno.test("text is drawn in the pixel font, from its top, and aligned", () => {
  const pixel = still((pen) => pen.text("T", 50, 10, { colour: "red", size: 7, align: "right" }));
  const row = (y: number) => [44, 45, 46, 47, 48, 49, 50].map((x) => pixel(x, y)[0] ? "#" : ".");
  const rows = [9, 10, 16, 17].map((y) => row(y).join(""));
  assert.deepEqual(rows, [".......", ".#####.", "...#...", "......."]);
});

Deno.test("opacity mixes with what is behind", () => {
  const pixel = still((pen) => pen.opacity(0.2).rect(0, 0, 9, 9, "red"));
  assert.deepEqual(pixel(0, 0), [51, 0, 0]);
});

Deno.test("a ghost pane shows only its layers, at its opacity", () => {
  const fill = (w: number, colour: string) => [painter((pen) => pen.rect(0, 0, w, 9, colour))];
  const { pixel } = testStage(
    { plugins: fill(100, "blue") },
    { plugins: fill(10, "red"), layers: ["actors"], opacity: 0.2 },
  );
  assert.deepEqual([pixel(5, 5), pixel(50, 5)], [[51, 0, 204], BLUE]);
});

Deno.test("each pane of a split screen draws only in its own area", () => {
  const half = (y: number, colour: string) => ({
    plugins: [painter((pen) => pen.rect(-999, -999, 9999, 9999, colour))],
    area: { x: 0, y, w: 1, h: 0.5 },
  });
  const { pixel } = testStage(half(0, "red"), half(0.5, "blue"));
  assert.deepEqual([pixel(0, 49), pixel(0, 50)], [RED, BLUE]);
});
