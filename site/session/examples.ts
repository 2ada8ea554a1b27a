/** The examples and Dino Quest's mods as guests, for a remix or the gallery. */
import { withDataFiles } from "../../core/data-files.ts";
import type { Guest } from "../../core/guest.ts";
import { REMIXABLE } from "../../plugins/mod.ts";

export interface Example extends Guest {
  readonly name: string;
}

/** What examples.json holds: each file's text, by its stem. */
type Sources = Readonly<Record<string, string>>;

const QUEST_PROJECT = "dino-quest";

/** They come in the catalogue's order. */
export function examplesIn(sources: Sources): Example[] {
  const data = Object.keys(sources).filter((stem) => !REMIXABLE.includes(stem));
  return REMIXABLE.map((name) => exampleOf(sources, name, data));
}

/** What a remix of the whole of Dino Quest starts from. Its `files` are the mods and their parts. */
export function questProjectIn(sources: Sources): Example {
  return exampleOf(sources, QUEST_PROJECT, Object.keys(sources));
}

function exampleOf(sources: Sources, name: string, importable: readonly string[]): Example {
  const fileOf = (stem: string) => ({ file: `${stem}.ts`, source: sources[stem] });
  return { name, ...withDataFiles(fileOf(name), importable.map(fileOf)) };
}
