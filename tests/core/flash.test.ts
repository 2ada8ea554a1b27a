import assert from "node:assert/strict";
import { definePlugin, defineSprite, type Pen } from "dino";
import { createFlashGuard } from "../../core/frame/flash.ts";
import { createPresenter } from "../../core/frame/full-presenter.ts";
import { plainResources } from "../../core/frame/resources.ts";
import { plainView } from "../../core/frame/mod.ts";
import { createRaster } from "../../core/frame/raster.ts";
import type { Renderer } from "../../core/frame/renderer.ts";
import { createControls, createStage, hostLocally } from "../../core/stage/mod.ts";
import { shapeAsBlock } from "./block-shaper.ts";
import { play } from "./blank-game.ts";

type Drawing = (pen: Pen, tick: number) => void;

/** The screen's side in pixels. The field is 100 units. */
const SIDE = 30;

const isLit = (tick: number) => tick % 8 < 4;
const shade = (lit: boolean) => lit ? "#fff" : "#000";
const fill = (pen: Pen, colour: string) => pen.rect(0, 0, 100, 100, colour);
const strobe: Drawing = (pen, tick) => fill(pen, shade(isLit(tick)));
const lamp = defineSprite({ palette: { w: "#fff", k: "#000" }, pixels: ["w", "k"], scale: 100 });
const TRIANGLE = [{ x: 0, y: 0 }, { x: 100, y: 0 }, { x: 0, y: 100 }];
const SKIN = { noon: "#fff", midnight: "#000" };
/** Colours that a canvas reads and the rasteriser does not. The test's screen reads them too. */
const CANVAS_ONLY = { "color-mix(in srgb, white, white)": "#fff", "rgb(calc(0) 0 0)": "#000" };

function tiles(pen: Pen, colour: (n: number) => string) {
  for (let n = 0; n < 200; n++) pen.rect(n % 20 * 5, Math.floor(n / 20) * 10, 5, 10, colour(n));
}

const STROBES: Record<string, Drawing> = {
  "one rectangle": strobe,
  "200 small rectangles": (pen, tick) => tiles(pen, () => shade(isLit(tick))),
  "stripes that swap": (pen, tick) => tiles(pen, (n) => shade(isLit(tick + n * 4))),
  "a sprite": (pen, tick) => pen.sprite(lamp, 0, 0, tick / 4),
  "text": (pen, tick) => pen.text("#", -50, -150, { size: 400, colour: shade(isLit(tick)) }),
  "shaped text": (pen, tick) => pen.text("Жж", 0, 0, { size: 98, colour: shade(isLit(tick)) }),
  "emoji": (pen, tick) => pen.text(isLit(tick) ? "⬜" : "⬛", 0, 0, { size: 98 }),
  "a polygon": (pen, tick) => pen.polygon(TRIANGLE, shade(isLit(tick))),
  "an outline": (pen, tick) => pen.outline(30).circle(50, 50, 50, shade(isLit(tick))),
  "a clip": (pen, tick) => fill(pen.clip({ x: 0, y: 0, w: isLit(tick) ? 100 : 0, h: 100 }), "#000"),
  "a tint": (pen, tick) => pen.tint("#000", isLit(tick) ? 0 : 0.9).sprite(lamp, 0, 0),
  "opacity": (pen, tick) => fill(pen.opacity(isLit(tick) ? 0.9 : 0.1), "#000"),
  "a skin's palette": (pen, tick) => fill(pen, isLit(tick) ? "noon" : "midnight"),
  "the camera"(pen, tick) {
    pen.rect(0, 0, 1000, 100, "#000");
    pen.camera(isLit(tick) ? -1000 : 0, 0, 100, 100);
  },
  "one half against the other"(pen, tick) {
    pen.rect(0, 0, 50, 100, shade(isLit(tick)));
    pen.rect(50, 0, 50, 100, shade(!isLit(tick)));
  },
  "red against a grey as bright": (pen, tick) => fill(pen, isLit(tick) ? "#f00" : "#7f7f7f"),
  "a ramp": (pen, tick) => fill(pen, `hsl(0 0% ${40 + Math.abs(tick % 20 - 10) * 2.5}%)`),
  "colours that only a canvas reads": (pen, tick) =>
    fill(pen, Object.keys(CANVAS_ONLY)[+isLit(tick)]),
  "a flash that moves"(pen, tick) {
    fill(pen, "#000");
    if (isLit(tick)) pen.rect(Math.floor(tick / 8) % 8 * 12.5, 0, 12.5, 100, "#fff");
  },
};

/** A stage that shows a drawing, and films what its screen shows. */
function cinema(drawing: Drawing, { guarded = true, reducedMotion = false, timeScale = 1 } = {}) {
  let nowMs = 0;
  const raster = createRaster(SIDE, SIDE);
  const drawn = { shapes: 0, pixels: 0 };
  const renderer: Renderer = {
    ...raster,
    rect(x, y, w, h, colour) {
      drawn.pixels += w * h;
      raster.rect(x, y, w, h, CANVAS_ONLY[colour] ?? colour);
    },
    bitmap(bitmap, ...place) {
      drawn.shapes++;
      raster.bitmap(bitmap, ...place);
    },
  };
  const film: { atMs: number; pixels: Uint8ClampedArray }[] = [];
  const requests: ((nowMs: number) => void)[] = [];
  const stage = createStage({
    renderer,
    presenter: createPresenter(renderer, shapeAsBlock),
    requestFrame: (callback) => requests.push(callback),
    onPresented: () => film.push({ atMs: nowMs, pixels: raster.pixels.slice() }),
  });
  const guard = createFlashGuard({ clock: () => nowMs, shaper: shapeAsBlock });
  const plugin = definePlugin({
    name: "show",
    draw: (game, _state, pen) => drawing(pen, game.tick),
  });

  function open() {
    const { run, faults } = play([plugin]);
    const plain = plainResources();
    stage.open([{
      run: hostLocally(run),
      input: createControls([]),
      resources: { ...plain, colour: (name) => SKIN[name] ?? plain.colour(name) },
      guard: guarded ? guard : undefined,
    }]);
    assert.deepEqual(faults, []);
  }
  function runFor(durationMs: number, hertz = 60) {
    stage.start(nowMs);
    for (const endMs = nowMs + durationMs; nowMs < endMs;) {
      nowMs += 1000 / hertz;
      for (const callback of requests.splice(0)) callback(nowMs);
    }
    return film;
  }
  stage.timeScale = timeScale;
  stage.redraw({ ...plainView(SIDE, SIDE), reducedMotion, pixelRatio: 1 });
  open();
  return { stage, guard, film, drawn, open, runFor };
}

const LIGHT = Array.from({ length: 256 }, (_, n) => {
  return n <= 10 ? n / 255 / 12.92 : ((n / 255 + 0.055) / 1.055) ** 2.4;
});
const luminance = (p, at) =>
  0.2126 * LIGHT[p[at]] + 0.7152 * LIGHT[p[at + 1]] + 0.0722 * LIGHT[p[at + 2]];
const redness = (p, at) => Math.max(0, LIGHT[p[at]] - LIGHT[p[at + 1]] - LIGHT[p[at + 2]]);

/** The most changes in any second: of any pixel's luminance or redness, or of the mean. */
function worstSecond(film): number {
  function count(levels: number[], swing: number) {
    const times: number[] = [];
    let [low, high, rising] = [levels[0], levels[0], undefined];
    levels.forEach((level, n) => {
      [low, high] = [Math.min(low, level), Math.max(high, level)];
      const rose = rising !== true && level - low >= swing;
      if (!rose && !(rising !== false && high - level >= swing)) return;
      [low, high, rising] = [level, level, rose];
      times.push(film[n].atMs);
    });
    return Math.max(0, ...times.map((t) => times.filter((u) => u >= t && u < t + 1000).length));
  }
  const mean = film.map(() => 0);
  let worst = 0;
  for (let at = 0; at < SIDE * SIDE * 4; at += 4) {
    const levels = film.map(({ pixels }) => luminance(pixels, at));
    levels.forEach((level, n) => mean[n] += level / SIDE / SIDE);
    const reds = film.map(({ pixels }) => redness(pixels, at));
    worst = Math.max(worst, count(levels, 0.1), count(reds, 20 / 320));
  }
  return Math.max(worst, count(mean, 0.1));
}

for (const [name, drawing] of Object.entries(STROBES)) {
  Deno.test(`a strobe made with ${name} is held to three changes a second`, () => {
    for (const hertz of [30, 60, 144]) {
      const free = worstSecond(cinema(drawing, { guarded: false }).runFor(1200, hertz));
      const held = worstSecond(cinema(drawing).runFor(1200, hertz));
      assert.ok(free > 3 && held <= 3, `${free} unguarded and ${held} guarded, at ${hertz} Hz`);
    }
  });
}

Deno.test("reduced motion allows two changes a second", () => {
  const fromDark: Drawing = (pen, tick) => strobe(pen, tick + 4);
  const worst = (reducedMotion: boolean) =>
    Math.max(
      ...[strobe, fromDark].map((each) =>
        worstSecond(cinema(each, { reducedMotion }).runFor(1200))
      ),
    );
  assert.deepEqual([worst(false), worst(true)], [3, 2]);
});

Deno.test("the limit goes by the wall clock, and not by ticks", () => {
  const blink: Drawing = (pen, tick) => fill(pen, shade(tick % 80 < 40));
  const show = (options) => cinema(blink, options).runFor(3000);
  assert.deepEqual(show({}), show({ guarded: false }));
  assert.ok(worstSecond(show({ timeScale: 4, guarded: false })) > 3);
  assert.ok(worstSecond(show({ timeScale: 4 })) <= 3);
});

Deno.test("bursts timed to the end of the dimming are held too", () => {
  for (let period = 170; period <= 230; period += 6) {
    const bursts: Drawing = (pen, tick) => strobe(pen, tick % period < 16 ? tick % period : 0);
    assert.ok(worstSecond(cinema(bursts).runFor(4500, 30)) <= 3, `every ${period} ticks`);
  }
});

Deno.test("a restart does not renew the allowance", () => {
  const { film, open, runFor } = cinema(strobe);
  for (let restarts = 0; restarts < 10; restarts++, open()) runFor(100);
  assert.ok(worstSecond(film) <= 3);
});

Deno.test("a dimmed game still moves in every frame, and is itself again once it is calm", () => {
  const drawing: Drawing = (pen, tick) => {
    strobe(pen, Math.min(tick, 60));
    pen.rect(tick % 10 * 10, 0, 10, 10, "#08f");
  };
  const { guard, film, runFor } = cinema(drawing);
  runFor(1500);
  assert.ok(guard.limiting);
  const pictures = film.slice(-10).map(({ pixels }) => pixels.join());
  assert.ok(new Set(pictures).size >= 9);
  runFor(3000);
  const free = cinema(drawing, { guarded: false });
  free.runFor(1500);
  assert.deepEqual(film.at(-1), free.runFor(3000).at(-1));
});

Deno.test("a stage paused in a strobe is left dimmed, and redrawing does not darken it", () => {
  const { stage, film, runFor } = cinema(strobe);
  runFor(1000);
  stage.pause();
  stage.redraw();
  assert.deepEqual(film.at(-1), film.at(-2));
  assert.ok(luminance(film.at(-1).pixels, 0) < 0.1);
});

Deno.test("a frame paints the screen 32 times at most, however much it asks for", () => {
  const flood: Drawing = (pen) => {
    for (let n = 0; n < 10_000; n++) fill(pen, "#8888");
  };
  assert.equal(cinema(flood).drawn.pixels, 32 * SIDE * SIDE);
});

Deno.test("a flood of letters is cut short", () => {
  const flood: Drawing = (pen) => {
    for (let n = 0; n < 10_000; n++) pen.text("m".repeat(200), 0, 0, `rgb(${n % 256} 0 0)`);
  };
  const { shapes } = cinema(flood).drawn;
  assert.ok(shapes > 0 && shapes <= 20_000, `${shapes}`);
});

Deno.test("shaped text that is steady is shown whole, however much of the screen it covers", () => {
  const page: Drawing = (pen) => pen.text("Собери все монеты\n".repeat(3), 0, 0, { size: 28 });
  const { guard, runFor } = cinema(page);
  assert.deepEqual(runFor(300), cinema(page, { guarded: false }).runFor(300));
  assert.equal(guard.limiting, false);
});

Deno.test("a colour that is nonsense is black", () => {
  const { film } = cinema((pen) => fill(pen, "constructor 1 2 3"));
  assert.deepEqual([...film[0].pixels.subarray(0, 3)], [0, 0, 0]);
});
