/** Gathers what a draft can build on from the arcade and the examples. */
import type { Guest } from "../../../../core/sandbox/sandbox.ts";
import type { Arcade } from "../../arcade.ts";
import { createCatalogue } from "../../catalogue.ts";
import { exampleSources } from "../drafts/mod.ts";
import type { Company } from "./cast.ts";

export async function companyOf(arcade: Arcade): Promise<Company> {
  const { guests } = arcade.catalogue();
  const importable = new Map<string, Guest>();
  for (const { name, source } of await exampleSources()) {
    const file = `${name}.ts`;
    if (!guests.some(({ guest }) => guest.file === file)) importable.set(name, { file, source });
  }
  for (const { name, guest } of guests) importable.set(name, guest);
  return {
    importable,
    catalogue: (draft) =>
      createCatalogue(arcade.booted.catalogue, [...guests, ...draft ? [draft] : []]),
    usual: { game: arcade.rules.plugins[0].name, skin: arcade.settings.get("skin") },
  };
}
