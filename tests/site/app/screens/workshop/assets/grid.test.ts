import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  cellUnder,
  confine,
  moved,
  showing,
} from "../../../../../../site/app/screens/workshop/assets/grid/camera.ts";
import { createGestures } from "../../../../../../site/app/screens/workshop/assets/grid/gestures.ts";
import {
  blank,
  drawLine,
  fill,
  resize,
} from "../../../../../../site/app/screens/workshop/assets/grid/rows.ts";
import { writeRows } from "../../../../../../site/app/screens/workshop/assets/grid/text.ts";
import { applied, constant } from "./texts.ts";

const at = (x, y) => ({ x, y });

Deno.test("a fast stroke leaves no gaps, and may be mirrored or start outside", () => {
  const rows = blank({ w: 5, h: 3 });
  assert.deepEqual(drawLine(rows, at(-3, 1), at(9, 1), "a"), [".....", "aaaaa", "....."]);
  assert.deepEqual(drawLine(rows, at(0, 0), at(2, 2), "a", true), ["a...a", ".a.a.", "..a.."]);
});

Deno.test("a fill goes round corners but not through them, and over the largest map", () => {
  assert.deepEqual(fill([".#.#.", ".#.#.", "...##", "###.."], at(0, 0), "a"), [
    "a#a#.",
    "a#a#.",
    "aaa##",
    "###..",
  ]);
  const filled = fill(blank({ w: 2048, h: 2048 }), at(9, 9), "a");
  assert.ok(filled.every((row) => row === "a".repeat(2048)));
});

Deno.test("a resize adds and removes at the chosen edges", () => {
  assert.deepEqual(resize(["ab", "cd"], { w: 3, h: 1 }), ["ab."]);
  assert.deepEqual(resize(["ab", "cd"], { w: 1, h: 3 }, { left: true, top: true }), [
    ".",
    "b",
    "d",
  ]);
});

Deno.test("any rows are written back as code that gives them, in any layout", async () => {
  const layouts = [
    "`\n    ab\n\n\tcd  \n  `",
    "`ab`",
    '"ab\\ncd"',
    "['ab', 'cd', 'ef']",
    '[\n  "ab", // Top.\n  wall,\n  wall,\n]',
  ];
  const grids = fc.integer({ min: 1, max: 4 }).chain((w) =>
    fc.array(fc.string({ unit: fc.constantFrom(..."an.`'\"\\${"), minLength: w, maxLength: w }), {
      minLength: 1,
      maxLength: 5,
    })
  );
  await fc.assert(
    fc.property(fc.constantFrom(...layouts), grids, grids, (layout, first, second) => {
      let texts = { "a.ts": `const wall = "##";\nconst it = ${layout};` };
      for (const rows of [first, second]) {
        texts = applied(texts, writeRows(constant(texts, "it"), rows));
        const value = new Function(`${texts["a.ts"]}; return it`)();
        assert.deepEqual([value].flat().join("\n").trim().split(/\s+/), rows);
        assert.deepEqual(writeRows(constant(texts, "it"), rows), []);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("a dot on a large map is an edit of one character", () => {
  const rows = blank({ w: 512, h: 512 });
  const it = constant({ "a.ts": `const it = \`\n  ${rows.join("\n  ")}\`;` }, "it");
  const edits = writeRows(it, drawLine(rows, at(300, 400), at(300, 400), "#"));
  assert.deepEqual(edits.map(({ from, to, insert }) => [to - from, insert]), [[1, "#"]]);
});

Deno.test("a zoom keeps the cell under the fingers, and the grid never leaves the view", () => {
  const [grid, view] = [{ w: 100, h: 100 }, { w: 300, h: 200 }];
  const camera = { x: -400, y: -400, scale: 10 };
  const point = at(55, 75);
  const zoomed = moved(camera, { from: point, to: point, factor: 3 }, grid, view);
  assert.deepEqual([zoomed.scale, cellUnder(zoomed, point)], [30, cellUnder(camera, point)]);
  assert.deepEqual(confine({ x: 9e9, y: -9e9, scale: 10 }, grid, view), {
    x: 8,
    y: -808,
    scale: 10,
  });
  assert.deepEqual(cellUnder(showing(camera, at(99, 0), view), at(290, 10)), at(99, 0));
});

function recorded(act) {
  const calls = [];
  act(createGestures({
    stroke: () => calls.push("stroke"),
    endStroke: (isKept) => calls.push(isKept ? "keep" : "drop"),
    tap: () => calls.push("tap"),
    move: (_from, _to, factor) => calls.push(`move ${factor}`),
  }));
  return calls;
}

Deno.test("a pinch draws nothing, even with the finger that stays", () => {
  const calls = recorded(({ down, move, up }) => {
    down(1, at(0, 0), true);
    down(2, at(50, 0), true);
    move(2, at(100, 0));
    up(2);
    move(1, at(5, 0));
    up(1);
  });
  assert.deepEqual(calls, ["stroke", "drop", "move 2", "move 1"]);
});

Deno.test("a long stroke is kept when a second finger lands, or the system takes the touch", () => {
  for (const end of [({ down }) => down(2, at(0, 90), true), ({ up }) => up(1, true)]) {
    const calls = recorded((gestures) => {
      gestures.down(1, at(0, 0), true);
      gestures.move(1, at(90, 0));
      end(gestures);
    });
    assert.deepEqual(calls, ["stroke", "stroke", "keep"]);
  }
});

Deno.test("with a tool that taps, a wobble is a tap and a drag moves the view", () => {
  const slide = (px) =>
    recorded(({ down, move, up }) => {
      down(1, at(0, 0), false);
      move(1, at(px, 0));
      up(1);
    });
  assert.deepEqual([slide(4), slide(40)], [["tap"], ["move 1"]]);
});
