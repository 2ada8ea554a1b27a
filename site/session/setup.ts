/** What a mix resolves to, and the same as the sandbox takes it. */
import { type Guest, isGuest } from "../../core/guest.ts";
import type { Plugin, Skin } from "../../core/mod.ts";
import type { SandboxSetup } from "../../core/sandbox/mod.ts";
import type { Setup, Tuning } from "../../core/setup.ts";
import { requirementsOf } from "./requirements.ts";

/** A setup in which each guest is its manifest. */
export interface RunSetup extends Setup {
  /** Guests that are not in the run, but that its guests may import. */
  readonly library?: readonly Guest[];
}

/** All of a run's setup but the seed, which a mix may leave open. */
export interface MixSetup extends Omit<RunSetup, "seed"> {
  readonly game: Plugin;
  /** Each plugin's values that the mode or the mix sets. */
  readonly tuning: Tuning;
  readonly library: readonly Guest[];
  /** The mix's skin, if one of the plugins offers it. */
  readonly skin?: Skin;
  readonly seed?: number;
}

export function forSandbox(setup: RunSetup): SandboxSetup {
  const { plugins, library, seed, tuning, revisions, saves } = setup;
  return {
    plugins: plugins.map((plugin) => isGuest(plugin) ? plugin.guest : plugin.name),
    library,
    seed,
    tuning,
    revisions,
    saves,
  };
}

/**
 * The same run, with the same frames. The host applies skins, and the built-in ones take the sandbox
 * longer to load than all the rest of a game.
 */
export function withoutBuiltInSkins(setup: RunSetup): RunSetup {
  const isSkins = ({ name }: Plugin) => name === "reskins";
  if (setup.plugins.flatMap(requirementsOf).some(isSkins)) return setup;
  return { ...setup, plugins: setup.plugins.filter((plugin) => !isSkins(plugin)) };
}

/** The same run, with no sound or scenery. It earns the same score. */
export function rulesOnly(setup: RunSetup): RunSetup {
  const { plugins, library = [] } = setup;
  // A rule may import a cosmetic guest's file without requiring its plugin.
  const left = plugins.filter(isGuest).filter(({ cosmetic }) => cosmetic).map(({ guest }) => guest);
  return {
    ...setup,
    plugins: plugins.filter(({ cosmetic }) => !cosmetic),
    library: [...library, ...left],
  };
}
