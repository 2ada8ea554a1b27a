/** Plays a check's inputs in one manner or another, and leaves a trail of states to compare. */
import { createFrame, PAINT, plainView, SHAPE, STRIDE, TEXT, X } from "../frame/frame.ts";
import type { Fault } from "../kernel/fault.ts";
import type { Input } from "../kernel/input.ts";
import { copyState } from "../kernel/state.ts";
import { restoreSnapshot, takeSnapshot } from "../replay/snapshot.ts";
import { type RunWatchers, startRun } from "../run.ts";
import type { Setup } from "../setup.ts";
import { findDifference, type findMisfit, type Misfit } from "./check-state.ts";

/** Work that pauses often, and then gives its result. */
export type Steps<Result> = Generator<void, Result>;

export interface Session {
  load(): Setup;
  readonly suspects: readonly string[];
  readonly onTurn?: RunWatchers["onTurn"];
  readonly inputs: readonly Input[];
}

export type Manner = "plainly" | "drawing" | "without cosmetics" | "rewinding";

/** A prime, so that a plugin's own periods do not hide between the marks. */
const MARK_TICKS = 23;
/** How much of what follows the end is played, for cosmetic plugins and `draw`. */
const EPILOGUE_MARKS = 2;
const VIEWS = [plainView(844, 390), plainView(390, 844)];

interface Mark {
  readonly tick: number;
  readonly over: boolean;
  readonly states: Record<string, object>;
  /** Each plugin's log lines since the mark before. */
  readonly logs: Record<string, string[]>;
}

export interface Trail {
  ticks: number;
  readonly marks: Mark[];
  readonly faults: Fault[];
  misfit?: Misfit;
  /** The tick at which a rewind brought back the state, but not the picture. */
  redrawnAt?: number;
}

/** `inspect` sees the live state at each mark, and ends the trail by finding a misfit. */
export function* playTrail(
  { load, inputs, suspects, onTurn }: Session,
  manner: Manner,
  inspect?: typeof findMisfit,
): Steps<Trail> {
  const trail: Trail = { ticks: 0, marks: [], faults: [] };
  const setup = load();
  const plugins = setup.plugins.filter(({ cosmetic }) =>
    !cosmetic || manner !== "without cosmetics"
  );
  if (manner === "without cosmetics") {
    const leftOut = setup.plugins.filter(({ cosmetic }) => cosmetic);
    if (!leftOut.some(({ name }) => suspects.includes(name))) return trail;
  }

  let logs: Mark["logs"] = {};
  let listening = true;
  const run = startRun({ ...setup, plugins }, {
    onTurn,
    onFault: (fault) => trail.faults.push(fault),
    onLog({ plugin, log }) {
      if (listening) logs[plugin] = [...Object.hasOwn(logs, plugin) ? logs[plugin] : [], log];
    },
  });
  const frame = createFrame();

  function draw(): void {
    listening = false;
    run.draw(VIEWS[trail.marks.length % VIEWS.length], frame);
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
    for (let i = 0; i < MARK_TICKS; i++) {
      run.step(inputs[run.tick]);
      if (manner === "drawing") draw();
      yield;
    }
  }

  /** Plays ahead and comes back, which a plugin can only remember if it has state of its own. */
  function* detour(): Steps<void> {
    const before = picture();
    const snapshot = takeSnapshot(run);
    yield* advance();
    restoreSnapshot(run, snapshot);
    if (findDifference(before, picture())) trail.redrawnAt ??= run.tick;
    logs = {};
  }

  if (manner === "drawing") draw();
  for (let marksSinceEnd = 0; trail.faults.length === 0;) {
    trail.misfit = inspect?.(run.states());
    if (trail.misfit) break;
    trail.marks.push({ tick: run.tick, over: run.over, states: copyState(run.states()), logs });
    logs = {};
    if (run.over ? marksSinceEnd++ === EPILOGUE_MARKS : run.tick >= inputs.length) break;
    if (manner === "rewinding" && !run.over) yield* detour();
    yield* advance();
  }
  trail.ticks = run.tick;
  // `outcome` and `shutdown` are hooks too, and may fail.
  run.summary();
  run.close();
  return trail;
}

/** The first way in which a trail strays from the control, for the plugins that it has. */
export function compareTrails(control: Trail, { marks, faults, redrawnAt }: Trail) {
  for (const [index, { tick, over, states, logs }] of marks.entries()) {
    const expected = control.marks[index];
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
