/** Starts a run where it belongs: in this thread, or in the sandbox if it has a guest. */
import { isGuest } from "../../core/guest.ts";
import type { InputChange } from "../../core/kernel/mod.ts";
import type { Plugin } from "../../core/mod.ts";
import { changesIn, type createBot } from "../../core/replay/mod.ts";
import type { StartRun } from "../../core/run.ts";
import type { Sandbox, SandboxedRun, SandboxWatchers } from "../../core/sandbox/mod.ts";
import { checkingSaves, savesOf } from "../../core/saves.ts";
import type { Setup } from "../../core/setup.ts";
import { type HostedRun, hostLocally, type InputSource } from "../../core/stage/mod.ts";
import { tuningWarnings } from "../../core/warnings.ts";
import { createRecorder } from "./recorder.ts";
import { forSandbox, type RunSetup } from "./setup.ts";

/** Called only for a run that needs the sandbox, so that others never wait for it to load. */
export type SandboxSource = () => Sandbox | Promise<Sandbox>;

/** A run under way. It is the same to use, wherever it runs. */
export interface LaunchedRun
  extends HostedRun, Pick<SandboxedRun, "warnings" | "manifests" | "inspect" | "saves"> {
  /**
   * Lets the bot play from the next step on. The caller brings `createBot`, so that the play screen
   * never loads it. The sandbox has its own.
   */
  useBot(create: typeof createBot): void;
  /** Each change of input so far, the bot's included. */
  recording(): readonly InputChange[];
  /** Takes built-in cosmetic plugins out of the run and puts others in, at any tick. */
  swapCosmetics(left: readonly Plugin[], joined: readonly Plugin[]): void;
}

export interface LaunchOptions extends SandboxWatchers {
  /** Uses the sandbox even if there is no guest. */
  readonly sandboxed?: boolean;
  /** The engine, from a caller that has it already, as the page does. Otherwise it is loaded. */
  readonly startRun?: StartRun;
}

/** Rejects with a `GuestError` if a guest fails as it starts. */
export async function launch(
  setup: RunSetup,
  openSandbox: SandboxSource,
  { sandboxed = setup.plugins.some(isGuest), startRun, ...watchers }: LaunchOptions = {},
): Promise<LaunchedRun> {
  if (!sandboxed) {
    startRun ??= (await import("../../core/run.ts")).startRun;
    return launchNatively(startRun, () => setup, watchers);
  }
  const run = await (await openSandbox()).start(forSandbox(setup), watchers);
  const recorder = createRecorder();
  const namesOf = (plugins: readonly Plugin[]) => plugins.map(({ name }) => name);
  let botPlays = false;
  return {
    ...run,
    step: (input) => run.step(recorder.add(input)),
    useBot() {
      botPlays = true;
      run.useBot();
    },
    // The bot thinks in the sandbox, so only the sandbox knows what it pressed.
    recording: () => botPlays ? changesIn(run.played) : recorder.changes,
    swapCosmetics: (left, joined) => run.swapCosmetics(namesOf(left), namesOf(joined)),
  };
}

/** `load` is called for the real run and for each throwaway one, so that they can share no variables. */
export function launchNatively(
  startRun: StartRun,
  load: (isReal: boolean) => Setup,
  watchers: SandboxWatchers = {},
): LaunchedRun {
  const run = checkingSaves(startRun(load(true), watchers));
  const recorder = createRecorder();
  let bot: InputSource | undefined;
  return {
    ...hostLocally(run),
    warnings: run.fault ? [] : tuningWarnings(startRun, load(false)),
    manifests: [],
    step: (input) => run.step(recorder.add(bot && !run.over ? bot.sample(run.tick + 1, 0) : input)),
    useBot(create) {
      bot ??= create(load(false), { opening: { ticks: run.tick, changes: recorder.changes } });
    },
    recording: () => recorder.changes,
    saves: () => Promise.resolve(savesOf(run)),
    inspect: () =>
      Promise.resolve({ tick: run.tick, state: run.states(), events: [...run.events] }),
    swapCosmetics(left, joined) {
      for (const { name } of left) run.detach(name);
      for (const plugin of joined) run.attach(plugin);
    },
  };
}
