/** One go at a mix: its runs, from their launch to their panes on the stage. */
import type { SkinCache } from "../../../../core/assets/mod.ts";
import type { Frame, Speaker } from "../../../../core/frame/mod.ts";
import { hasSave, isGuest } from "../../../../core/guest.ts";
import type { Fault } from "../../../../core/kernel/mod.ts";
import type { StartRun } from "../../../../core/run.ts";
import { type Controls, createControls, type Pane } from "../../../../core/stage/mod.ts";
import { launch, type LaunchedRun, type MixSetup, rulesOnly } from "../../../session/mod.ts";
import { dayAt, isRace, type Mode, type PlayApp, type Playing, seedOf } from "../../state/mod.ts";
import { BOTTOM_HALF, TOP_HALF } from "../../ui/mod.ts";
import type { SaveKeeper } from "./saves.ts";

export interface Attempt {
  readonly mode: Mode;
  /** Its cosmetic plugins can change in mid-run. */
  setup: MixSetup & { readonly seed: number };
  /** The date, if it is on a daily course. */
  readonly day?: string;
  /** Whether that was today's when it began. Only then does it count for the day. */
  readonly isToday: boolean;
  /** One, or two in split screen. A ghost's is not among them. */
  readonly runs: readonly LaunchedRun[];
  /** For each run. */
  readonly controls: readonly Controls[];
  readonly panes: readonly Pane[];
  /** There is one only if its run has saves that are to be stored. */
  readonly saveKeeper?: SaveKeeper;
  /** A rule plugin's failure. */
  readonly fault: Fault | undefined;
}

/** Where an attempt is seen and heard. */
export interface Output {
  readonly skinCache: SkinCache;
  readonly speaker: Speaker;
  /** The first player's latest frame, through whose camera a ghost is seen. */
  currentFrame(): Frame;
}

const SEEDS = 1e9;

/** Starts each run, and the ghost if there is one. If any cannot start, none is left open. */
export async function launchAttempt(
  app: PlayApp,
  startRun: StartRun,
  { mode, setup: open }: Playing,
  { skinCache, speaker, currentFrame }: Output,
  onFault: (fault: Fault) => void,
): Promise<Attempt> {
  const today = dayAt(Date.now());
  const day = mode.kind === "daily"
    ? mode.day ?? today
    : mode.kind === "challenge"
    ? mode.replay.daily
    : undefined;
  const saving = open.plugins.some(hasSave) ? await import("./saves.ts") : undefined;
  const setup = {
    ...open,
    saves: saving?.startingSaves(app.store, mode, open.plugins),
    seed: day ? seedOf(day) : open.seed ?? Math.floor(Math.random() * SEEDS),
  };
  const areas = isRace(mode) ? [TOP_HALF, BOTTOM_HALF] : [undefined];
  const guard = setup.plugins.some(isGuest) ? (await import("./flash-guard.ts")).guard : undefined;
  const ghost = mode.kind === "challenge" && { replay: mode.replay, ...await import("./ghost.ts") };

  const faults: Fault[] = [];
  const options = {
    startRun,
    onFault(fault: Fault) {
      if (!fault.cosmetic) faults.push(fault);
      onFault(fault);
    },
  };
  const launched = await launchAll([
    ...areas.map(() => launch(setup, app.sandbox, options)),
    ...mode.kind === "challenge" ? [launch(rulesOnly(setup), app.sandbox, { startRun })] : [],
  ]);
  const runs = launched.slice(0, areas.length);
  const controls = runs.map(({ plan }) => createControls(Object.keys(plan.actions)));

  /** In split screen, one tune is enough. */
  const withoutMusic: Speaker = {
    ...speaker,
    play: (sound, cue) => sound.channel !== "music" && speaker.play(sound, cue),
  };
  const panes = runs.map((run, index): Pane => ({
    run,
    input: controls[index],
    area: areas[index],
    speaker: index ? withoutMusic : speaker,
    guard,
  }));
  if (ghost) panes.push(ghost.ghostPane(launched[runs.length], ghost.replay, currentFrame));
  return {
    mode,
    setup,
    day,
    isToday: day === today,
    runs,
    controls,
    saveKeeper: saving?.keepSaves(app.store, mode, setup, runs[0]),
    panes: panes.map((pane, index) => ({
      ...pane,
      resources: skinCache.resources({ rival: index > 0 }),
    })),
    get fault() {
      return faults[0];
    },
  };
}

/** For an attempt that never reached the stage, which closes those that do. */
export function discard({ panes }: Attempt): void {
  for (const { run, resources } of panes) {
    run.close();
    resources?.close?.();
  }
}

async function launchAll(launches: readonly Promise<LaunchedRun>[]): Promise<LaunchedRun[]> {
  const results = await Promise.allSettled(launches);
  const runs = results.flatMap((result) => result.status === "fulfilled" ? [result.value] : []);
  const failure = results.find((result) => result.status === "rejected");
  if (!failure) return runs;
  for (const run of runs) run.close();
  throw failure.reason;
}
