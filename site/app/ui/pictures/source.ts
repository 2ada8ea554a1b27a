/** Where a card's picture comes from: the app's own set, the device's cache, or a new drawing. */
import { signal } from "@preact/signals";
import * as v from "valibot";
import { keyOf } from "../../../pictures/mod.ts";
import type { Mix } from "../../../session/mod.ts";
import { assetUrl } from "../../boot/mod.ts";
import { readCached, writeCached } from "./cache.ts";

/** On a poor network, drawing is quicker than waiting for longer than this. */
const PATIENCE_MS = 5000;

/** Data URLs, by key. */
const builtIn = signal<ReadonlyMap<string, string>>(new Map());
let games: Promise<void> | undefined;
let mods: Promise<void> | undefined;
/** The keys that could not be drawn. They are not tried again until the app next opens. */
const failed = new Set<string>();
/** One picture is drawn at a time. */
let queue: Promise<unknown> = Promise.resolve();

/** Reading it subscribes to the arrival of the built-in pictures. */
export function knownPicture(key: string): string | undefined {
  return builtIn.value.get(key);
}

/** The mods' pictures are not kept offline. Without them, the device draws each as it does a guest's. */
export function loadBuiltIn(): Promise<unknown> {
  // If the games' fail, the next card tries again.
  games ??= load("pictures.json").catch(() => games = undefined);
  mods ??= load("mod-pictures.json", AbortSignal.timeout(PATIENCE_MS)).catch(() => {});
  return Promise.all([games, mods]);
}

async function load(file: string, signal?: AbortSignal): Promise<void> {
  const response = await fetch(assetUrl(file), { signal });
  const urls = v.parse(v.record(v.string(), v.string()), await response.json());
  builtIn.value = new Map([...builtIn.peek(), ...Object.entries(urls)]);
}

/** A data URL, or nothing if the picture cannot be drawn or is no longer wanted. */
export async function pictureOf(mix: Mix, wanted: AbortSignal): Promise<string | undefined> {
  const key = keyOf(mix);
  await loadBuiltIn();
  const ready = knownPicture(key) ?? await readCached(key);
  if (ready) return ready;

  const turn = queue.then(async () => {
    if (wanted.aborted || failed.has(key)) return;
    // Another card may have had the same picture drawn meanwhile.
    const cached = await readCached(key);
    if (cached) return cached;
    const { drawCard } = await import("./draw.ts");
    const url = await drawCard(mix, wanted);
    await writeCached(key, url);
    return url;
  }).catch(() => {
    if (!wanted.aborted) failed.add(key);
    return undefined;
  });
  queue = turn;
  return await turn;
}
