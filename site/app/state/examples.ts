/** The source of the built-in examples, and telling them from other people's code. */
import * as v from "valibot";
import type { Guest } from "../../../core/guest.ts";
import { EXAMPLES } from "../../../plugins/mod.ts";
import { t } from "../../languages/mod.ts";
import { assetUrl } from "../boot/mod.ts";

export interface Example {
  readonly name: string;
  readonly source: string;
}

/** In the catalogue's order, which has the simplest first. */
export async function loadExamples(): Promise<Example[]> {
  const response = await fetch(assetUrl("examples.json")).catch(() => undefined);
  if (!response?.ok) throw new Error(t("Cannot load the examples. Go online once, and try again."));
  const sources = v.parse(v.record(v.string(), v.string()), await response.json());
  return EXAMPLES.map((name) => ({ name, source: sources[name] }));
}

/** The example's name, for each of these guests that is an unchanged copy of one. */
export async function findExamples(guests: readonly Guest[]): Promise<Map<Guest, string>> {
  const namesOne = ({ source }: Guest) => EXAMPLES.some((name) => source.includes(`"${name}"`));
  const examples = guests.some(namesOne) ? await loadExamples() : [];
  const copies = new Map(guests.flatMap((guest) => {
    const text = guest.source.replaceAll("\r\n", "\n").trim();
    const example = examples.find(({ source }) => source.trim() === text);
    return example ? [[guest, example.name] as const] : [];
  }));
  // One that imports a changed file no longer behaves as the built-in one does.
  const changed = guests.filter((guest) => !copies.has(guest));
  return new Map(
    [...copies].filter(([{ source }]) => !changed.some(({ file }) => source.includes(`./${file}`))),
  );
}
