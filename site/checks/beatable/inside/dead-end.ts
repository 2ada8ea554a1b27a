/**
 * Tries each way past a dead end. The dino starts in each pose that any play could have left it in, so what
 * was played before the recorded course needs no searching. It moves and collides by the runner's own code.
 */
import { createInput } from "../../../../core/kernel/input.ts";
import { createTime } from "../../../../core/kernel/time.ts";
import { GRID_TICKS } from "../../../../core/replay/solver.ts";
import { collide } from "../../../../plugins/runner/collision.ts";
import { moveDino } from "../../../../plugins/runner/jump.ts";
import { freshState, type Player } from "../../../../plugins/runner/state.ts";
import type { Course } from "./course.ts";

/** Nothing, jump, duck and both. No other action matters, since no mod reads the input. */
const CHOICES = [[0], [1], [2], [3]];
/** The classic dino has about 1,500. Many more would not fit in the sandbox's memory. */
const MAX_POSES = 12_000;
const POSES_PER_REPORT = 100;
/** In field units: taller than any jump. */
const SKY_HIGH = 1e9;

/** One choice, held from one line of the grid to the next. */
interface Move {
  /** Where the dino is in each tick. Equal bodies are one object. */
  readonly bodies: readonly Player[];
  readonly to: Pose;
}

interface Pose {
  readonly player: Player;
  readonly held: readonly number[];
  readonly moves: Move[];
}

/** Whether each sequence of inputs crashes, on each alignment of the grid. */
export function* isImpassable(course: Course): Generator<number, boolean> {
  if (course.ended) return true;
  const poses = yield* listPoses(course);
  if (!poses) return false;
  const hazards = course.scenes.map((_, index) => hazardIn(course, index));

  for (let offset = 0; offset < GRID_TICKS; offset++) {
    let alive = new Set(poses);
    for (let at = offset; at < hazards.length && alive.size; at += GRID_TICKS) {
      const ahead = hazards.slice(at, at + GRID_TICKS);
      const clear = !ahead.some(Boolean);
      const next = new Set<Pose>();
      for (const { moves } of alive) {
        for (const { bodies, to } of moves) {
          if (clear || !ahead.some((hits, tick) => hits?.(bodies[tick]))) next.add(to);
        }
      }
      alive = next;
      yield 0;
    }
    if (alive.size) return false;
  }
  return true;
}

/** Each pose that the dino can have on a line of the grid, unless there are too many. */
function* listPoses({ game, physics }: Course): Generator<number, Pose[] | void> {
  const input = createInput(["jump", "duck"], createTime().clock);
  const scripted = { ...game, input: input.reader, emit() {} };
  const state = { ...physics };
  const poses = new Map<string, Pose>();
  const bodies = new Map<string, Player>();

  function poseOf(player: Player, held: readonly number[]): Pose {
    return intern(poses, `${held} ${Object.values(player)}`, () => ({ player, held, moves: [] }));
  }

  function hold(from: Omit<Pose, "moves">, held: readonly number[], ticks: number): Move {
    const player = state.player = { ...from.player };
    const path = [];
    input.state.current = held;
    for (let tick = 0; tick < ticks; tick++) {
      input.state.previous = tick ? held : from.held;
      moveDino(scripted, state, state.groundY);
      path.push(intern(bodies, `${player.y} ${player.h} ${player.dy}`, () => ({ ...player })));
    }
    return { bodies: path, to: poseOf(player, held) };
  }

  const start = { player: freshState().player, held: CHOICES[0] };
  for (let wait = 0; wait < GRID_TICKS; wait++) hold(start, start.held, wait);
  let done = 0;
  // The loop takes in each pose that it adds.
  for (const pose of poses.values()) {
    if (poses.size > MAX_POSES) return;
    for (const held of CHOICES) pose.moves.push(hold(pose, held, GRID_TICKS));
    if (++done % POSES_PER_REPORT === 0) yield 0;
  }
  return [...poses.values()];
}

/** Tells whether a body is hit in one scene. There is none if nothing is level with the dino. */
function hazardIn({ game, scenes }: Course, index: number) {
  const scene = scenes[index];
  const quiet = { ...game, emit() {} };
  const known = new Map<Player, boolean>();
  function struck(player: Player, among = scene.obstacles) {
    const obstacles = among.filter(({ hit }) => !hit).map((obstacle) => ({ ...obstacle }));
    collide(quiet, { ...scene, player, obstacles });
    return obstacles.filter(({ hit }) => hit).map((obstacle) => ({ ...obstacle, hit: false }));
  }
  const near = struck({ ...freshState().player, y: -SKY_HIGH, h: 2 * SKY_HIGH });
  if (!near.length) return undefined;
  return (body: Player) => intern(known, body, () => struck(body, near).length > 0);
}

function intern<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = known.get(key);
  if (value === undefined) known.set(key, value = make());
  return value;
}
