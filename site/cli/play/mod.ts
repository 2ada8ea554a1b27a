/** Plays run after run on one stage, until the player leaves. */

import { createFlashGuard, type RunResources } from "../../../core/frame/mod.ts";
import type { Fault } from "../../../core/kernel/mod.ts";
import type { Summary } from "../../../core/run.ts";
import { createStage, type HostedRun } from "../../../core/stage/mod.ts";
import * as tty from "../terminal/mod.ts";
import { createEventHandler } from "./keys.ts";
import { noticesFor } from "./notices.ts";

/** One run, and what the command does with it. */
export interface Attempt {
  readonly run: HostedRun;
  readonly title: string;
  /** The game draws a title screen of its own. */
  readonly titleScreen?: boolean;
  readonly resources: RunResources;
  /** The last, unless an earlier one ended the run. */
  readonly fault?: Fault;
  /** Called once, when the run ends or is left. */
  finish(summary: Summary): Promise<void>;
}

interface AttemptState {
  readonly attempt: Attempt;
  readonly input: tty.TerminalInput;
  /** Of the runs before this one. */
  readonly best: number;
  endedAtMs?: number;
  summary?: Summary;
  finished?: Promise<void>;
}

/** Gives the status of the signal that ended it, or undefined if the player quit. */
export async function playAttempts(
  nextAttempt: () => Promise<Attempt>,
  endFrame: () => void,
): Promise<number | undefined> {
  // Before the screen is taken, so that a run that cannot start is refused in the usual way.
  let current = prepare(await nextAttempt(), 0);
  let restarting = false;

  const exit = Promise.withResolvers<number | undefined>();
  const capabilities = tty.detectCapabilities(Deno.env.toObject());
  const terminal = tty.openTerminal(capabilities, {
    onEvent: (event, timeMs) => handleEvent(event, timeMs),
    onInterrupt: exit.resolve,
    onReset() {
      display.resize(terminal.size());
      stage.redraw(display.screen);
    },
  });
  const display = tty.createDisplay(capabilities, terminal.size());
  const guard = createFlashGuard({ clock: tty.nowMs });
  const stage = createStage({
    renderer: display.renderer,
    requestFrame: tty.createFrameTimer(capabilities),
    onPresented() {
      show();
      endFrame();
    },
    onCount: show,
    onPhase(phase) {
      if (phase !== "over") return;
      current.endedAtMs = tty.nowMs();
      finish(current).then(show, exit.reject);
    },
  });
  const handleEvent = createEventHandler({
    stage,
    display,
    input: () => current.input,
    hasTitleScreen: () => !!current.attempt.titleScreen,
    endedAtMs: () => current.endedAtMs ?? Infinity,
    restart: () => restart().catch(exit.reject),
    quit: () => exit.resolve(undefined),
  });

  function show(): void {
    const { attempt: { run: { plan }, title, titleScreen, resources, fault }, best, summary } =
      current;
    const frame = stage.panes[0].frames.current;
    const { score } = summary ?? frame;
    const ending = stage.phase === "over" ? summary : undefined;
    const notices = noticesFor({
      stage,
      title,
      titleScreen,
      plan,
      score,
      best,
      fault,
      summary: ending,
      columns: display.picture.columns,
    });
    terminal.write(display.update(frame, resources, notices));
  }

  function open(): void {
    const { attempt: { run, resources }, input } = current;
    const { layers } = display;
    stage.open([{ run, input, resources: display.withoutFont(resources), layers, guard }]);
  }

  async function restart(): Promise<void> {
    // The sandbox takes a moment, and another press in that time is not another restart.
    if (restarting) return;
    restarting = true;
    const attempt = await nextAttempt();
    await finish(current);
    current = prepare(attempt, Math.max(current.best, current.summary?.score ?? 0));
    open();
    stage.start(tty.nowMs());
    if (attempt.titleScreen) current.input.passTitle("confirm", tty.nowMs());
    restarting = false;
  }

  try {
    stage.redraw(display.screen);
    open();
    return await exit.promise;
  } finally {
    terminal.close();
    stage.pause();
    await finish(current);
  }
}

function prepare(attempt: Attempt, best: number): AttemptState {
  return { attempt, best, input: tty.createTerminalInput(attempt.run.plan) };
}

function finish(state: AttemptState): Promise<void> {
  const { attempt } = state;
  return state.finished ??= attempt.run.summary().then((it) => attempt.finish(state.summary = it));
}
