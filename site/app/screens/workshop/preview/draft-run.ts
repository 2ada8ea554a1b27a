/** From a draft to a run: its mix is its game, that game's usual plugins, and what it requires. */
import { skinsOf } from "../../../../../core/assets/mod.ts";
import { codeOf, type Guest, type GuestPlugin } from "../../../../../core/guest.ts";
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
  /** The project's other plugins, which run with it. */
  readonly siblings?: readonly Guest[];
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
  /** Its siblings, and all that is imported. */
  readonly imported: readonly GuestPlugin[];
}

export interface DraftRun extends Playable, Manifests {
  readonly setup: MixSetup & { readonly seed: number };
  readonly controls: Controls;
  readonly log: readonly LogLine[];
}

/** Most edits keep the same plugins, so it tries the last run's first, which spares a worker. */
export async function launchDraft(options: DraftOptions, last?: Manifests): Promise<DraftRun> {
  const { guest, siblings = [], sandbox } = options;
  const quick = last && hasSameOthers(options, last) && await launchIfUnchanged(options, last);
  if (quick) return quick;
  const { named: [plugin], all } = await describeGuests(
    [guest, ...siblings],
    options.importable,
    () => sandbox,
  );
  return launchWith(options, { plugin, imported: all.filter((other) => other !== plugin) });
}

/** Whether the last run had the same text for each plugin but the main one. */
function hasSameOthers({ siblings = [], importable }: DraftOptions, last: Manifests): boolean {
  const hasText = (among: readonly Guest[], guest: Guest) =>
    among.some((each) => each.file === guest.file && codeOf(each) === codeOf(guest));
  const before = last.imported.map(({ guest }) => guest);
  const isImported = ({ file }: Guest) =>
    [last.plugin, ...last.imported].some(({ imports }) => imports.includes(file));
  return siblings.every((guest) => hasText(before, guest)) &&
    before.every((guest) =>
      hasText(siblings, guest) || (isImported(guest) && hasText(importable, guest))
    );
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
  const isSibling = ({ guest }: GuestPlugin) =>
    options.siblings?.some(({ file }) => file === guest.file);
  const own = [...imported.filter(isSibling), plugin];
  const setup = await resolveMix({
    game: gameOf([plugin]) ?? gameOf(own) ?? usual.game,
    mods: own.map(({ name }) => name),
    tuning: { [plugin.name]: fittingValues(plugin, chosen) },
    skin: skinsOf(own).at(-1)?.name ?? usual.skin,
    guests: [...imported, plugin],
  }, catalogue);
  const tuned = Object.entries(setup.tuning).filter(([, values]) => Object.keys(values).length);
  return {
    ...setup,
    seed,
    // A draft runs even if it belongs to a skin that is not on.
    plugins: [...new Set([...setup.plugins, ...own])],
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
