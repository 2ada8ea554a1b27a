/** The source of the built-in examples, and telling them from other people's code. */
import * as v from "valibot";
import { filesOf, type Guest } from "../../../core/guest.ts";
import { REMIXABLE } from "../../../plugins/mod.ts";
import { t } from "../../languages/mod.ts";
import { type Example, examplesIn, questProjectIn } from "../../session/mod.ts";
import { assetUrl } from "../boot/mod.ts";
import type { App } from "./app.ts";

/** In the catalogue's order, which has the simplest first. */
export async function loadExamples(): Promise<Example[]> {
  return examplesIn(await loadSources());
}

/** Opens a copy of the whole of Dino Quest in the Workshop. */
export async function remixQuest({ open }: App): Promise<void> {
  const { name, ...guest } = questProjectIn(await loadSources());
  await open({ screen: "workshop", remix: { name, guest } });
}

async function loadSources(): Promise<Record<string, string>> {
  const response = await fetch(assetUrl("examples.json")).catch(() => undefined);
  if (!response?.ok) throw new Error(t("Cannot load the examples. Go online once, and try again."));
  return v.parse(v.record(v.string(), v.string()), await response.json());
}

/** The example's name, for each of these guests that is an unchanged copy of one. */
export async function findExamples(guests: readonly Guest[]): Promise<Map<Guest, string>> {
  const namesOne = ({ source }: Guest) => REMIXABLE.some((name) => source.includes(`"${name}"`));
  const examples = guests.some(namesOne) ? await loadExamples() : [];
  const copies = new Map(guests.flatMap((guest) => {
    const text = textOf(guest);
    const example = examples.find((each) => textOf(each) === text);
    return example ? [[guest, example.name] as const] : [];
  }));
  // One that imports a changed file no longer behaves as the built-in one does.
  const changed = guests.filter((guest) => !copies.has(guest));
  return new Map(
    [...copies].filter(([{ source }]) => !changed.some(({ file }) => source.includes(`./${file}`))),
  );
}

function textOf(guest: Guest): string {
  return JSON.stringify(filesOf(guest).map(({ source }) => source.replaceAll("\r\n", "\n").trim()));
}
