/** What `dino play` says around a run: the card of each phase, and the bottom line. */

import { describeFault, type Fault } from "../../../core/kernel/mod.ts";
import type { Summary } from "../../../core/run.ts";
import type { Plan } from "../../../core/setup.ts";
import { type Stage, withDefaults } from "../../../core/stage/mod.ts";
import type { Card, Notices } from "../terminal/mod.ts";

export interface PlayState {
  readonly stage: Pick<Stage, "phase" | "count">;
  readonly title: string;
  readonly titleScreen?: boolean;
  readonly plan: Plan;
  readonly score: number;
  /** Of the runs before this one. */
  readonly best: number;
  /** How the run ended, once that is known. */
  readonly summary?: Summary;
  readonly fault?: Fault;
  /** The width of the bottom line. */
  readonly columns: number;
}

const GAP = "  ";
/** Each of the bottom line's two ends has a space on either side. */
const PADDING_COLUMNS = 4;

export function noticesFor(state: PlayState): Notices {
  const { plan, score, best, fault, columns } = state;
  const scores = `Score ${score}${best ? `  Best ${best}` : ""}`;
  const keys = keysWithin(columns - PADDING_COLUMNS - scores.length, plan);
  const news = fault?.cosmetic ? `"${fault.plugin}" failed, and is off` : keys;
  return { card: cardFor(state), status: [scores, news] };
}

/** The last actions give way, so that the player can always see how to leave. */
function keysWithin(columns: number, plan: Plan): string {
  const actions = plan.players > 1 ? [] : describeActions(plan, ["keys", "secondKeys"]);
  const line = () => [...actions, "pause: P", "quit: Q"].join(GAP);
  while (actions.length && line().length > columns) actions.pop();
  return line();
}

function cardFor(state: PlayState): Card | undefined {
  const { stage, title, titleScreen, plan, best, summary, fault } = state;
  if (stage.count) return [`${stage.count}`];
  if (stage.phase === "paused") return ["Paused", "Space to go on, R to restart"];
  if (stage.phase === "start") {
    if (titleScreen) return undefined;
    const keys = plan.players > 1 ? describePlayers(plan) : [];
    return [title, ...keys, ...plan.pointer ? ["Keys, or drag the mouse"] : [], "Space to start"];
  }
  if (!summary) return undefined;
  const again = "Space to play again";
  if (fault && !fault.cosmetic) return ["A plugin failed", describeFault(fault), again];
  const { score, outcome, lines = [] } = summary;
  const { headline = best && score > best ? "New best!" : "Game over", detail } = outcome ?? {};
  return [headline, `Score ${score}`, ...detail ? [detail] : [], ...lines, again];
}

function describePlayers(plan: Plan): string[] {
  return [
    ["Top", ...describeActions(plan, ["secondKeys"])].join(GAP),
    ["Bottom", ...describeActions(plan, ["keys"])].join(GAP),
  ];
}

/** Each action, with its first key in each set. */
function describeActions({ actions }: Plan, sets: readonly ("keys" | "secondKeys")[]): string[] {
  return Object.entries(withDefaults(actions)).map(([name, action]) => {
    const codes = sets.flatMap((set) => action[set]?.[0] ?? []);
    const keys = codes.map((code) => code.replace(/^(Key|Digit|Arrow)/, "")).join("/");
    return `${action.label ?? name}: ${keys || "no key"}`;
  });
}
