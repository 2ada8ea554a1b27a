/** The source of the built-in examples, and telling them from other people's code. */
import * as v from "valibot";
import type { Guest } from "../../../core/guest.ts";
import { EXAMPLES } from "../../../plugins/mod.ts";
import { assetUrl } from "../boot/mod.ts";

/** By each example's name. */
export async function loadExampleSources(): Promise<Record<string, string>> {
  const response = await fetch(assetUrl("examples.json"));
  if (!response.ok) throw new Error(`Cannot load the examples: status ${response.status}.`);
  return v.parse(v.record(v.string(), v.string()), await response.json());
}

/** The example's name, for each of these guests that is an unchanged copy of one. */
export async function findExamples(guests: readonly Guest[]): Promise<Map<Guest, string>> {
  const namesOne = ({ source }: Guest) => EXAMPLES.some((name) => source.includes(`"${name}"`));
  const sources = guests.some(namesOne) ? await loadExampleSources() : {};
  const copies = new Map(guests.flatMap((guest) => {
    const text = guest.source.replaceAll("\r\n", "\n").trim();
    const name = EXAMPLES.find((name) => sources[name]?.trim() === text);
    return name ? [[guest, name] as const] : [];
  }));
  // One that imports a changed file no longer behaves as the built-in one does.
  const changed = guests.filter((guest) => !copies.has(guest));
  return new Map(
    [...copies].filter(([{ source }]) => !changed.some(({ file }) => source.includes(`./${file}`))),
  );
}
