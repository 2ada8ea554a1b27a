/**
 * Finds out whether plugins keep the engine's promises, by experiment: it plays a run, then plays
 * the same inputs in ways that should make no difference. It needs nothing but ECMAScript.
 */
import { describeFault, type Fault } from "../../../core/kernel/fault.ts";
import { orderPlugins } from "../../../core/kernel/order.ts";
import type { Plugin } from "../../../core/plugin.ts";
import { playBack } from "../../../core/replay/playback.ts";
import type { CheckOutcome, CheckSubject, Finding } from "../../../core/sandbox/check.ts";
import { planRun, type Setup } from "../../../core/setup.ts";
import { allow, type Steps } from "./budget.ts";
import { watchColours } from "./colours.ts";
import { findMistypedDirections } from "./directions.ts";
import { listBotInputs, listInputs, mashButtons } from "./inputs.ts";
import { SHIELDED_GAME } from "./shield.ts";
import { timeTicks } from "./timing.ts";
import {
  compareTraces,
  recordTrace,
  type Scenario,
  type Trace,
  traceNonFinite,
  type Variant,
} from "./trace.ts";

/** The long run: a minute, in which the classic course passes 1,000 points. */
const LONG_TICKS = 3600;
/** Random presses with no help, which end most runs well before this. */
const MASHING_TICKS = 600;
/** How much of a run is played a second time, in ways that should make no difference. */
const COMPARED_TICKS = 600;

interface Experiment {
  readonly kind: Finding["kind"];
  readonly variant: Variant;
  explain(difference: string): string;
}

const EXPERIMENTS: readonly Experiment[] = [
  {
    kind: "not-deterministic",
    variant: "plainly",
    explain: (difference) =>
      `is not deterministic: given the same seed and inputs twice, ${difference}. ` +
      "Use only game.random(), game.tick and game.input, and keep nothing in globals.",
  },
  {
    kind: "draw-changes-state",
    variant: "drawing",
    explain: (difference) =>
      `changes state in draw: when the run is drawn, ${difference}. ` +
      "draw runs any number of times for a tick, so make the change in update.",
  },
  {
    kind: "cosmetic-changes-rules",
    variant: "without cosmetics",
    explain: (difference) =>
      `is cosmetic, but changes the rules: without it, ${difference}. ` +
      "Only read other plugins' state, or take out cosmetic: true.",
  },
  {
    kind: "hidden-state",
    variant: "rewinding",
    explain: (difference) =>
      `keeps state outside "state": after a rewind, ${difference}. ` +
      "Move each variable that changes, in the module or in a closure, into state, " +
      "and remember an entity by its id.",
  },
];

/** Throws if the setup is refused. */
export function* checkInSteps(subject: CheckSubject): Steps<CheckOutcome> {
  const { load, suspects, recording, ticks: longTicks = LONG_TICKS } = subject;
  const setup = load();
  const typos = setup.plugins.filter(({ name }) => suspects.includes(name))
    .flatMap(findMistypedDirections);
  if (typos.length > 0) return { findings: typos, ticks: 0 };

  const plan = planRun(setup);
  const mash = (seed: number, ticks: number) => listInputs(mashButtons(plan, seed), ticks);
  let findings = (yield* timeTicks(subject, setup)).map(findingOfFault);
  const colours = watchColours(setup.plugins, suspects);
  let ticks = 0;
  let furthest: CheckOutcome["furthest"];

  /** `share` is of the time that is left, for the control and then again for the experiments. */
  function* play(share: number, terms: Pick<Scenario, "inputs"> & Partial<Scenario>): Steps<void> {
    if (findings.length > 0) return;
    const scenario = { ...subject, colours, comparedTicks: COMPARED_TICKS, ...terms };
    const control = yield* recordTrace(scenario, "control", allow(subject, share));
    const { ticks: tick, score, over } = control;
    ticks += tick;
    const stop = over ? "game over" : tick < scenario.inputs.length ? "time" : "last tick";
    if (tick >= (furthest?.tick ?? 0)) furthest = { tick, score, stop };
    findings = yield* readControl(scenario, control);
    if (findings.length === 0) {
      findings = yield* runExperiments(scenario, control, allow(subject, share));
    }
  }

  if (recording) {
    const inputs = listInputs(playBack(recording.changes), recording.ticks);
    yield* play(0.6, { inputs, comparedTicks: recording.ticks });
  }
  const seed = setup.seed + 1;
  yield* play(0.15, { load: () => ({ ...load(), seed }), inputs: mash(seed, MASHING_TICKS) });

  const loadLean = () => withoutScenery(load(), suspects);
  const isShielded = plan.game === SHIELDED_GAME;
  yield* play(0.6, {
    load: loadLean,
    inputs: mash(setup.seed, longTicks + (isShielded ? MASHING_TICKS : 0)),
    shieldedTicks: longTicks,
  });

  const diedEarly = furthest?.stop === "game over" && furthest.tick < longTicks;
  if (diedEarly && findings.length === 0) {
    const played = yield* listBotInputs(loadLean(), longTicks, allow(subject, 0.5));
    yield* play(0.6, { load: loadLean, inputs: [...played, ...mash(seed, MASHING_TICKS)] });
  }
  return { findings, ticks, furthest, colours: colours.used };
}

/** Leaves out the built-in cosmetic plugins that nothing needs. The short run has had them. */
function withoutScenery(setup: Setup, suspects: readonly string[]): Setup {
  return keepOnly(setup, ({ name, cosmetic }) => !cosmetic || suspects.includes(name));
}

/** Whatever those require is kept too. */
function keepOnly(setup: Setup, isWanted: (plugin: Plugin) => boolean): Setup {
  const kept = new Set(setup.plugins.filter(isWanted));
  for (const { requires = [] } of kept) for (const needed of requires) kept.add(needed);
  const names = new Set([...kept].map(({ name }) => name));
  return { ...setup, plugins: setup.plugins.filter(({ name }) => names.has(name)) };
}

function findingOfFault(fault: Fault): Finding {
  return { kind: "fault", plugin: fault.plugin, message: describeFault(fault), fault };
}

/** What is wrong with a run that was simply played. */
function* readControl(scenario: Scenario, control: Trace): Steps<Finding[]> {
  const { suspects } = scenario;
  const culprit = (owners: readonly string[]) =>
    owners.findLast((name) => suspects.includes(name)) ?? suspects.at(-1) ?? owners[0];
  if (control.misfit) {
    const plugin = culprit(control.misfit.owners);
    return [{ kind: "not-plain-data", plugin, message: `"${plugin}" ${control.misfit.problem}` }];
  }
  if (control.nonFinite) {
    const { path, value, tick } = (yield* traceNonFinite(scenario, control.ticks)) ??
      { ...control.nonFinite, tick: control.ticks };
    const plugin = culprit([path.split(".")[0]]);
    const message = `With "${plugin}", ${path} became ${value} at tick ${tick}. ` +
      "Look for a division by zero, or a sum with something that is undefined.";
    return [{ kind: "not-finite", plugin, message }];
  }
  return control.faults.map(findingOfFault);
}

/** Most plugins pass, so one run tries all that it can at once. Only a failure is taken apart. */
function* runExperiments(
  scenario: Scenario,
  control: Trace,
  isTimeUp: () => boolean,
): Steps<Finding[]> {
  const comparedTicks = Math.min(scenario.comparedTicks, control.ticks + (control.over ? 1 : 0));
  for (const combined of ["without cosmetics", "drawing and rewinding"] as const) {
    const trace = yield* recordTrace({ ...scenario, comparedTicks }, combined, isTimeUp);
    const symptom = compareTraces(control, trace);
    if (!symptom) continue;

    const shortened = { ...scenario, comparedTicks: Math.min(comparedTicks, trace.ticks + 1) };
    for (const { kind, variant, explain } of EXPERIMENTS) {
      const alone = yield* recordTrace(shortened, variant);
      // A fault that only a rewind or a missing plugin brings on is a symptom, and is told as one.
      if (variant === "drawing" && alone.faults.length > 0) return alone.faults.map(findingOfFault);
      // What shows only when drawing and rewinding meet is state that the rewind has missed.
      const difference = compareTraces(control, alone) ?? (variant === "rewinding" && symptom);
      if (!difference) continue;
      const plugin = yield* blame(shortened, variant);
      return [{ kind, plugin, message: `"${plugin}" ${explain(difference)}` }];
    }
  }
  return [];
}

/** The first suspect that shows the difference with no other suspect beside it but those it needs. */
function* blame(scenario: Scenario, variant: Variant): Steps<string> {
  const { plugins } = scenario.load();
  const isSuspect = ({ name }: Plugin) => scenario.suspects.includes(name);
  const suspects = orderPlugins(plugins).filter(isSuspect)
    .filter(({ cosmetic }) => cosmetic || variant !== "without cosmetics");

  for (const suspect of suspects.slice(0, -1)) {
    const load = () =>
      keepOnly(
        scenario.load(),
        (each) => each.name === suspect.name || !!each.field || !isSuspect(each),
      );
    const control = yield* recordTrace({ ...scenario, load }, "plainly");
    if (compareTraces(control, yield* recordTrace({ ...scenario, load }, variant))) {
      return suspect.name;
    }
  }
  return (suspects.at(-1) ?? plugins[0]).name;
}
