/**
 * Tries each way past a dead end. The dino starts in each pose that any play could have left it in, so what
 * was played before the recorded course needs no searching. It moves and collides by the runner's and the floor's own code.
 */
import { createInput } from "../../../../core/kernel/input.ts";
import { createTime } from "../../../../core/kernel/time.ts";
import { GRID_TICKS } from "../../../../core/replay/solver.ts";
import { findFall, findFloor, noteHeight } from "../../../../plugins/floor/support.ts";
import { collide } from "../../../../plugins/runner/collision.ts";
import { moveDino } from "../../../../plugins/runner/jump.ts";
import { freshState, type Player } from "../../../../plugins/runner/state.ts";
import type { Course, Scene } from "./course.ts";

/** Nothing, jump, duck and both. No other action matters, since no mod reads the input. */
const CHOICES = [[0], [1], [2], [3]];
/** The classic dino has about 1,500. Many more would not fit in the sandbox's memory. */
const MAX_POSES = 12_000;
const POSES_PER_REPORT = 100;
/** In field units: taller than any jump. */
const SKY_HIGH = 1e9;

/** In field units: more than sums of heights are out by. */
const ROUNDING = 1e-3;

/** One choice, held from one line of the grid to the next. */
interface Move {
  readonly held: readonly number[];
  /** Where the dino is in each tick. Equal bodies are one object. */
  readonly bodies: readonly Player[];
  readonly to: Pose;
}

interface Pose {
  readonly player: Player;
  readonly held: readonly number[];
  /** Its moves over plain ground, once they have been worked out. */
  moves?: Move[];
}

/** Whether each sequence of inputs crashes, on each alignment of the grid. */
export function* isImpassable(course: Course): Generator<number, boolean> {
  if (course.ended) return true;
  const { poses, movesOf, hold } = createMoves(course);
  let done = 0;
  // The loop takes in each pose that it adds.
  for (const pose of poses.values()) {
    if (poses.size > MAX_POSES) return false;
    movesOf(pose);
    if (++done % POSES_PER_REPORT === 0) yield 0;
  }
  const onPlainGround = [...poses.values()];
  const hazards = course.scenes.map((_, index) => hazardIn(course, index));
  const floors = course.scenes.map((scene) => floorIn(scene, course.game.dt));

  for (let offset = 0; offset < GRID_TICKS; offset++) {
    let alive = new Set(onPlainGround);
    // The ticks that the grid skips may have a ledge in them, which would give the dino more poses.
    if (floors.slice(0, offset).some(Boolean)) return false;
    for (let at = offset; at < hazards.length && alive.size; at += GRID_TICKS) {
      const [scenes, ahead, floorAhead] = [
        course.scenes.slice(at, at + GRID_TICKS),
        hazards.slice(at, at + GRID_TICKS),
        floors.slice(at, at + GRID_TICKS),
      ];
      const [isClear, isPlain] = [!ahead.some(Boolean), !floorAhead.some(Boolean)];
      const next = new Set<Pose>();
      for (const pose of alive) {
        for (const plain of movesOf(pose)) {
          const differs = !isPlain &&
            floorAhead.some((changes, tick) => changes?.(plain.bodies[tick]));
          const move = differs ? hold(pose, plain.held, GRID_TICKS, scenes, !isClear) : plain;
          if (move && (isClear || !ahead.some((hits, tick) => hits?.(move.bodies[tick])))) {
            next.add(move.to);
          }
        }
      }
      if (poses.size > MAX_POSES) return false;
      alive = next;
      yield 0;
    }
    if (alive.size) return false;
  }
  return true;
}

/** Works out moves, and keeps each pose that they lead to. It starts with those of a run's first ticks. */
function createMoves({ game, physics }: Course) {
  const input = createInput(["jump", "duck"], createTime().clock);
  const scripted = { ...game, input: input.reader, emit() {} };
  const state = { ...physics };
  const poses = new Map<string, Pose>();
  const bodies = new Map<string, Player>();

  /** Gives nothing if the dino falls into a pit. Listing the bodies is most of the cost. */
  function hold(
    from: Pose,
    held: readonly number[],
    ticks: number,
    scenes: readonly Scene[] = [],
    needsBodies = true,
  ): Move | undefined {
    const player = state.player = { ...from.player };
    const path = [];
    input.state.current = held;
    for (let tick = 0; tick < ticks; tick++) {
      input.state.previous = tick ? held : from.held;
      const scene = scenes.at(tick);
      const moved = (scene?.speed ?? 0) * game.dt;
      moveDino(scripted, state, scene ? floorUnder(player, scene, moved) : state.groundY);
      noteHeight(state);
      if (scene?.floor && findFall(scene.floor, state, moved)) return;
      if (!needsBodies) continue;
      path.push(intern(bodies, `${player.y} ${player.h} ${player.dy}`, () => ({ ...player })));
    }
    const to = intern(poses, `${held} ${Object.values(player)}`, () => ({ player, held }));
    return { held, bodies: path, to };
  }

  function movesOf(pose: Pose): Move[] {
    return pose.moves ??= CHOICES.flatMap((held) => hold(pose, held, GRID_TICKS) ?? []);
  }

  const start = { player: { ...freshState().player, stoodAt: 0 }, held: CHOICES[0] };
  for (let wait = 0; wait < GRID_TICKS; wait++) hold(start, start.held, wait);
  return { poses, movesOf, hold };
}

/** The dino moves before the ground does, so it is placed where it was then on the scene's ground. */
function floorUnder(player: Player, scene: Scene, moved: number): number {
  if (!scene.floor) return scene.groundY;
  const { x, y, w, h, vy } = player;
  return findFloor(scene.floor, scene, { x: x - moved, y, w, h, vy }, moved);
}

/** Tells whether a scene's ledges and pits could change the tick that plain ground ended with a body. */
function floorIn(scene: Scene, dt: number) {
  if (!scene.floor) return undefined;
  const known = new Map<Player, boolean>();
  return (body: Player) =>
    intern(known, body, () => {
      const feet = body.y + body.h;
      if (feet - body.dy > scene.groundY) return true;
      const floorY = floorUnder({ ...body, y: body.y - body.dy, vy: 0 }, scene, scene.speed * dt);
      return floorY !== scene.groundY && feet > Math.min(floorY, scene.groundY) - ROUNDING;
    });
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
