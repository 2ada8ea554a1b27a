/** The one place where a run's plugins and tuning are chosen. */
import { skinsOf, withSkinPlugin } from "../../core/assets/mod.ts";
import { tuningProblem, type TuningValues } from "../../core/kernel/mod.ts";
import type { Plugin } from "../../core/mod.ts";
import { planRun } from "../../core/setup.ts";
import { describeUnknown } from "../../core/suggest.ts";
import { t } from "../languages/mod.ts";
import { type Catalogue, createCatalogue } from "./catalogue.ts";
import { tuningOf } from "./edit.ts";
import { MixError } from "./error.ts";
import type { Mix } from "./mix.ts";
import type { MixSetup } from "./setup.ts";

/**
 * Turns a mix into a setup that will start, or rejects with a `MixError` that says why it cannot.
 * `base` is where the plugins that the mix does not carry come from. Default: the built-in ones.
 */
export async function resolveMix(mix: Mix, base?: Catalogue): Promise<MixSetup> {
  const catalogue = createCatalogue(mix.guests, base);
  const listed = await listPlugins(mix, catalogue);
  const findAllowed = (name: string) =>
    mix.without?.includes(name) ? undefined : catalogue.load(name);
  const plugins = mix.skin === undefined
    ? listed
    : await withSkinPlugin(listed, mix.skin, findAllowed);

  const setup: MixSetup = {
    game: await catalogue.load(mix.game),
    plugins,
    tuning: Object.fromEntries(plugins.map((plugin) => [plugin.name, tuningOf(mix, plugin)])),
    library: catalogue.guests.filter((each) => !plugins.includes(each)).map(({ guest }) => guest),
    skin: skinsOf(plugins).find(({ name }) => name === mix.skin),
    seed: mix.seed,
    revisions: mix.revisions,
    saves: mix.saves,
  };
  try {
    planRun({ ...setup, seed: 0 });
  } catch (cause) {
    throw cause instanceof Error ? new MixError(cause.message, { cause }) : cause;
  }
  return setup;
}

/** The game and its usual plugins, then the mods. What is required but not listed is added. */
async function listPlugins(mix: Mix, { games, names, load }: Catalogue): Promise<Plugin[]> {
  const { game, mods = [], without = [] } = mix;
  assertAmong("game", game, Object.keys(games));
  for (const name of [...mods, ...without]) assertAmong("plugin", name, names);
  if (without.includes(game)) {
    throw new MixError(t('Cannot leave out "{game}": it is the game.', { game }));
  }

  const usual = games[game].filter((name) => !without.includes(name) && !mods.includes(name));
  const met = new Set([...usual, ...mods]);
  const listed = await Promise.all([...met].map(load));
  const plugins: Plugin[] = [];

  async function add(plugin: Plugin): Promise<void> {
    for (const { name, field } of plugin.requires ?? []) {
      const refusal = (cause: string) =>
        new MixError(
          t('Cannot start "{plugin}": it requires "{name}", but {cause}.', {
            plugin: plugin.name,
            name,
            cause,
          }),
        );
      if (without.includes(name)) throw refusal(t("that is left out"));
      if (field && name !== game) throw refusal(t('this run\'s game is "{game}"', { game }));
      if (!names.includes(name)) throw refusal(t("no file has that as its default export"));
      if (met.has(name)) continue;
      met.add(name);
      await add(await load(name));
    }
    plugins.push(plugin);
  }
  for (const plugin of listed) await add(plugin);
  return plugins;
}

/** Throws a `MixError` that suggests the nearest name. */
export function assertAmong(kind: string, name: string, names: readonly string[]): void {
  if (!names.includes(name)) throw new MixError(describeUnknown(kind, name, names));
}

/** The mix without the values that its plugins refuse, as an edited plugin may refuse old ones. */
export async function dropUnfitTuning(mix: Mix, base?: Catalogue): Promise<Mix> {
  const { names, load } = createCatalogue(mix.guests, base);
  const tuning: Record<string, TuningValues> = {};
  for (const [name, values] of Object.entries(mix.tuning ?? {})) {
    if (!names.includes(name)) continue;
    const { tuning: declared = {} } = await load(name);
    const fitting = Object.entries(values)
      .filter(([key, value]) =>
        Object.hasOwn(declared, key) && !tuningProblem(declared[key], value)
      );
    if (fitting.length) tuning[name] = Object.fromEntries(fitting);
  }
  return { ...mix, tuning };
}
