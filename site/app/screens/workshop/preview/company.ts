/** Gathers what a draft can build on from the arcade and the examples. */
import type { Guest } from "../../../../../core/sandbox/mod.ts";
import { createCatalogue } from "../../../../session/mod.ts";
import type { App } from "../../../state/mod.ts";
import { exampleSources } from "../drafts/starters.ts";
import type { Company } from "./cast.ts";

export async function companyOf(app: App): Promise<Company> {
  const { guests } = app.catalogue.value;
  const importable = new Map<string, Guest>();
  for (const { name, source } of await exampleSources()) {
    const file = `${name}.ts`;
    if (!guests.some(({ guest }) => guest.file === file)) importable.set(name, { file, source });
  }
  for (const { name, guest } of guests) importable.set(name, guest);
  return {
    importable,
    catalogue: (draft) => createCatalogue([...guests, ...draft ? [draft] : []]),
    usual: { game: app.playing.value.setup.game.name, skin: app.settings.get("skin") },
  };
}
