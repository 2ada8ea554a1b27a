/** A guest that was not answering when the app closed is off when the app next opens. */
import * as v from "valibot";
import type { Sandbox } from "../../../core/sandbox/mod.ts";
import type { Catalogue } from "../../session/mod.ts";
import type { Notify } from "./notices.ts";
import type { SettingsStore } from "./settings.ts";
import type { Kind, LocalStore } from "./storage/mod.ts";

/** The files of the guests that are not answering. If it is still stored at a start, they hung. */
const STALLED: Kind<readonly string[]> = { key: "plugins/stalled", schema: v.array(v.string()) };

/** `willReopen` says whether the app would start on the same guests again. */
export function watchForHangs(
  sandbox: Sandbox,
  store: LocalStore,
  willReopen: () => boolean,
): Sandbox {
  sandbox.onStall = (files) =>
    store.write(STALLED, files.length && willReopen() ? files : undefined);
  return sandbox;
}

/** Switches off each mod that hung, and gives the names of all that did. */
export function takeHungGuests(
  store: LocalStore,
  settings: SettingsStore,
  { guests }: Catalogue,
  notify: Notify,
): string[] {
  const files = store.read(STALLED);
  if (!files) return [];
  store.write(STALLED, undefined);
  const hung = guests.filter(({ guest }) => files.includes(guest.file));
  const off = hung.filter(({ field }) => !field).map(({ name }) => [name, false]);
  settings.set({ mods: { ...settings.get("mods"), ...Object.fromEntries(off) } });
  const names = hung.map(({ name }) => name);
  if (names.length) notify(`Switched off after the app froze: ${names.join(", ")}.`);
  return names;
}
