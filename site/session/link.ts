/** Where a link or a plugin file becomes a mix, and a mix becomes something to share. */
import { isPartOfSkin, skinsOf } from "../../core/assets/mod.ts";
import { type GuestPlugin, isGuest } from "../../core/guest.ts";
import type { Plugin } from "../../core/mod.ts";
import type { SharePayload } from "../formats/mod.ts";
import { t } from "../languages/mod.ts";
import { createCatalogue, usualPlugins } from "./catalogue.ts";
import { withMatchingMode, withMode } from "./edit.ts";
import { MixError } from "./error.ts";
import { withImports } from "./guests.ts";
import type { Mix } from "./mix.ts";
import { gameOf, requirementsOf } from "./requirements.ts";
import type { MixSetup } from "./setup.ts";

/**
 * The `named` plugins are switched on, after the payload's built-in ones. `usualGame` is for mods
 * that ask for no game. Default: the first.
 */
export async function mixOfPayload(
  { game: askedGame, builtIn, tuning, seed }: SharePayload,
  { named, all }: { named: readonly Plugin[]; all: readonly GuestPlugin[] },
  usualGame?: string,
): Promise<Mix> {
  const catalogue = createCatalogue(all);
  const unknown = [askedGame ?? [], builtIn ?? []].flat()
    .find((name) => !catalogue.names.includes(name));
  if (unknown) {
    throw new MixError(
      t('It needs "{name}", which is not here. Update the app.', { name: unknown }),
    );
  }

  const asked = [...await Promise.all((builtIn ?? []).map(catalogue.load)), ...named];
  const game = askedGame ?? gameOf(asked) ?? usualGame ?? Object.keys(catalogue.games)[0];
  const usual = await Promise.all(usualPlugins(catalogue, game).map(catalogue.load));
  const mods = asked.filter(({ name }) => !usual.some((plugin) => plugin.name === name));
  // A payload lists rules. It leaves out the usual sound and scenery, which stay on.
  const needed = [usual[0], ...asked].flatMap((plugin) => [plugin, ...requirementsOf(plugin)]);
  const left = usual.filter(({ name, cosmetic }) =>
    !cosmetic && !needed.some((plugin) => plugin.name === name)
  );

  return withModeOfTuning({
    game,
    mods: mods.map(({ name }) => name),
    without: builtIn ? left.map(({ name }) => name) : [],
    tuning,
    skin: skinsOf(mods).at(-1)?.name,
    seed,
    guests: all,
  }, usual[0]);
}

/** A payload has no mode, but only the mode's values, so this finds the mode that they spell. */
export function withModeOfTuning(mix: Mix, game: Plugin): Mix {
  const { name, presets = {}, tuning: declared = {} } = game;
  const values = mix.tuning?.[name] ?? {};
  const decided = Object.values(presets).flatMap(({ tuning }) => Object.keys(tuning));
  const [first] = Object.values(presets);
  const match = Object.entries(presets).find(([, { tuning }]) =>
    decided.every((key) =>
      (values[key] ?? first.tuning[key] ?? declared[key]?.default) ===
        (tuning[key] ?? declared[key]?.default)
    )
  );
  return match ? withMode(mix, game, match[0]) : withMatchingMode(mix, game);
}

/** A whole way of playing: the game, its mods, its tuning, and its seed if that is fixed. */
export function payloadOfSetup({ game, plugins, library, tuning, seed }: MixSetup): SharePayload {
  const guests = plugins.filter(isGuest);
  const usual = usualPlugins(createCatalogue(guests), game.name);
  const imported = new Set(guests.flatMap(({ imports }) => imports));
  const builtIn = plugins
    .filter((plugin) => !isGuest(plugin) && !(plugin.cosmetic && usual.includes(plugin.name)))
    .filter((plugin) => !isPartOfSkin(plugin, plugins));
  const chosen = Object.entries(tuning).filter(([, values]) => Object.keys(values).length);
  return {
    guests: [...library.filter(({ file }) => imported.has(file)), ...guests.map(sourceOf)],
    game: game.name,
    builtIn: builtIn.map(({ name }) => name),
    tuning: Object.fromEntries(chosen),
    seed,
  };
}

/** Some guests by themselves, with each of the `known` ones that they import. */
export function payloadOfPlugins(
  guests: readonly GuestPlugin[],
  known: readonly GuestPlugin[],
): SharePayload {
  return { guests: withImports(guests, known).map(sourceOf) };
}

function sourceOf({ guest }: GuestPlugin): GuestPlugin["guest"] {
  return guest;
}
