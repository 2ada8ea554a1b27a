import assert from "node:assert/strict";
import * as fc from "fast-check";
import { defineMap, definePlugin } from "dino";
import { copyMap, findTiles, isAtEdge, moveBox, setTile, tileAt, tilesUnder } from "dino/tiles";
import { restoreSnapshot, takeSnapshot } from "../../../core/replay/mod.ts";
import { play, SEEDED, step } from "../../core/blank-game.ts";

const tiles = { "#": { solid: true }, "=": { oneWay: true }, o: {}, P: { marker: true } };
const rows = ["########", "#o....o#", "#..==..#", "#P.....#", "########"];
const room = defineMap({ size: 10, tiles, rows });
const touched = (sides) => Object.keys(sides).filter((side) => sides[side]);

Deno.test("a box stops at each wall at any speed, and says which side touched", () => {
  for (const speed of [100, 1e4, 1e12]) {
    const moves = [[-speed, 0], [speed, 0], [0, -speed], [0, speed]].map(([dx, dy]) => {
      const box = { x: 21, y: 21, w: 8, h: 8 };
      return [...touched(moveBox(box, dx, dy, room)), box.x, box.y];
    });
    assert.deepEqual(moves, [["left", 10, 21], ["right", 62, 21], ["top", 21, 10], [
      "bottom",
      21,
      32,
    ]]);
  }
});

Deno.test("a box slides along a floor, and is standing on it in each tick", () => {
  const box = { x: 10, y: 32, w: 8, h: 8 };
  for (let tick = 0; tick < 30; tick++) {
    assert.deepEqual(touched(moveBox(box, 1, 0.1, room)), ["bottom"]);
  }
  assert.deepEqual([box.x, box.y], [40, 32]);
});

Deno.test("a one-way tile stops only a box that falls onto it", () => {
  const box = { x: 31, y: 32, w: 8, h: 8 };
  assert.deepEqual(touched(moveBox(box, 0, -15, room)), []);
  assert.deepEqual(touched(moveBox({ ...box }, 0, 5, room)), [], "its feet are not yet above it");
  moveBox(box, 0, -6, room);
  assert.deepEqual([touched(moveBox(box, 0, 50, room)), box.y], [["bottom"], 12]);
  assert.deepEqual(touched(moveBox({ x: 11, y: 21, w: 8, h: 8 }, 40, 0, room)), []);
});

Deno.test("a fast slanting move follows its line, and not two sides of its box", () => {
  const rows = ["....#", ".....", ".....", ".....", "....."];
  const box = { x: 1, y: 1, w: 2, h: 2 };
  assert.deepEqual(touched(moveBox(box, 44, 44, defineMap({ size: 10, tiles, rows }))), []);
});

Deno.test("no moves leave a box in a wall or outside a closed room, whatever the tiles' size", () => {
  const share = (most) => fc.double({ min: -most, max: most, noNaN: true });
  const moves = fc.array(fc.tuple(share(9), share(9)), { maxLength: 30 });
  fc.assert(
    fc.property(fc.constantFrom(0.1, 7.3, 16), share(0.4), moves, (size, growth, moves) => {
      const map = defineMap({ size, tiles, rows });
      const box = { x: size, y: size, w: size * (0.6 + growth), h: size * (0.6 - growth) };
      for (const [dx, dy] of moves) {
        moveBox(box, dx * size, dy * size, map);
        assert.deepEqual(tilesUnder(box, map).filter(({ tile }) => tile === "#"), []);
        assert.ok(box.x > 0 && box.x < map.w && box.y > 0 && box.y < map.h);
      }
    }),
    SEEDED,
  );
});

Deno.test("a move by NaN is refused, with its numbers", () => {
  assert.throws(() => moveBox({ x: 1, y: 2, w: 3, h: 4 }, NaN, 0, room), /by NaN, 0/);
});

Deno.test("tiles are found by place, by character and under a box", () => {
  assert.deepEqual([tileAt(room, 15, 39), tileAt(room, -1, 0), tileAt(room, 0, 50)], [
    "P",
    ".",
    ".",
  ]);
  assert.deepEqual(
    findTiles(room, "o"),
    [10, 60].map((x) => ({ tile: "o", x, y: 10, w: 10, h: 10 })),
  );
  assert.deepEqual(tilesUnder({ x: 10, y: 10, w: 21, h: 20 }, room).map(({ tile }) => tile), [
    "o",
    "=",
  ]);
});

Deno.test("a change to a copied map is in the hash, and is undone by a rewind", () => {
  const digger = definePlugin({
    name: "digger",
    state: () => ({ map: copyMap(room) }),
    update: (_game, { map }) => setTile(map, 15, 15, "."),
  });
  const { run } = play([digger]);
  const [start, { hash }] = [takeSnapshot(run), run.summary()];
  step(run, 1);
  assert.equal(run.states().digger.map.rows[1], "#.....o#");
  assert.notEqual(run.summary().hash, hash);
  restoreSnapshot(run, start);
  assert.deepEqual([run.states().digger.map.rows, room.rows], [rows, rows]);
});

Deno.test("a change that cannot be made says why, and one outside the map does nothing", () => {
  assert.throws(() => setTile(room, 0, 0, "."), /copyMap/);
  const map = copyMap(room);
  assert.throws(() => setTile(map, 0, 0, "x"), /no tile "x"/);
  for (const [x, y] of [[-1, 0], [80, 0], [0, 50], [NaN, 0]]) setTile(map, x, y, "o");
  assert.deepEqual(map.rows, rows);
});

Deno.test("a walker is at an edge where no solid or one-way tile is under its front edge", () => {
  const tiles = { "#": { solid: true }, "-": { oneWay: true }, "*": {} };
  const map = defineMap({ size: 10, tiles, rows: ["....", "*#-."] });
  const edges = (x: number) => [-1, 1].map((dx) => isAtEdge({ x, y: 4, w: 6, h: 6 }, dx, map));
  assert.deepEqual([9, 17, 25].map(edges), [[true, false], [false, false], [false, true]]);
});
