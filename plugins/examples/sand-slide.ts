// A swipe puzzle. Its board is in its save, so it is still there after the app has been closed.
import { definePlugin, type Game, lerp } from "dino";
import { easeBack, easeOut } from "dino/easing";
import { advance, after, isRunning, progress } from "dino/timers";
import * as art from "./sand-slide-art.ts";

/** `from` is where a tile is gliding from. A new one has none, and grows instead. */
type Tile = { kind: number; x: number; y: number; from?: { x: number; y: number } };

const SIDE = 4;
const FIRST_KINDS = [0, 0, 1, 1, 2, 2];
const POINTS_PER_NEW_KIND = 200;
const WAYS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
const copyOf = (tiles: Tile[]): Tile[] => tiles.map(({ kind, x, y }) => ({ kind, x, y }));

function isFree(tiles: Tile[], x: number, y: number) {
  const isOnBoard = x >= 0 && y >= 0 && x < SIDE && y < SIDE;
  return isOnBoard && !tiles.some((tile) => tile.x === x && tile.y === y);
}

function addTile(game: Game, tiles: Tile[], kind: number) {
  const [x, y] = [Math.floor(game.random() * SIDE), Math.floor(game.random() * SIDE)];
  if (isFree(tiles, x, y)) tiles.push({ kind, x, y });
  else addTile(game, tiles, kind);
}

function slide(tiles: Tile[], [dx, dy]: number[]) {
  // Those that are nearest the wall go first, and the others stop against them.
  for (const tile of tiles.sort((a, b) => (b.x - a.x) * dx + (b.y - a.y) * dy)) {
    tile.from = { x: tile.x, y: tile.y };
    while (isFree(tiles, tile.x + dx, tile.y + dy)) [tile.x, tile.y] = [tile.x + dx, tile.y + dy];
  }
}

/** The tiles that are in a touching group of three or more of a kind. */
function findGroups(tiles: Tile[]) {
  const twinsOf = ({ kind, x, y }: Tile) =>
    tiles.filter((tile) => tile.kind === kind && Math.abs(tile.x - x) + Math.abs(tile.y - y) === 1);
  return tiles.filter((tile) => [tile, ...twinsOf(tile)].some((one) => twinsOf(one).length > 1));
}

export default definePlugin({
  name: "sand-slide",
  title: "Sand Slide",
  description: "Swipe to slide the tiles. Three of a kind that touch will pop.",
  field: { w: SIDE * art.SQUARE, h: SIDE * art.SQUARE },
  actions: {
    left: { label: "Left", keys: ["ArrowLeft", "KeyA"], buttons: [14], swipe: "left" },
    right: { label: "Right", keys: ["ArrowRight", "KeyD"], buttons: [15], swipe: "right" },
    up: { label: "Up", keys: ["ArrowUp", "KeyW"], buttons: [12], swipe: "up" },
    down: { label: "Down", keys: ["ArrowDown", "KeyS"], buttons: [13], swipe: "down" },
  },
  save: () => ({ tiles: copyOf([]), score: 0 }),
  state: () => ({ tiles: copyOf([]), score: 0, glide: after(0) }),
  init(game, state) {
    Object.assign(state, { tiles: copyOf(state.save.tiles), score: state.save.score });
    if (!state.tiles.length) FIRST_KINDS.forEach((kind) => addTile(game, state.tiles, kind));
  },
  update(game, state) {
    const way = (["left", "right", "up", "down"] as const).find((name) => game.input.pressed(name));
    // Groups pop as the glide ends. A quick second swipe ends it early.
    if (advance(state.glide) || (way && isRunning(state.glide))) {
      const popped = findGroups(state.tiles);
      state.tiles = state.tiles.filter((tile) => !popped.includes(tile));
      if (popped.length) state.score += 10 * popped.length * (popped.length - 2);
      const isFull = state.tiles.length === SIDE * SIDE;
      art.showResult(game, popped, isFull);
      state.save.tiles = isFull ? [] : copyOf(state.tiles);
      state.save.score = isFull ? 0 : state.score;
      if (isFull) return game.end();
    }
    if (!way) return;
    slide(state.tiles, WAYS[way]);
    const kinds = Math.min(art.KINDS.length, 3 + Math.floor(state.score / POINTS_PER_NEW_KIND));
    addTile(game, state.tiles, Math.floor(game.random() * kinds));
    state.glide = after(0.2);
    game.play(art.whoosh);
  },
  draw(game, { tiles, score, glide }, pen) {
    art.drawBoard(pen, SIDE, score, game.tick);
    const share = easeOut(progress(glide));
    for (const { kind, x, y, from } of tiles) {
      if (from) art.drawTile(pen, kind, lerp(from.x, x, share), lerp(from.y, y, share), 1);
      else art.drawTile(pen, kind, x, y, easeBack(progress(glide)));
    }
  },
});
