/** One sitting at the terminal: run after run on one stage, until the player leaves. */

import { createFlashGuard } from "../../core/frame/flash.ts";
import type { RunResources } from "../../core/frame/resources.ts";
import type { Fault } from "../../core/kernel/fault.ts";
import * as tty from "../../site/cli/terminal/mod.ts";
import type { Summary } from "../../core/run.ts";
import { createStage, type HostedRun } from "../../core/stage/mod.ts";
import { noticesFor } from "./play-cards.ts";
import { createListener } from "./play-keys.ts";

/** One run, and what the command does with it. */
export interface Round {
  readonly run: HostedRun;
  readonly title: string;
  readonly resources: RunResources;
  /** The last, unless an earlier one ended the run. */
  readonly fault?: Fault;
  /** Called once, when the run ends or is left. */
  settle(summary: Summary): Promise<void>;
}

interface OnStage {
  readonly round: Round;
  readonly hands: tty.Hands;
  /** Of the runs before this one. */
  readonly best: number;
  endedAtMs?: number;
  summary?: Summary;
  settled?: Promise<void>;
}

/** Gives the status of the signal that ended it, or undefined if the player quit. */
export async function playRounds(
  nextRound: () => Promise<Round>,
  endFrame: () => void,
): Promise<number | undefined> {
  // Before the screen is taken, so that a run that cannot start is refused in the usual way.
  let now = prepare(await nextRound(), 0);
  let restarting = false;

  const left = Promise.withResolvers<number | undefined>();
  const abilities = tty.detectAbilities(Deno.env.toObject());
  const terminal = tty.openTerminal(abilities, {
    onReport: (report, timeMs) => listener(report, timeMs),
    onInterrupt: left.resolve,
    onReset() {
      display.resize(terminal.extent());
      stage.redraw(display.screen);
    },
  });
  const display = tty.createDisplay(abilities, terminal.extent());
  const guard = createFlashGuard(tty.nowMs);
  const stage = createStage({
    renderer: display.renderer,
    requestFrame: tty.createPacer(abilities),
    onPresented() {
      show();
      endFrame();
    },
    onCount: show,
    onPhase(phase) {
      if (phase !== "over") return;
      now.endedAtMs = tty.nowMs();
      settle(now).then(show, left.reject);
    },
  });
  const listener = createListener({
    stage,
    display,
    hands: () => now.hands,
    endedAtMs: () => now.endedAtMs ?? Infinity,
    restart: () => restart().catch(left.reject),
    quit: () => left.resolve(undefined),
  });

  function show(): void {
    const { round: { run: { plan }, title, resources, fault }, best, summary } = now;
    const frame = stage.panes[0].frames.current;
    const { score } = summary ?? frame;
    const ending = stage.phase === "over" ? summary : undefined;
    const notices = noticesFor({ stage, title, plan, score, best, fault, summary: ending });
    terminal.write(display.update(frame, resources, notices));
  }

  function open(): void {
    const { round: { run, resources }, hands } = now;
    const { layers } = display;
    stage.open([{ run, input: hands, resources: display.unlettered(resources), layers, guard }]);
  }

  async function restart(): Promise<void> {
    // The sandbox takes a moment, and another press in that time is not another restart.
    if (restarting) return;
    restarting = true;
    const round = await nextRound();
    await settle(now);
    now = prepare(round, Math.max(now.best, now.summary?.score ?? 0));
    open();
    stage.start(tty.nowMs());
    restarting = false;
  }

  try {
    stage.redraw(display.screen);
    open();
    return await left.promise;
  } finally {
    terminal.close();
    stage.pause();
    await settle(now);
  }
}

function prepare(round: Round, best: number): OnStage {
  return { round, best, hands: tty.createHands(round.run.plan) };
}

function settle(onStage: OnStage): Promise<void> {
  const { round } = onStage;
  return onStage.settled ??= round.run.summary().then((it) => round.settle(onStage.summary = it));
}
