/**
 * Plugins' saved data. A save belongs to a plugin's identity, which for a guest is its exact code.
 * Other code gets at it only by being linked to it, as a new version is.
 */
import * as v from "valibot";
import { type GuestPlugin, hasSave } from "../../../core/guest.ts";
import type { Plugin } from "../../../core/mod.ts";
import { isSave, type Save } from "../../../core/saves.ts";
import { t } from "../../languages/mod.ts";
import { identityOf } from "../../session/mod.ts";
import { askToPersist, type BackedUpKind, type LocalStore, mergeEach } from "./storage/mod.ts";

const STORED_SAVE = v.object({
  /** How long the runs that changed it lasted, in all. */
  ticks: v.pipe(v.number(), v.minValue(0)),
  save: v.custom<Save>(isSave, "an object of plain data, up to 64 KB"),
});

export type StoredSave = v.InferOutput<typeof STORED_SAVE>;

const describe = (count: number) =>
  t("{count, plural, one {# saved game} other {# saved games}}", { count });

/**
 * By save id. In a restore the one that was played for longer stays, so that neither an old backup
 * nor a first run on a new phone wipes out real progress.
 */
export const SAVES: BackedUpKind<StoredSave> = {
  key: "saves/",
  schema: STORED_SAVE,
  describe,
  merge: mergeEach((ours, theirs) => ours && ours.ticks >= theirs.ticks ? ours : theirs),
};

/** A save id, by the identity of a guest that is linked to it. Any other's id is its identity. */
export const SAVE_IDS: BackedUpKind<string> = {
  key: "save-ids/",
  schema: v.string(),
  describe,
  count: () => 0,
  merge: mergeEach((ours, theirs) => ours ?? theirs),
};

function saveIdOf(store: LocalStore, plugin: Plugin): string {
  const identity = identityOf(plugin);
  return store.read(SAVE_IDS, identity) ?? identity;
}

export function readSave(store: LocalStore, plugin: Plugin): StoredSave | undefined {
  return store.read(SAVES, saveIdOf(store, plugin));
}

export function writeSave(store: LocalStore, plugin: Plugin, stored: StoredSave): void {
  store.write(SAVES, stored, saveIdOf(store, plugin));
  askToPersist();
}

export function resetSave(store: LocalStore, plugin: Plugin): void {
  store.write(SAVES, undefined, saveIdOf(store, plugin));
}

/** The player has taken `newer` as an update of `older`. If both have a save, the older's goes on. */
export function linkVersions(store: LocalStore, older: GuestPlugin, newer: GuestPlugin): void {
  const [olderSave, newerSave] = [older, newer].map((plugin) => readSave(store, plugin));
  if (!olderSave && !hasSave(older) && !hasSave(newer)) return;
  const [from, to] = newerSave && !olderSave ? [older, newer] : [newer, older];
  store.write(SAVE_IDS, saveIdOf(store, to), identityOf(from));
}

/** Each text of a draft shares the draft's save, unless that very code has one already. */
export function linkToDraft(store: LocalStore, plugin: GuestPlugin, draftId: string): void {
  const identity = identityOf(plugin);
  if (!hasSave(plugin) || store.read(SAVE_IDS, identity) || readSave(store, plugin)) return;
  store.write(SAVE_IDS, `draft:${draftId}`, identity);
}
