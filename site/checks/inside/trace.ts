/** Plays a check's inputs in one of several ways, and records a trace of states to compare. */
import {
  createFrame,
  PAINT,
  plainView,
  SHAPE,
  STRIDE,
  TEXT,
  X,
} from "../../../core/frame/frame.ts";
import type { Fault } from "../../../core/kernel/fault.ts";
import type { Input } from "../../../core/kernel/input.ts";
import { copyState } from "../../../core/kernel/state.ts";
import { restoreSnapshot, takeSnapshot } from "../../../core/replay/snapshot.ts";
import { type RunWatchers, startRun } from "../../../core/run.ts";
import type { Setup } from "../../../core/setup.ts";
import { findDifference, type findMisfit, type Misfit } from "./state.ts";

/** Work that pauses often, and then gives its result. */
export type Steps<Result> = Generator<void, Result>;

export interface Scenario {
  load(): Setup;
  readonly suspects: readonly string[];
  readonly onTurn?: RunWatchers["onTurn"];
  readonly inputs: readonly Input[];
}

export type Variant = "plainly" | "drawing" | "without cosmetics" | "rewinding";

/** A prime, so that a plugin's own periods do not hide between the checkpoints. */
const CHECKPOINT_TICKS = 23;
/** How much of what follows the end is played, for cosmetic plugins and `draw`. */
const EPILOGUE_CHECKPOINTS = 2;
const VIEWS = [plainView(844, 390), plainView(390, 844)];

interface Checkpoint {
  readonly tick: number;
  readonly over: boolean;
  readonly states: Record<string, object>;
  /** Each plugin's log lines since the checkpoint before. */
  readonly logs: Record<string, string[]>;
}

export interface Trace {
  ticks: number;
  readonly checkpoints: Checkpoint[];
  readonly faults: Fault[];
  misfit?: Misfit;
  /** The tick at which a rewind brought back the state, but not the picture. */
  redrawnAt?: number;
}

/** `inspect` sees the live state at each checkpoint, and ends the trace by finding a misfit. */
export function* recordTrace(
  { load, inputs, suspects, onTurn }: Scenario,
  variant: Variant,
  inspect?: typeof findMisfit,
): Steps<Trace> {
  const trace: Trace = { ticks: 0, checkpoints: [], faults: [] };
  const setup = load();
  const plugins = setup.plugins.filter(({ cosmetic }) =>
    !cosmetic || variant !== "without cosmetics"
  );
  if (variant === "without cosmetics") {
    const leftOut = setup.plugins.filter(({ cosmetic }) => cosmetic);
    if (!leftOut.some(({ name }) => suspects.includes(name))) return trace;
  }

  let logs: Checkpoint["logs"] = {};
  let listening = true;
  const run = startRun({ ...setup, plugins }, {
    onTurn,
    onFault: (fault) => trace.faults.push(fault),
    onLog({ plugin, log }) {
      if (listening) logs[plugin] = [...Object.hasOwn(logs, plugin) ? logs[plugin] : [], log];
    },
  });
  const frame = createFrame();

  function draw(): void {
    listening = false;
    run.draw(VIEWS[trace.checkpoints.length % VIEWS.length], frame);
    listening = true;
  }

  /** Where each thing is, and what each text says. */
  function picture(): unknown[] {
    draw();
    const seen: unknown[] = [];
    for (let at = 0; at < frame.length; at += STRIDE) {
      const { commands, strings } = frame;
      seen.push(...commands.subarray(at + X, at + STRIDE));
      if (commands[at + SHAPE] === TEXT) seen.push(strings[commands[at + PAINT] + 1]);
    }
    return seen;
  }

  function* advance(): Steps<void> {
    for (let i = 0; i < CHECKPOINT_TICKS; i++) {
      run.step(inputs[run.tick]);
      if (variant === "drawing") draw();
      yield;
    }
  }

  /** Plays ahead and comes back, which a plugin can only remember if it has state of its own. */
  function* playAheadAndRewind(): Steps<void> {
    const before = picture();
    const snapshot = takeSnapshot(run);
    yield* advance();
    restoreSnapshot(run, snapshot);
    if (findDifference(before, picture())) trace.redrawnAt ??= run.tick;
    logs = {};
  }

  if (variant === "drawing") draw();
  for (let checkpointsSinceEnd = 0; trace.faults.length === 0;) {
    trace.misfit = inspect?.(run.states());
    if (trace.misfit) break;
    trace.checkpoints.push({
      tick: run.tick,
      over: run.over,
      states: copyState(run.states()),
      logs,
    });
    logs = {};
    if (run.over ? checkpointsSinceEnd++ === EPILOGUE_CHECKPOINTS : run.tick >= inputs.length) {
      break;
    }
    if (variant === "rewinding" && !run.over) yield* playAheadAndRewind();
    yield* advance();
  }
  trace.ticks = run.tick;
  // `outcome` and `shutdown` are hooks too, and may fail.
  run.summary();
  run.close();
  return trace;
}

/** The first way in which a trace strays from the control, for the plugins that it has. */
export function compareTraces(control: Trace, { checkpoints, faults, redrawnAt }: Trace) {
  for (const [index, { tick, over, states, logs }] of checkpoints.entries()) {
    const expected = control.checkpoints[index];
    if (!expected) break;
    for (const name of Object.keys(states)) {
      const difference = findDifference(expected.states[name], states[name], name) ??
        findDifference(expected.logs[name] ?? [], logs[name] ?? [], `${name}'s log`);
      if (difference) return `${difference}, by tick ${tick}`;
    }
    if (tick !== expected.tick || over !== expected.over) {
      return `the run ended at another time, by tick ${tick}`;
    }
  }
  if (faults.length > control.faults.length) {
    return `it failed at tick ${faults[0].tick} (${faults[0].message})`;
  }
  if (redrawnAt !== undefined) return `tick ${redrawnAt} was drawn differently`;
}
