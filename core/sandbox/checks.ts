/**
 * Finds out whether plugins keep the engine's promises, by experiment: it plays a run, then plays
 * the same inputs in ways that should make no difference. It needs nothing but ECMAScript.
 */
import { describeFault } from "../kernel/fault.ts";
import { orderPlugins } from "../kernel/order.ts";
import type { Plugin } from "../plugin.ts";
import type { RunWatchers } from "../run.ts";
import type { Setup } from "../setup.ts";
import { scriptInputs } from "./check-inputs.ts";
import { findMisfit } from "./check-state.ts";
import { compareTrails, type Manner, playTrail, type Session, type Steps } from "./check-trail.ts";

export const FINDING_KINDS = [
  "fault",
  "not-plain-data",
  "not-deterministic",
  "draw-changes-state",
  "cosmetic-changes-rules",
  "hidden-state",
] as const;

export interface Finding {
  readonly kind: typeof FINDING_KINDS[number];
  readonly plugin: string;
  /** Whole sentences that name the plugin, the cause and the remedy. */
  readonly message: string;
}

export interface CheckReport {
  /** Empty when all is well. One mistake can hide the next, so check again after a fix. */
  readonly findings: readonly Finding[];
  /** How many different ticks of play were examined. */
  readonly ticks: number;
}

export interface CheckSubject {
  /** Gives the setup with its guests evaluated afresh, so that no two runs share a variable. */
  load(): Setup;
  /** The names of the plugins on trial. The rest are trusted. */
  readonly suspects: readonly string[];
  /** Told whose turn it is in each run, for a watchdog. */
  readonly onTurn?: RunWatchers["onTurn"];
}

/** For how many ticks the bot keeps each session alive, before buttons are mashed. */
const BOT_TICKS = [0, 0, 900];

interface Experiment {
  readonly kind: Finding["kind"];
  readonly manner: Manner;
  explain(difference: string): string;
}

const EXPERIMENTS: readonly Experiment[] = [
  {
    kind: "not-deterministic",
    manner: "plainly",
    explain: (difference) =>
      `is not deterministic: given the same seed and inputs twice, ${difference}. ` +
      "Use only game.random(), game.tick and game.input, and keep nothing in globals.",
  },
  {
    kind: "draw-changes-state",
    manner: "drawing",
    explain: (difference) =>
      `changes state in draw: when the run is drawn, ${difference}. ` +
      "draw runs any number of times for a tick, so make the change in update.",
  },
  {
    kind: "cosmetic-changes-rules",
    manner: "without cosmetics",
    explain: (difference) =>
      `is cosmetic, but changes the rules: without it, ${difference}. ` +
      "Only read other plugins' state, or take out cosmetic: true.",
  },
  {
    kind: "hidden-state",
    manner: "rewinding",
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
  let ticks = 0;
  for (const [index, botTicks] of BOT_TICKS.entries()) {
    const load = () => {
      const setup = subject.load();
      return { ...setup, seed: setup.seed + index };
    };
    const session = { ...subject, load, inputs: yield* scriptInputs(load(), botTicks) };
    const report = yield* examine(session);
    ticks += report.ticks;
    if (report.findings.length > 0) return { findings: report.findings, ticks };
  }
  return { findings: [], ticks };
}

function* examine(session: Session): Steps<CheckReport> {
  const control = yield* playTrail(session, "plainly", findMisfit);
  const report = (...findings: Finding[]) => ({ findings, ticks: control.ticks });
  const faults = ({ faults }: typeof control) =>
    faults.map((fault): Finding => {
      return { kind: "fault", plugin: fault.plugin, message: describeFault(fault) };
    });

  if (control.faults.length > 0) return report(...faults(control));
  if (control.misfit) {
    const { owners, problem } = control.misfit;
    const { suspects } = session;
    const plugin = owners.findLast((name) => suspects.includes(name)) ?? suspects.at(-1) ??
      owners[0];
    return report({ kind: "not-plain-data", plugin, message: `"${plugin}" ${problem}` });
  }

  for (const { kind, manner, explain } of EXPERIMENTS) {
    const trail = yield* playTrail(session, manner);
    // A fault that only a rewind or a missing plugin brings on is a symptom, and is told as one.
    if (manner === "drawing" && trail.faults.length > 0) return report(...faults(trail));
    const difference = compareTrails(control, trail);
    if (!difference) continue;
    const plugin = yield* blame(session, manner);
    return report({ kind, plugin, message: `"${plugin}" ${explain(difference)}` });
  }
  return report();
}

/** The first suspect that shows the difference with no other suspect beside it but those it needs. */
function* blame(session: Session, manner: Manner): Steps<string> {
  const { plugins } = session.load();
  const onTrial = ({ name }: Plugin) => session.suspects.includes(name);
  const suspects = orderPlugins(plugins).filter(onTrial)
    .filter(({ cosmetic }) => cosmetic || manner !== "without cosmetics");

  for (const suspect of suspects.slice(0, -1)) {
    const kept = new Set([suspect, ...plugins.filter((each) => each.field || !onTrial(each))]);
    for (const { requires = [] } of kept) for (const needed of requires) kept.add(needed);
    const names = new Set([...kept].map(({ name }) => name));
    const load = () => {
      const setup = session.load();
      return { ...setup, plugins: setup.plugins.filter(({ name }) => names.has(name)) };
    };
    const control = yield* playTrail({ ...session, load }, "plainly");
    if (compareTrails(control, yield* playTrail({ ...session, load }, manner))) return suspect.name;
  }
  return (suspects.at(-1) ?? plugins[0]).name;
}
