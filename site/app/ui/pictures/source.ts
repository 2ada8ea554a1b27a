/** Where a card's picture comes from: the app's own set, the device's cache, or a new drawing. */
import { signal } from "@preact/signals";
import * as v from "valibot";
import { keyOf } from "../../../pictures/mod.ts";
import type { Mix } from "../../../session/mod.ts";
import { assetUrl } from "../../boot/mod.ts";
import { readCached, writeCached } from "./cache.ts";

/** Data URLs, by key. */
const builtIn = signal<ReadonlyMap<string, string>>(new Map());
let loading: Promise<void> | undefined;
/** The keys that could not be drawn. They are not tried again until the app next opens. */
const failed = new Set<string>();
/** One picture is drawn at a time. */
let queue: Promise<unknown> = Promise.resolve();

/** Reading it subscribes to the arrival of the built-in pictures. */
export function knownPicture(key: string): string | undefined {
  return builtIn.value.get(key);
}

export function loadBuiltIn(): Promise<void> {
  return loading ??= fetch(assetUrl("pictures.json"))
    .then(async (response) => {
      const urls = v.parse(v.record(v.string(), v.string()), await response.json());
      builtIn.value = new Map(Object.entries(urls));
    })
    // The next card tries again.
    .catch(() => loading = undefined);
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
