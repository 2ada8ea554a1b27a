/** What someone has sent, as something to play, to keep or to change. */
import { groupFiles } from "../../../core/data-files.ts";
import type { GuestPlugin } from "../../../core/guest.ts";
import type { SharePayload } from "../../formats/mod.ts";
import {
  createCatalogue,
  describeGuests,
  dropUnfitTuning,
  type Mix,
  mixOfPayload,
  resolveMix,
} from "../../session/mod.ts";
import type { App } from "./app.ts";
import { findExamples } from "./examples.ts";

/** The cause of the notice that something could not be opened. The next arrival ends it. */
export const UNOPENED = "unopened";

/**
 * Its guests may import the kept ones. A copy of an example becomes the built-in plugin, and so has
 * that one's records, unless a guest imports its file. It rejects unless the mix can be played.
 */
export async function receiveMix(app: App, sent: SharePayload): Promise<Mix> {
  const payload = { ...sent, guests: groupFiles(sent.guests) };
  const examples = await findExamples(payload.guests);
  const kept = app.library.list().map(({ guest }) => guest)
    .filter(({ file }) => !payload.guests.some((guest) => guest.file === file));
  const others = payload.guests.filter((guest) => !examples.has(guest));
  const described = await describeGuests(others, [...examples.keys(), ...kept], app.sandbox);
  const { load } = createCatalogue(described.all);
  const named = await Promise.all(payload.guests.map((guest) => {
    const example = examples.get(guest);
    return example ? load(example) : described.named[others.indexOf(guest)];
  }));

  const { game } = app.playing.value.mode.mix;
  const usualGame = Object.hasOwn(createCatalogue().games, game) ? game : undefined;
  const mix = await dropUnfitTuning(
    await mixOfPayload(payload, { named, all: described.all }, usualGame),
  );
  await resolveMix(mix);
  return mix;
}

/** Opens a copy in the Workshop. A draft's imports come from the library, so those are kept first. */
export async function remix(
  { library, open }: App,
  plugin: GuestPlugin,
  alongside: readonly GuestPlugin[],
): Promise<void> {
  const isKept = ({ name }: GuestPlugin) => library.list().some((kept) => kept.name === name);
  const imported = alongside.filter(({ guest }) => plugin.imports.includes(guest.file));
  await library.keep(imported.filter((each) => !isKept(each)));
  await open({ screen: "workshop", remix: plugin });
}
