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
}

export function noticesFor(state: PlayState): Notices {
  const { plan, score, best, fault } = state;
  const scores = `Score ${score}${best ? `  Best ${best}` : ""}`;
  const keys = [...plan.players > 1 ? [] : describeKeys(plan), "pause: P", "quit: Q"].join("  ");
  const news = fault?.cosmetic ? `"${fault.plugin}" failed, and is off` : keys;
  return { card: cardFor(state), status: [scores, news] };
}

function cardFor(state: PlayState): Card | undefined {
  const { stage, title, titleScreen, plan, best, summary, fault } = state;
  if (stage.count) return [`${stage.count}`];
  if (stage.phase === "paused") return ["Paused", "Space to go on, R to restart"];
  if (stage.phase === "start") {
    if (titleScreen) return undefined;
    const keys = plan.players > 1 ? describeKeys(plan) : [];
    return [title, ...keys, ...plan.pointer ? ["Keys, or drag the mouse"] : [], "Space to start"];
  }
  if (!summary) return undefined;
  const again = "Space to play again";
  if (fault && !fault.cosmetic) return ["A plugin failed", describeFault(fault), again];
  const { score, outcome, lines = [] } = summary;
  const { headline = best && score > best ? "New best!" : "Game over", detail } = outcome ?? {};
  return [headline, `Score ${score}`, ...detail ? [detail] : [], ...lines, again];
}

/** A line for each player, with the first key of each action in each set. */
function describeKeys({ actions, players }: Plan): string[] {
  const describe = (sets: readonly ("keys" | "secondKeys")[]) =>
    Object.entries(withDefaults(actions)).map(([name, action]) => {
      const codes = sets.flatMap((set) => action[set]?.[0] ?? []);
      const keys = codes.map((code) => code.replace(/^(Key|Digit|Arrow)/, "")).join("/");
      return `${action.label ?? name}: ${keys || "no key"}`;
    }).join("  ");
  if (players === 1) return [describe(["keys", "secondKeys"])];
  return [`Top  ${describe(["secondKeys"])}`, `Bottom  ${describe(["keys"])}`];
}
