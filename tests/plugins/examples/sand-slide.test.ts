import assert from "node:assert/strict";
import { startRun } from "../../../core/run.ts";
import slide from "../../../plugins/examples/sand-slide.ts";
import { play, verify } from "../../core/replay/replays.ts";

const [LEFT, RIGHT, UP, DOWN] = [1, 2, 4, 8];
const GLIDE_TICKS = 12;

/** A board is its rows, with a digit for each tile's kind. */
const tilesOf = (board: string) =>
  board.split(" ").flatMap((row, y) =>
    [...row].flatMap((kind, x) => kind === "." ? [] : [{ kind: Number(kind), x, y }])
  );
const boardOf = (tiles) =>
  [0, 1, 2, 3].map((y) =>
    [0, 1, 2, 3].map((x) => tiles.find((it) => it.x === x && it.y === y)?.kind ?? ".").join("")
  ).join(" ");

function start(save = {}, seed = 1) {
  const setup = { seed, plugins: [slide], saves: { "sand-slide": save } };
  const run = startRun(setup, { onFault: (fault) => assert.fail(fault.message) });
  const state = run.states()["sand-slide"];
  function swipe(way: number, ticks = GLIDE_TICKS) {
    run.step([way]);
    while (ticks--) run.step([]);
  }
  /** The board, without the tile that the last swipe added. */
  const slid = () => boardOf(state.tiles.filter(({ from }) => from));
  return { setup, run, state, swipe, slid };
}

Deno.test("a swipe slides each tile as far as it goes, and adds one", () => {
  const boards = [LEFT, RIGHT, UP, DOWN].map((way) => {
    const { state, swipe, slid } = start({ tiles: tilesOf(".3.4 .... .5.. ....") });
    swipe(way);
    assert.equal(state.tiles.length, 4);
    return slid();
  });
  assert.deepEqual(boards, [
    "34.. .... 5... ....",
    "..34 .... ...5 ....",
    ".3.4 .5.. .... ....",
    ".... .... .3.. .5.4",
  ]);
});

Deno.test("three that touch pop once the glide ends, and a larger group is worth more", () => {
  const { state, swipe, slid } = start({ tiles: tilesOf("4..4 ..4. .5.5 ....") });
  swipe(LEFT, GLIDE_TICKS - 1);
  assert.deepEqual([slid(), state.score], ["44.. 4... 55.. ....", 0]);
  swipe(0, 0);
  assert.deepEqual([slid(), state.score], [".... .... 55.. ....", 30]);

  const larger = start({ tiles: tilesOf("4..4 .44. .... ....") });
  larger.swipe(RIGHT);
  assert.equal(larger.state.score, 80);
});

Deno.test("a swipe during a glide is not lost, and nor is the pop", () => {
  const { state, swipe } = start({ tiles: tilesOf("4.44 .... .... 5...") });
  swipe(LEFT, 1);
  swipe(RIGHT);
  assert.deepEqual([state.score, state.tiles.find(({ kind }) => kind === 5).x > 0], [30, true]);
});

Deno.test("a half-played board resumes with its score, and that run's replay verifies", async () => {
  const first = start();
  for (let turn = 0; turn < 12; turn++) first.swipe([LEFT, DOWN, RIGHT, UP][turn % 4]);
  assert.ok(first.state.score > 0);

  const { setup, state } = start(JSON.parse(JSON.stringify(first.state.save)), 2);
  assert.equal(boardOf(state.tiles), boardOf(first.state.tiles));
  assert.equal(state.score, first.state.score);

  const { replay } = play(setup, 9000, (tick) => [tick % 15 ? 0 : 1 << tick / 15 % 4]);
  assert.ok(replay.score > state.score);
  const { earned, reason } = await verify(replay);
  assert.ok(earned, reason);
});

Deno.test("a full board ends the run, and the next starts afresh", () => {
  const { run, state, swipe } = start({ tiles: tilesOf("3434 4343 3434 434."), score: 50 });
  swipe(LEFT);
  assert.deepEqual([run.over, run.summary().score], [true, 50]);
  const next = start(state.save).state;
  assert.deepEqual([next.score, next.tiles.length], [0, 6]);
});

Deno.test("the puzzle is under 90 lines", () => {
  const file = new URL("../../../plugins/examples/sand-slide.ts", import.meta.url);
  assert.ok(Deno.readTextFileSync(file).trimEnd().split("\n").length < 90);
});
