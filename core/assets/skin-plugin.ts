/** A skin may name a cosmetic plugin, which is in the run only while that skin is selected. */
import type { Skin } from "../frame/skin.ts";
import type { Plugin } from "../plugin.ts";
import { skinsOf } from "./resolved-skin.ts";

/**
 * The plugins of a run that has a skin: with the one that it names, and without those that other
 * skins name. If `find` has none that fits this run, only the skin's data is used.
 */
export async function withSkinPlugin(
  plugins: readonly Plugin[],
  skin: string,
  find: (name: string) => Promise<Plugin> | undefined,
): Promise<Plugin[]> {
  const kept = plugins.filter((plugin) => !isPartOfSkin(plugin, plugins));
  const isKept = (name: string) => kept.some((plugin) => plugin.name === name);
  const name = pluginOf(skin, skinsOf(plugins));
  const named = name && !isKept(name) ? await find(name)?.catch(() => undefined) : undefined;
  const fits = named?.cosmetic && (named.requires ?? []).every(({ name }) => isKept(name));
  return fits ? [...kept, named] : kept;
}

/** Whether a plugin comes and goes with a skin that one of these offers. */
export function isPartOfSkin(plugin: Plugin, among: readonly Plugin[]): boolean {
  // One that offers skins itself would take them away with it.
  return !!plugin.cosmetic && !skinsOf([plugin]).length &&
    skinsOf(among).some((skin) => skin.plugin === plugin.name);
}

/** It falls back as a sprite does. Each skin is looked at once, so that a cycle ends. */
function pluginOf(name: string | undefined, skins: readonly Skin[]): string | undefined {
  const skin = skins.find((skin) => skin.name === name);
  return skin && (skin.plugin ?? pluginOf(skin.basedOn, skins.filter((other) => other !== skin)));
}
