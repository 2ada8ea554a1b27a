/** From a replay back to the mix that it was played with, and to its inputs. */
import type { InputChange } from "../../core/kernel/mod.ts";
import { mergeTracks, type Replay } from "../../core/replay/mod.ts";
import { isGuest } from "../../core/sandbox/mod.ts";
import type { Plan } from "../../core/setup.ts";
import { ShareError, tooNew } from "../formats/mod.ts";
import { t } from "../languages/mod.ts";
import { type Catalogue, createCatalogue, usualPlugins } from "./catalogue.ts";
import { MixError } from "./error.ts";
import { describeGuests } from "./guests.ts";
import type { SandboxSource } from "./launch.ts";
import { withModeOfTuning } from "./link.ts";
import type { Mix } from "./mix.ts";
import { resolveMix } from "./resolve.ts";

/**
 * The replay's rules and seed, with its game's usual sound and scenery. It rejects with a
 * `ShareError` if that cannot be played here, and with a `GuestError` if a guest fails to load.
 * `base` is as for `resolveMix`.
 */
export async function mixOfReplay(
  replay: Replay,
  openSandbox: SandboxSource,
  base: Catalogue = createCatalogue(),
): Promise<Mix & { readonly seed: number }> {
  const { game, seed, tuning, plugins, saves } = replay;
  const builtIn = plugins.filter(({ file }) => !file);
  await assertKnown(builtIn, tuning, base);

  try {
    const listed = replay.guests.filter((guest) => plugins.some(({ file }) => file === guest.file));
    const { all } = await describeGuests(listed, replay.guests, openSandbox);
    const catalogue = createCatalogue(all, base);
    const mods = plugins.map(({ name }) => name);
    if (!mods.includes(game) || !Object.hasOwn(catalogue.games, game)) throw misnamed();

    const usual = await Promise.all(usualPlugins(catalogue, game).map(catalogue.load));
    const absent = usual.filter(({ name, cosmetic }) => !cosmetic && !mods.includes(name));
    const mix = withModeOfTuning({
      game,
      // The game and its usual rules are listed too, because their order is part of the replay.
      mods,
      without: absent.map(({ name }) => name),
      tuning,
      guests: all,
      revisions: Object.fromEntries(builtIn.map(({ name, revision }) => [name, revision])),
    }, usual[0]);
    const inRun = (await resolveMix(mix, base)).plugins
      .filter(({ name, cosmetic }) => !cosmetic || mods.includes(name));
    const isAsListed = inRun.length === plugins.length &&
      inRun.every((plugin, index) =>
        plugin.name === plugins[index].name &&
        (isGuest(plugin) ? plugin.guest.file : undefined) === plugins[index].file
      );
    if (!isAsListed) throw misnamed();
    return { ...mix, seed, ...saves && { saves } };
  } catch (error) {
    if (!(error instanceof MixError)) throw error;
    throw new ShareError(
      "unreadable",
      t("This replay cannot be played. {cause}", { cause: error.message }),
    );
  }
}

/** Screens show the names that a replay gives, so they must be the real ones. */
function misnamed(): MixError {
  return new MixError(t("Its game or its plugins are not the ones that it names."));
}

/** A plugin, a revision or a tuning key that is not here can only come from a newer app. */
async function assertKnown(
  builtIn: Replay["plugins"],
  tuning: Replay["tuning"],
  { names, load }: Catalogue,
): Promise<void> {
  for (const { name, revision } of builtIn) {
    if (!names.includes(name)) throw tooNew("replay");
    const { revision: latest = 1, tuning: declared = {} } = await load(name);
    const isDeclared = (key: string) => Object.hasOwn(declared, key);
    if (revision > latest || !Object.keys(tuning[name] ?? {}).every(isDeclared)) {
      throw tooNew("replay");
    }
  }
}

/** The replay's inputs, for `playBack` into a run with this plan. */
export function recordingOf({ inputs }: Replay, { actions }: Plan): InputChange[] {
  const used = inputs.flatMap((track) => Object.keys(track.actions));
  if (!used.every((action) => Object.hasOwn(actions, action))) throw tooNew("replay");
  return mergeTracks(inputs, Object.keys(actions));
}
