/**
 * Records the course round a dead end, with no dino on it. That is only worth having if no play
 * could have changed it, so each way in which a mod could learn of the play is watched. A mod
 * that uses none does the same in each run, since nothing that it sees is different.
 */
import type { GameInput } from "../../../../core/kernel/input.ts";
import { TICKS_PER_SECOND } from "../../../../core/kernel/time.ts";
import type { Game, Plugin } from "../../../../core/mod.ts";
import { type Run, startRun } from "../../../../core/run.ts";
import type { Setup } from "../../../../core/setup.ts";
import runner, { Hit, Jumped, Landed, type Runner } from "../../../../plugins/runner/mod.ts";
import { freshState } from "../../../../plugins/runner/state.ts";

const TICKS_BEFORE = 2 * TICKS_PER_SECOND;
const TICKS_AFTER = TICKS_PER_SECOND / 2;
const EVENTS_OF_PLAY = [Hit.name, Jumped.name, Landed.name];
/** No input changes these. */
const FIXED_FIELDS: readonly PropertyKey[] = ["x", "w"];

export interface Course {
  /** The runner's own context. */
  readonly game: Game;
  /** The runner's state as each move found it. How the dino moves was the same for all. */
  readonly physics: Runner;
  /** The runner's state as each tick's collisions found it, round the dead end. */
  readonly scenes: readonly Runner[];
  /** A mod ended the run in the last scene. */
  readonly ended: boolean;
}

/** Gives nothing if a mod reads the play, changes how the dino moves in mid-run, or fails. */
export function* recordCourse(setup: Setup, deadEnd: number): Generator<number, Course | void> {
  const firstTick = Math.max(1, deadEnd - TICKS_BEFORE);
  const scenes: Runner[] = [];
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
      if (game.tick >= firstTick) scenes.push(copyOf(state));
      withoutDino(state, () => runner.postUpdate?.(game, state));
    },
  };

  const plugins = setup.plugins.map((it) =>
    it.name === runner.name ? recordingRunner : withWatchedInput(it, notePlayRead)
  );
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
