/**
 * Finds out whether plugins keep the engine's promises, by experiment: it plays a run, then plays
 * the same inputs in ways that should make no difference. It needs nothing but ECMAScript.
 */
import { describeFault } from "../../../core/kernel/fault.ts";
import { orderPlugins } from "../../../core/kernel/order.ts";
import type { Plugin } from "../../../core/plugin.ts";
import type { CheckReport, CheckSubject, Finding } from "../../../core/sandbox/check.ts";
import { findMistypedDirections } from "./directions.ts";
import { scriptInputs } from "./inputs.ts";
import { findMisfit } from "./state.ts";
import { compareTraces, recordTrace, type Scenario, type Steps, type Variant } from "./trace.ts";

/** For how many ticks the bot keeps each scenario alive, before buttons are mashed. */
const BOT_TICKS = [0, 0, 900];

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

/**
 * Takes a few seconds in the sandbox, and pauses after each tick, so that a watchdog can tell slow
 * from stuck. Throws if the setup is refused.
 */
export function* checkInSteps(subject: CheckSubject): Steps<CheckReport> {
  const { plugins } = subject.load();
  const typos = plugins.filter(({ name }) => subject.suspects.includes(name))
    .flatMap(findMistypedDirections);
  if (typos.length > 0) return { findings: typos, ticks: 0 };

  let ticks = 0;
  for (const [index, botTicks] of BOT_TICKS.entries()) {
    const load = () => {
      const setup = subject.load();
      return { ...setup, seed: setup.seed + index };
    };
    const scenario = { ...subject, load, inputs: yield* scriptInputs(load(), botTicks) };
    const report = yield* runExperiments(scenario);
    ticks += report.ticks;
    if (report.findings.length > 0) return { findings: report.findings, ticks };
  }
  return { findings: [], ticks };
}

function* runExperiments(scenario: Scenario): Steps<CheckReport> {
  const control = yield* recordTrace(scenario, "plainly", findMisfit);
  const report = (...findings: Finding[]) => ({ findings, ticks: control.ticks });
  const faults = ({ faults }: typeof control) =>
    faults.map((fault): Finding => {
      return { kind: "fault", plugin: fault.plugin, message: describeFault(fault) };
    });

  if (control.faults.length > 0) return report(...faults(control));
  if (control.misfit) {
    const { owners, problem } = control.misfit;
    const { suspects } = scenario;
    const plugin = owners.findLast((name) => suspects.includes(name)) ?? suspects.at(-1) ??
      owners[0];
    return report({ kind: "not-plain-data", plugin, message: `"${plugin}" ${problem}` });
  }

  for (const { kind, variant, explain } of EXPERIMENTS) {
    const trace = yield* recordTrace(scenario, variant);
    // A fault that only a rewind or a missing plugin brings on is a symptom, and is told as one.
    if (variant === "drawing" && trace.faults.length > 0) return report(...faults(trace));
    const difference = compareTraces(control, trace);
    if (!difference) continue;
    const plugin = yield* blame(scenario, variant);
    return report({ kind, plugin, message: `"${plugin}" ${explain(difference)}` });
  }
  return report();
}

/** The first suspect that shows the difference with no other suspect beside it but those it needs. */
function* blame(scenario: Scenario, variant: Variant): Steps<string> {
  const { plugins } = scenario.load();
  const isSuspect = ({ name }: Plugin) => scenario.suspects.includes(name);
  const suspects = orderPlugins(plugins).filter(isSuspect)
    .filter(({ cosmetic }) => cosmetic || variant !== "without cosmetics");

  for (const suspect of suspects.slice(0, -1)) {
    const kept = new Set([suspect, ...plugins.filter((each) => each.field || !isSuspect(each))]);
    for (const { requires = [] } of kept) for (const needed of requires) kept.add(needed);
    const names = new Set([...kept].map(({ name }) => name));
    const load = () => {
      const setup = scenario.load();
      return { ...setup, plugins: setup.plugins.filter(({ name }) => names.has(name)) };
    };
    const control = yield* recordTrace({ ...scenario, load }, "plainly");
    if (compareTraces(control, yield* recordTrace({ ...scenario, load }, variant))) {
      return suspect.name;
    }
  }
  return (suspects.at(-1) ?? plugins[0]).name;
}
