/**
 * The examples, as entries. They are the project's own code, so they need no check, and each one's
 * thumbnail is drawn when it is first asked for: filling a gallery costs only a few inserts.
 */
import * as v from "valibot";
import { EXAMPLES, loadPlugin } from "../../../plugins/mod.ts";
import { type App, type Bytes, hashedPath } from "../../build/mod.ts";
import { examplesIn, type Mix, mixOfPayload, resolveMix } from "../../session/mod.ts";
import { metadataOf } from "./checker.ts";
import { idOf, normalise } from "./content-id.ts";
import { PAGE_SIZE } from "./inputs.ts";
import type { Store } from "./store/mod.ts";
import { renderThumbnail } from "./thumbnail.ts";

const AUTHOR = "Dino Arcade";

const thumbnails = new Map<string, Promise<Bytes>>();

/** Adds each example that is missing. One that has changed replaces its earlier version. */
export async function addExamples(store: Store, app: App): Promise<void> {
  const json = new TextDecoder().decode(app.get(hashedPath(app, "examples.json")));
  const examples = examplesIn(v.parse(v.record(v.string(), v.string()), JSON.parse(json)));
  // Backwards, so that "newest" lists them in the catalogue's order.
  for (const name of EXAMPLES.toReversed()) {
    const setup = await resolveMix(await mixOf(name));
    const guests = setup.plugins.flatMap((plugin) =>
      examples.filter((it) => it.name === plugin.name)
    );
    const payload = normalise({ guests });
    const id = idOf(payload);
    if (await store.get(id)) continue;
    await store.add({
      ...metadataOf(await loadPlugin(name)),
      id,
      parcel: payload,
      author: AUTHOR,
      game: setup.game.name,
      publishedAt: Date.now(),
      thumbnail: new Uint8Array(),
      secretHash: null,
      replaces: await findEarlier(store, name),
    });
  }
}

/** Undefined for an example that a release has dropped. */
export function exampleThumbnail(name: string): Promise<Bytes> | undefined {
  if (EXAMPLES.includes(name) && !thumbnails.has(name)) {
    thumbnails.set(name, mixOf(name).then(renderThumbnail));
  }
  return thumbnails.get(name);
}

async function mixOf(name: string): Promise<Mix> {
  return await mixOfPayload({ guests: [] }, { named: [await loadPlugin(name)], all: [] });
}

/** Anyone may copy an example's name and author, but only an example has no secret. */
async function findEarlier(store: Store, name: string): Promise<string | undefined> {
  const { entries } = await store.list({ text: `${name} ${AUTHOR}`, limit: PAGE_SIZE });
  for (const { id } of entries.filter((entry) => entry.name === name)) {
    if ((await store.get(id))?.secretHash === null) return id;
  }
}
