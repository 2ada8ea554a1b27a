/** The examples and Dino Quest's mods as guests, for a remix or the gallery. */
import { withDataFiles } from "../../core/data-files.ts";
import type { Guest } from "../../core/guest.ts";
import { REMIXABLE } from "../../plugins/mod.ts";

export interface Example extends Guest {
  readonly name: string;
}

/** `sources` is examples.json: each file's text, by its stem. They come in the catalogue's order. */
export function examplesIn(sources: Readonly<Record<string, string>>): Example[] {
  const fileOf = (stem: string) => ({ file: `${stem}.ts`, source: sources[stem] });
  const data = Object.keys(sources).filter((stem) => !REMIXABLE.includes(stem)).map(fileOf);
  return REMIXABLE.map((name) => ({ name, ...withDataFiles(fileOf(name), data) }));
}
