/** Takes an attempt's saves out of storage, and puts them back as its run changes them. */
import { hasSave } from "../../../../core/guest.ts";
import type { Plugin } from "../../../../core/mod.ts";
import type { Saves } from "../../../../core/saves.ts";
import type { LaunchedRun } from "../../../session/mod.ts";
import { type LocalStore, type Mode, readSave, writeSave } from "../../state/mod.ts";

/** How far behind the screen a save from the sandbox can be, if the page closes with no warning. */
const POLL_TICKS = 6;

type Run = Pick<LaunchedRun, "saves" | "local">;

/** Keeps one run's saves in storage. */
export interface SaveKeeper {
  /** Told of each picture's tick. */
  follow(tick: number): void;
  /** Stores what it knows at once, since the page may be closing, and then what the run answers. */
  store(): Promise<void>;
  /** Stores for the last time. */
  finish(): Promise<void>;
  isFinished(): boolean;
  /** Whether a reset, a restore or another tab has changed a save. Reading it subscribes. */
  isOutdated(): boolean;
}

/**
 * What a mode's runs start from. Both people in a race get the player's saves, and a challenge gets
 * those of its replay, as its ghost does. The daily course gets none.
 */
export function startingSaves(
  store: LocalStore,
  mode: Mode,
  plugins: readonly Plugin[],
): Saves | undefined {
  if (mode.kind === "daily") return undefined;
  if (mode.kind === "challenge") return mode.replay.saves;
  return Object.fromEntries(
    plugins.filter(hasSave).flatMap((plugin) => {
      const stored = readSave(store, plugin);
      return stored ? [[plugin.name, stored.save]] : [];
    }),
  );
}

/** `started` is what the run was given. Only a solo run's saves are kept. */
export function keepSaves(
  store: LocalStore,
  mode: Mode,
  { plugins, saves: started = {} }: { plugins: readonly Plugin[]; saves?: Saves },
  run: Run,
): SaveKeeper | undefined {
  if (mode.kind !== "solo") return undefined;
  const textIn = (saves: Saves, { name }: Plugin) =>
    Object.hasOwn(saves, name) ? JSON.stringify(saves[name]) : undefined;
  const kept = plugins.filter(hasSave).map((plugin) => ({
    plugin,
    ticksBefore: readSave(store, plugin)?.ticks ?? 0,
    /** What this run last read from storage or wrote to it. */
    text: textIn(started, plugin),
  }));
  let latest: Saves = {};
  let [tick, polledAt] = [0, 0];
  let isFinished = false;

  async function poll(): Promise<void> {
    polledAt = tick;
    latest = await run.saves();
  }

  function write(): void {
    // A run that was never started leaves no trace, whatever its `init` did.
    if (isFinished || !tick) return;
    for (const each of kept) {
      const { plugin, ticksBefore } = each;
      const text = textIn(latest, plugin);
      if (text === undefined || text === each.text) continue;
      each.text = text;
      writeSave(store, plugin, { ticks: ticksBefore + tick, save: latest[plugin.name] });
    }
  }

  async function storeSaves(): Promise<void> {
    write();
    await poll();
    write();
  }

  return {
    follow(shown) {
      const isFirst = !tick && shown > 0;
      tick = Math.max(tick, shown);
      // A run in this thread answers before the page can close.
      if (!run.local && (isFirst || tick - polledAt >= POLL_TICKS)) poll();
    },
    store: storeSaves,
    async finish() {
      await storeSaves();
      isFinished = true;
    },
    isFinished: () => isFinished,
    isOutdated: () =>
      !isFinished &&
      kept.some(({ plugin, text }) => JSON.stringify(readSave(store, plugin)?.save) !== text),
  };
}
