/**
 * Records the course round a dead end, with no dino on it. That is only worth having if no play
 * could have changed it, so each way in which a mod could learn of the play is watched. A mod
 * that uses none does the same in each run, since nothing that it sees is different.
 */
import type { GameInput } from "../../../../core/kernel/input.ts";
import { TICKS_PER_SECOND } from "../../../../core/kernel/time.ts";
import type { Game, Plugin } from "../../../../core/mod.ts";
import { GRID_TICKS } from "../../../../core/replay/solver.ts";
import { type Run, startRun } from "../../../../core/run.ts";
import type { Setup } from "../../../../core/setup.ts";
import floor, { type Floor } from "../../../../plugins/floor/mod.ts";
import runner, { Fell, Hit, Jumped, Landed, type Runner } from "../../../../plugins/runner/mod.ts";
import { DINO, freshState } from "../../../../plugins/runner/state.ts";

const TICKS_BEFORE = 2 * TICKS_PER_SECOND;
const TICKS_AFTER = TICKS_PER_SECOND / 2;
/** A longer stretch with no plain ground is too much to search. */
const MAX_SCENES = 10 * TICKS_PER_SECOND;
const EVENTS_OF_PLAY = [Hit.name, Fell.name, Jumped.name, Landed.name];
/** No input changes these. */
const FIXED_FIELDS: readonly PropertyKey[] = ["x", "w"];

/** The runner's state as one tick's collisions found it, with the ledges and pits that were near. */
export interface Scene extends Runner {
  readonly floor?: Floor;
}

export interface Course {
  /** The runner's own context. */
  readonly game: Game;
  /** The runner's state as each move found it. How the dino moves was the same for all. */
  readonly physics: Runner;
  /** Each tick round the dead end. Before the first, the dino has had time to leave any ledge or pit. */
  readonly scenes: readonly Scene[];
  /** A mod ended the run in the last scene. */
  readonly ended: boolean;
}

/** Gives nothing if a mod reads the play, changes how the dino moves in mid-run, or fails. */
export function* recordCourse(setup: Setup, deadEnd: number): Generator<number, Course | void> {
  const firstTick = Math.max(1, deadEnd - TICKS_BEFORE);
  let scenes: Scene[] = [];
  /** The last tick in which a ledge or a pit may still have a say in the dino's pose. */
  let unsettledUntil = 0;
  let floorState: Floor | undefined;
  const physics = new Map<string, Runner>();
  let readsPlay = false;
  let run: Run | undefined = undefined;

  function notePlayRead(): boolean {
    // Between hooks, it is the engine that looks through the state.
    readsPlay ||= run?.services.schedule.hook !== "";
    return false;
  }

  const offField = { ...freshState().player, x: -Infinity };
  const watchedPlayer = new Proxy(freshState().player, {
    get(player, key) {
      if (!FIXED_FIELDS.includes(key)) notePlayRead();
      return Reflect.get(player, key);
    },
    getOwnPropertyDescriptor(player, key) {
      notePlayRead();
      return Reflect.getOwnPropertyDescriptor(player, key);
    },
    defineProperty: () => !notePlayRead(),
    deleteProperty: () => !notePlayRead(),
  });

  function withoutDino(state: Runner, hook: () => void): void {
    if (state.player !== watchedPlayer) notePlayRead();
    state.player = offField;
    hook();
    state.player = watchedPlayer;
  }

  const recordingRunner: typeof runner = {
    ...runner,
    state: () => ({ ...freshState(), player: watchedPlayer }),
    update(game, state) {
      const key = [state.tuning.gravity, state.tuning.jumpVelocity, state.groundY].join();
      if (!physics.has(key)) physics.set(key, copyOf(state));
      withoutDino(state, () => runner.update?.(game, state));
    },
    postUpdate(game, state) {
      const near = floorState && floorNear(floorState, state, game.dt);
      const isSettled = game.tick > unsettledUntil;
      // A grid's worth of plain ground is kept, for each alignment to start on.
      if (isSettled && game.tick <= firstTick && !near) {
        scenes = game.tick > unsettledUntil + GRID_TICKS ? scenes.slice(1 - GRID_TICKS) : scenes;
      }
      if (isSettled || scenes.length) scenes.push({ ...copyOf(state), floor: near });
      if (scenes.length > MAX_SCENES) scenes = [];
      if (near) unsettledUntil = Math.max(unsettledUntil, game.tick + ticksToSettle(near, state));
      withoutDino(state, () => runner.postUpdate?.(game, state));
    },
  };

  const recordingFloor: typeof floor = {
    ...floor,
    init: (_game, state) => void (floorState = state),
    update: (game, state) => withoutDino(game.use(runner), () => floor.update?.(game, state)),
    postUpdate: (game, state) =>
      withoutDino(game.use(runner), () => floor.postUpdate?.(game, state)),
  };

  const plugins = setup.plugins.map((it) => {
    if (it.name === runner.name) return recordingRunner;
    // A guest may have the floor's name, and the sandbox wraps its hooks, so its slot tells it apart.
    const isFloor = it.name === floor.name && it.adds?.[0]?.slot === floor.adds?.[0].slot;
    return isFloor ? recordingFloor : withWatchedInput(it, notePlayRead);
  });
  run = startRun({ ...setup, plugins });
  const isValid = () => !readsPlay && physics.size <= 1 && !run.fault;
  while (run.tick < deadEnd + TICKS_AFTER && !run.over && isValid()) {
    if (run.tick % TICKS_BEFORE === 0) yield 0;
    run.step();
  }
  const game = run.services.plugins.get(runner.name)?.game;
  const [only] = physics.values();
  if (isValid() && game && only) return { game, physics: only, scenes, ended: run.over };
}

/** Copies of the ledges and pits that are level with the dino in this tick, if any are. */
function floorNear({ ledges, pits }: Floor, { speed }: Runner, dt: number): Floor | undefined {
  const moved = Math.abs(speed) * dt;
  const near = <Piece extends { x: number; w: number }>(pieces: Piece[]) =>
    pieces.filter(({ x, w }) => x <= DINO.x + DINO.w + moved && x + w >= DINO.x - moved)
      .map((piece) => ({ ...piece }));
  const copy = { ledges: near(ledges), pits: near(pits) };
  return copy.ledges.length || copy.pits.length ? copy : undefined;
}

/** How long a jump from the highest of these lasts. */
function ticksToSettle({ ledges }: Floor, { tuning, groundY }: Runner): number {
  const { jumpVelocity: up, gravity } = tuning;
  const height = Math.max(0, ...ledges.map(({ y }) => groundY - y));
  return TICKS_PER_SECOND * (up + Math.sqrt(up * up + 2 * gravity * height)) / gravity || Infinity;
}

function copyOf(state: Runner): Runner {
  const obstacles = state.obstacles.map((obstacle) => ({ ...obstacle }));
  return { ...state, tuning: { ...state.tuning }, obstacles };
}

/** The same mod, which calls `notePlayRead` if it reads the input or listens for what the dino does. */
function withWatchedInput(mod: Plugin, notePlayRead: () => boolean): Plugin {
  const input: GameInput = {
    held: notePlayRead,
    pressed: notePlayRead,
    released: notePlayRead,
    get pointer() {
      return void notePlayRead();
    },
    get pointerPressed() {
      return notePlayRead();
    },
    get pointerReleased() {
      return notePlayRead();
    },
    get pointerStart() {
      return void notePlayRead();
    },
    get pointerEnd() {
      return void notePlayRead();
    },
    player: () => input,
  };
  return {
    ...mod,
    init(game, state) {
      const { on } = game;
      game.on = (event, ...rest) => {
        if (EVENTS_OF_PLAY.includes(event.name)) notePlayRead();
        on(event, ...rest);
      };
      Object.assign(game, { input });
      return mod.init?.(game, state);
    },
  };
}
