/** Works out what a draft needs around it: its game, that game's defaults, and what it requires. */
import { skinsOf, withSkinPlugin } from "../../../../../core/assets/mod.ts";
import type { Skin } from "../../../../../core/frame/mod.ts";
import { tuningProblem, type TuningValues } from "../../../../../core/kernel/mod.ts";
import type { Plugin } from "../../../../../core/mod.ts";
import { type Guest, type GuestPlugin, isGuest } from "../../../../../core/sandbox/mod.ts";
import { type Catalogue, isReserved, requirementsOf } from "../../../../session/mod.ts";

/** What this device has for a draft to build on. */
export interface Company {
  /** With the draft in it, once the draft's manifest is known. */
  catalogue(draft?: GuestPlugin): Catalogue;
  /** The guests that can be imported, by the name of the plugin in each. */
  readonly importable: ReadonlyMap<string, Guest>;
  /** For a draft that asks for no game, and one that brings no skin. */
  readonly usual: { readonly game: string; readonly skin: string };
}

export interface Cast {
  readonly game: string;
  /** All but the draft, which comes last. */
  readonly others: readonly (string | Guest)[];
  readonly skins: readonly Skin[];
  /** The one to wear, or `""`. */
  readonly skin: string;
}

export async function castFor(draft: GuestPlugin, company: Company): Promise<Cast> {
  const { importable, usual } = company;
  if (isReserved(draft.name)) {
    throw new Error(`The name "${draft.name}" belongs to a built-in plugin. Choose another.`);
  }
  const { games, names: known, load } = company.catalogue(draft);
  const needs = requirementsOf(draft);
  const game = [draft, ...needs].find(({ field }) => field)?.name ?? usual.game;
  const names = [...new Set([...games[game] ?? [], ...needs.map(({ name }) => name)])]
    .filter((name) => name !== draft.name);
  const plugins = await Promise.all(names.filter((name) => known.includes(name)).map(load));

  const others = names.map((name) => {
    const imported = importable.get(name);
    if (imported && draft.imports.includes(imported.file)) return imported;
    return plugins.filter(isGuest).find((plugin) => plugin.name === name)?.guest ?? name;
  });
  const skins = skinsOf([draft, ...plugins]);
  const skin = skinsOf([draft]).at(-1) ?? skins.find(({ name }) => name === usual.skin);
  const dressed = await withSkinPlugin([draft, ...plugins], skin?.name ?? "", load);
  const joining = dressed.filter(({ name }) => name !== draft.name && !names.includes(name))
    .map((plugin) => isGuest(plugin) ? plugin.guest : plugin.name);
  return { game, others: [...others, ...joining], skins, skin: skin?.name ?? "" };
}

/** A plugin's first preset, under each chosen value that still fits its declaration. */
export function tuningFor(
  { tuning = {}, presets = {} }: Plugin,
  chosen: TuningValues,
): TuningValues {
  const fitting = Object.entries(chosen).filter(([key, value]) =>
    Object.hasOwn(tuning, key) && !tuningProblem(tuning[key], value)
  );
  return { ...Object.values(presets)[0]?.tuning, ...Object.fromEntries(fitting) };
}
