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
import { restoreSnapshot, takeSnapshot } from "../../../core/replay/snapshot.ts";
import { type RunWatchers, startRun } from "../../../core/run.ts";
import { SLOW_SAMPLES } from "../../../core/sandbox/check.ts";
import type { Setup } from "../../../core/setup.ts";
import { type Steps, timed } from "./budget.ts";
import type { ColourWatch } from "./colours.ts";
import { type NonFinite, watchNumbers } from "./numbers.ts";
import { shield } from "./shield.ts";
import { findDifference, findMisfit, type Misfit, recordStates } from "./state.ts";

export interface Scenario {
  load(): Setup;
  readonly suspects: readonly string[];
  readonly onTurn?: RunWatchers["onTurn"];
  readonly inputs: readonly Input[];
  /** States are kept for comparing up to this tick. Only the control plays on from there. */
  readonly comparedTicks: number;
  /** Until this tick, the dino cannot crash. */
  readonly shieldedTicks?: number;
  readonly colours?: ColourWatch;
}

/** The control plays plainly, and has its state inspected. */
export type Variant =
  | "control"
  | "plainly"
  | "drawing"
  | "without cosmetics"
  | "rewinding"
  | "drawing and rewinding";

/** A prime, so that a plugin's own periods do not hide between the checkpoints. */
const CHECKPOINT_TICKS = 23;
/** How much of what follows the end is played, for cosmetic plugins and `draw`. */
const EPILOGUE_CHECKPOINTS = 2;
/** Past the compared ticks, the state is inspected at one checkpoint in so many. */
const INSPECTION_CHECKPOINTS = 8;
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
  score: number;
  over: boolean;
  readonly checkpoints: Checkpoint[];
  readonly faults: Fault[];
  misfit?: Misfit;
  nonFinite?: NonFinite;
  /** The tick at which a rewind brought back the state, but not the picture. */
  redrawnAt?: number;
}

interface Picture {
  readonly commands: Float64Array;
  readonly texts: readonly string[];
}

/** By where each thing is, and what each text says. */
function looksSame(a: Picture, b: Picture): boolean {
  if (a.commands.length !== b.commands.length) return false;
  for (let at = 0; at < a.commands.length; at += STRIDE) {
    for (let i = at + X; i < at + STRIDE; i++) {
      if (a.commands[i] !== b.commands[i] && !Object.is(a.commands[i], b.commands[i])) return false;
    }
  }
  return !findDifference(a.texts, b.texts);
}

export function* recordTrace(
  { load, inputs, suspects, onTurn, comparedTicks, shieldedTicks, colours }: Scenario,
  variant: Variant,
  isTimeUp = () => false,
): Steps<Trace> {
  const trace: Trace = { ticks: 0, score: 0, over: false, checkpoints: [], faults: [] };
  const isControl = variant === "control";
  const draws = variant === "drawing" || variant === "drawing and rewinding";
  const rewinds = variant === "rewinding" || variant === "drawing and rewinding";
  const stage = isControl ? "playing" : "comparing";
  const lastTick = isControl ? inputs.length : Math.min(inputs.length, comparedTicks);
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
  if (shieldedTicks) shield(run, shieldedTicks);
  const frame = createFrame();
  let checkpoint = 0;
  let findNonFinite: ReturnType<typeof watchNumbers> | undefined;

  function draw(into = frame): void {
    listening = false;
    run.draw(VIEWS[checkpoint % VIEWS.length], into);
    listening = true;
  }

  /** After each draw, since a frame has only the assets that are new. It is never timed. */
  const lookAtColours = () => colours?.look(frame, draw);

  function picture(): Picture {
    draw();
    lookAtColours();
    const { commands, strings, length } = frame;
    const texts: string[] = [];
    for (let at = 0; at < length; at += STRIDE) {
      if (commands[at + SHAPE] === TEXT) texts.push(strings[commands[at + PAINT] + 1]);
    }
    return { commands: commands.slice(0, length), texts };
  }

  function playAndDraw(): void {
    run.step(inputs[run.tick]);
    draw();
  }

  /** Plays to the next checkpoint. The first of the ticks that it draws is timed. */
  function* advance(drawnTicks: number): Steps<void> {
    if (drawnTicks) yield* timed({ stage, tick: run.tick, timed: "with guests" }, playAndDraw);
    else yield { stage, tick: run.tick };
    if (drawnTicks) lookAtColours();
    for (let i = drawnTicks ? 1 : 0; i < CHECKPOINT_TICKS; i++) {
      if (i < drawnTicks) {
        playAndDraw();
        lookAtColours();
      } else run.step(inputs[run.tick]);
      yield;
    }
  }

  /** Plays ahead and comes back, which a plugin can only remember if it has state of its own. */
  function* playAheadAndRewind(): Steps<void> {
    const before = picture();
    const snapshot = takeSnapshot(run);
    yield* advance(0);
    restoreSnapshot(run, snapshot);
    if (!looksSame(before, picture())) trace.redrawnAt ??= run.tick;
    logs = {};
  }

  function inspect(): void {
    trace.misfit = findMisfit(run.states());
    if (trace.misfit) return;
    trace.nonFinite = (findNonFinite ??= watchNumbers(run.states()))(run.states());
  }

  if (draws) {
    draw();
    lookAtColours();
  }
  for (let checkpointsSinceEnd = 0; trace.faults.length === 0; checkpoint++) {
    const { tick, over } = run;
    const isCompared = tick < comparedTicks + CHECKPOINT_TICKS;
    const isLast = over
      ? checkpointsSinceEnd++ === EPILOGUE_CHECKPOINTS
      : tick >= lastTick || (checkpoint > 0 && isTimeUp());
    if (isControl && (isCompared || isLast || checkpoint % INSPECTION_CHECKPOINTS === 0)) inspect();
    if (trace.misfit || trace.nonFinite) break;
    if (isCompared) {
      trace.checkpoints.push({ tick, over, states: recordStates(run.states()), logs });
    }
    logs = {};
    if (isLast) break;
    if (rewinds && !over) yield* playAheadAndRewind();
    yield* advance(draws ? CHECKPOINT_TICKS : isCompared ? 0 : 1);
  }
  // A game that has grown slow may use up its time before enough of its ticks have been timed.
  if (isControl && isTimeUp() && !trace.misfit && !trace.nonFinite) {
    for (let i = 0; i < SLOW_SAMPLES && !run.over && run.tick < lastTick; i++) {
      yield* timed({ stage, tick: run.tick, timed: "with guests" }, playAndDraw);
    }
  }
  trace.ticks = run.tick;
  trace.over = run.over;
  // `outcome` and `shutdown` are hooks too, and may fail.
  trace.score = run.result().score;
  run.close();
  return trace;
}

/** Plays again, looking after each tick, for when and where a trace's bad number first came. */
export function* traceNonFinite(
  { load, inputs, shieldedTicks }: Scenario,
  lastTick: number,
): Steps<NonFinite & { tick: number } | undefined> {
  const run = startRun(load());
  if (shieldedTicks) shield(run, shieldedTicks);
  const findNonFinite = watchNumbers(run.states());
  const lastClean = lastTick - (INSPECTION_CHECKPOINTS + 1) * CHECKPOINT_TICKS;
  for (let tick = 0; tick <= lastTick; tick++) {
    const found = tick >= lastClean && !findMisfit(run.states()) && findNonFinite(run.states());
    if (found) return { ...found, tick };
    run.step(inputs[tick]);
    yield;
  }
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
