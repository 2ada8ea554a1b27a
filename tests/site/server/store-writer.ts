/** Adds entries to the store that its argument names, and prints each id, until it is killed. */
import { openStore } from "../../../site/server/gallery/store/mod.ts";

const MAX_ENTRIES = 5000;

const store = openStore(JSON.parse(Deno.args[0]));
for (let i = 0; i < MAX_ENTRIES; i++) {
  await store.add({
    id: `w${i}`,
    name: "written",
    title: "",
    description: "",
    author: "",
    game: "runner",
    publishedAt: 0,
    parcel: { guests: [] },
    thumbnail: new Uint8Array(50_000),
    secretHash: null,
  });
  console.log(`w${i}`);
}
await store.close();
