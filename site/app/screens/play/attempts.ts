/** Keeps the right attempt on the stage, as the app's mode changes and as the player restarts. */
import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { hasSave, isGuest } from "../../../../core/guest.ts";
import type { Plugin } from "../../../../core/mod.ts";
import { t } from "../../../languages/mod.ts";
import { identityOf, type MixSetup } from "../../../session/mod.ts";
import type { Booted } from "../../boot/mod.ts";
import { type PlayApp, type Playing, recordKey } from "../../state/mod.ts";
import { type Attempt, discard, launchAttempt } from "./attempt.ts";
import { loadAfterRun } from "./load-after-run.ts";
import type { PlayOutput } from "./output.ts";
import type { PlayHost } from "./status.ts";

export interface Attempts {
  /** The one on the stage. */
  readonly current: ReadonlySignal<Attempt | undefined>;
  /** Shows a new attempt at what the app is playing, at its start. */
  restart(): Promise<void>;
  /** Restarts if the rules have changed or the run is over. Otherwise it goes on, with the new cosmetics. */
  follow(playing: Playing): Promise<void>;
}

export function createAttempts(
  app: PlayApp,
  { stage, startRun }: Booted,
  output: PlayOutput,
  { recover, reportFault }: PlayHost,
): Attempts {
  const current = signal<Attempt>();
  const { launching } = app;
  /** What the current attempt was launched from. */
  let launchedFrom: Playing | undefined;
  let latestLaunch = 0;

  async function restart(): Promise<void> {
    const playing = app.playing.peek();
    const turn = ++latestLaunch;
    launching.value = true;
    try {
      // The next run starts from what this one leaves.
      const leaving = current.peek()?.saveKeeper;
      if (leaving) await leaving.finish();
      const attempt = await launchAttempt(app, startRun, playing, output, (fault) => {
        reportFault(playing, fault);
      });
      if (turn !== latestLaunch) return discard(attempt);
      // A run that is still going is stored as it pauses.
      stage.pause();
      loadAfterRun().then(({ recordUnfinished }) => recordUnfinished(app)).catch(app.report);
      launchedFrom = playing;
      batch(() => {
        current.value = attempt;
        stage.open(attempt.panes);
      });
    } catch (error) {
      // A failure that a later choice has overtaken would be blamed on that choice's guests.
      if (turn === latestLaunch) await recover(playing, error);
    } finally {
      if (turn === latestLaunch) launching.value = false;
    }
  }

  async function follow(playing: Playing): Promise<void> {
    launching.value = true;
    const turn = ++latestLaunch;
    await output.selectSkin(playing.setup.skin);
    if (turn !== latestLaunch) return;
    const attempt = current.peek();
    const goesOn = stage.phase !== "over" && launchedFrom && sameTerms(launchedFrom, playing);
    if (!attempt || !goesOn || attempt.saveKeeper?.isFinished()) return await restart();
    const left = missingFrom(attempt.setup, playing.setup).reverse();
    const joined = missingFrom(playing.setup, attempt.setup);
    if ([...left, ...joined].some((plugin) => isGuest(plugin) || hasSave(plugin))) {
      // No guest or save joins or leaves in mid-run, so a run that is under way waits for its next.
      if (stage.phase === "start") return await restart();
      app.notices.show({ kind: "news", text: t("That change starts with your next run.") });
    } else {
      const { seed, saves } = attempt.setup;
      attempt.setup = { ...playing.setup, seed, saves };
      for (const run of attempt.runs) run.swapCosmetics(left, joined);
      stage.redraw();
    }
    launching.value = false;
  }

  return { current, restart, follow };
}

/** Whether an attempt at one is an attempt at the other. */
function sameTerms(a: Playing, b: Playing): boolean {
  const contestOf = ({ mode }: Playing) =>
    mode.kind === "challenge" || mode.kind === "daily" ? mode : undefined;
  return recordKey(a) === recordKey(b) && a.setup.seed === b.setup.seed &&
    contestOf(a) === contestOf(b);
}

function missingFrom(setup: MixSetup, other: MixSetup): Plugin[] {
  const present = other.plugins.map(identityOf);
  return setup.plugins.filter((plugin) => !present.includes(identityOf(plugin)));
}
