/** From a draft to a run: its mix is its game, that game's usual plugins, and what it requires. */
import { skinsOf } from "../../../../../core/assets/mod.ts";
import type { Guest, GuestPlugin } from "../../../../../core/guest.ts";
import {
  type Fault,
  type LogLine,
  tuningProblem,
  type TuningValues,
} from "../../../../../core/kernel/mod.ts";
import type { Plugin } from "../../../../../core/mod.ts";
import { isGuestError, type Sandbox } from "../../../../../core/sandbox/mod.ts";
import { type Controls, createControls } from "../../../../../core/stage/mod.ts";
import {
  type Catalogue,
  describeGuests,
  forSandbox,
  gameOf,
  isReserved,
  launch,
  type MixSetup,
  type Playable,
  resolveMix,
} from "../../../../session/mod.ts";

/** Older lines are dropped. */
const MAX_LOG_LINES = 200;

export interface DraftOptions {
  readonly guest: Guest;
  /** Where the sliders stand. */
  readonly chosen: TuningValues;
  readonly seed: number;
  readonly botPlays: boolean;
  readonly sandbox: Sandbox;
  readonly catalogue: Catalogue;
  readonly importable: readonly Guest[];
  /** For a draft that asks for no game, and one that brings no skin. */
  readonly usual: { readonly game: string; readonly skin: string };
  onFault(fault: Fault): void;
}

interface Manifests {
  /** The draft's own. */
  readonly plugin: GuestPlugin;
  readonly imported: readonly GuestPlugin[];
}

export interface DraftRun extends Playable, Manifests {
  readonly setup: MixSetup & { readonly seed: number };
  readonly controls: Controls;
  readonly log: readonly LogLine[];
}

/** Most edits keep the same plugins, so it tries the last run's first, which spares a worker. */
export async function launchDraft(options: DraftOptions, last?: Manifests): Promise<DraftRun> {
  const { guest, sandbox } = options;
  const quick = last && await launchIfUnchanged(options, last);
  if (quick) return quick;
  const { named: [plugin], all } = await describeGuests(
    [guest],
    options.importable,
    () => sandbox,
  );
  return launchWith(options, { plugin, imported: all.filter((other) => other !== plugin) });
}

async function launchIfUnchanged(options: DraftOptions, last: Manifests) {
  const { guest } = options;
  const { imported } = last;
  let guess: DraftRun | undefined;
  try {
    guess = await launchWith(options, { plugin: { ...last.plugin, guest }, imported });
    const plugin = guess.run.manifests.find((manifest) => manifest.guest.file === guest.file);
    if (plugin && isSame(plugin.imports, last.plugin.imports)) {
      const setup = await setupOf(options, { plugin, imported });
      if (isSame(forSandbox(setup), forSandbox(guess.setup))) return { ...guess, plugin, setup };
    }
  } catch (error) {
    // Any other error may only mean that the draft now asks for other plugins or tuning.
    if (isGuestError(error)) throw error;
  }
  guess?.run.close();
}

async function launchWith(options: DraftOptions, manifests: Manifests): Promise<DraftRun> {
  const setup = await setupOf(options, manifests);
  const log: LogLine[] = [];
  const run = await launch(setup, () => options.sandbox, {
    onFault: options.onFault,
    onLog(line) {
      if (log.push(line) > MAX_LOG_LINES) log.shift();
    },
  });
  const controls = createControls(Object.keys(run.plan.actions));
  const input: Playable["input"] = options.botPlays
    ? { kind: "bot" }
    : { kind: "person", source: controls };
  return { ...manifests, run, setup, input, controls, log };
}

async function setupOf(options: DraftOptions, { plugin, imported }: Manifests) {
  const { chosen, seed, usual, catalogue } = options;
  if (isReserved(plugin.name)) {
    throw new Error(`The name "${plugin.name}" belongs to a built-in plugin. Choose another.`);
  }
  const setup = await resolveMix({
    game: gameOf([plugin]) ?? usual.game,
    mods: [plugin.name],
    tuning: { [plugin.name]: fittingValues(plugin, chosen) },
    skin: skinsOf([plugin]).at(-1)?.name ?? usual.skin,
    guests: [...imported, plugin],
  }, catalogue);
  const tuned = Object.entries(setup.tuning).filter(([, values]) => Object.keys(values).length);
  return {
    ...setup,
    seed,
    // A draft runs even if it belongs to a skin that is not on.
    plugins: [...new Set([...setup.plugins, plugin])],
    // With no empty entry under the draft's name, a new name does not change the setup.
    tuning: Object.fromEntries(tuned),
    library: options.importable,
  };
}

/** Those of the chosen values that the plugin still accepts, as an edit may change its tuning. */
export function fittingValues({ tuning = {} }: Plugin, chosen: TuningValues): TuningValues {
  const fitting = Object.entries(chosen)
    .filter(([key, value]) => Object.hasOwn(tuning, key) && !tuningProblem(tuning[key], value));
  return Object.fromEntries(fitting);
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
