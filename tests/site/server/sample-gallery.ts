/** A real gallery for the pages to show, and small plugins to publish in it. */

import { openGallery } from "../../../site/server/gallery/mod.ts";
import { openStore } from "../../../site/server/gallery/store/mod.ts";
import { builtApp } from "../../built-app.ts";
import { scratch } from "../../scratch.ts";

export const MARKUP = `"><marquee>R&amp;D</marquee>`;
export const OPERATOR = "the-operators-token";
export const VISITOR = { req: new Request("http://127.0.0.1/"), url: new URL("http://127.0.0.1/") };

export function plugin(name: string, words: Record<string, string> = {}, comment = "") {
  const source = `import { definePlugin } from "dino";
${comment}
export default definePlugin({
  ...${JSON.stringify({ name, ...words })},
  init() {},
});
`;
  return {
    file: `${name}.ts`,
    source,
    words: { name, title: name, description: "", author: "", ...words },
  };
}

export const guestOf = ({ file, source }) => ({ file, source });

/** Entries go straight into its store, since publishing one costs seconds. */
export async function sampleGallery() {
  const folder = scratch();
  const app = await builtApp();
  const gallery = openGallery({ app, dataDir: folder.path, operatorToken: OPERATOR });
  await gallery.ready;
  const store = openStore({ dataDir: folder.path });

  async function add(id: string, plugins: ReturnType<typeof plugin>[], more = {}) {
    const thumbnail = app.get("icons/192.png");
    const facts = { id, game: "runner", publishedAt: Date.now(), thumbnail, secretHash: null };
    const parcel = { guests: plugins.map(guestOf) };
    await store.add({ ...plugins.at(-1).words, ...facts, parcel, ...more });
    return { id };
  }

  async function close() {
    await Promise.all([gallery.close(), store.close()]);
    folder[Symbol.dispose]();
  }
  return { app, gallery, store, add, [Symbol.asyncDispose]: close };
}
