import assert from "node:assert/strict";
import {
  keepPublication,
  listPublications,
  PUBLICATIONS,
} from "../../../../site/app/state/publications.ts";
import {
  findCopies,
  listAwaited,
  publishDraft,
  withdrawCopies,
} from "../../../../site/app/state/publisher.ts";
import { openLocalStore, serialize } from "../../../../site/app/state/storage/local.ts";
import { GalleryError, makeSecret } from "../../../../site/gallery/mod.ts";
import { heldChecker, hostedGallery, payloadOf } from "../../server/gallery/harness.ts";
import { newDevice, NO_NOTICES } from "./library/device.ts";

const draft = { id: "d1", name: "tiny" };
const version = (source) => ({ draft, parcel: payloadOf(source), replacing: true });
const tab = (gallery) => ({ store: openLocalStore(NO_NOTICES), gallery });
const idsIn = (store) => listPublications(store).flatMap(({ entry }) => entry?.id ?? []);

/** The gallery hears each call, and the page never hears its answer to a publish. */
const deaf = (client) => ({
  ...client,
  async publish(submission) {
    await client.publish(submission);
    throw new GalleryError("unreachable", "No answer.");
  },
});

Deno.test("a copy still being checked when the next is published can be withdrawn", async () => {
  newDevice();
  const checker = heldChecker();
  await using site = await hostedGallery({ checker });
  const { arrived, release } = checker.hold();
  const lost = assert.rejects(publishDraft(tab(deaf(site.client)), version("// 1")), /No answer/);
  await arrived;

  const reloaded = tab(site.client);
  await publishDraft(reloaded, version("// 2"));
  assert.equal(listAwaited(reloaded.store, Date.now()).length, 1);
  release();
  await lost;
  const copies = await findCopies(reloaded, draft.id);
  assert.deepEqual([idsIn(reloaded.store).length, listAwaited(reloaded.store, Date.now())], [
    2,
    [],
  ]);
  await withdrawCopies(reloaded, copies);
  assert.deepEqual((await site.client.list({ game: "tiny" })).plugins, []);
  assert.deepEqual(idsIn(reloaded.store), []);
});

Deno.test("the next version replaces a copy whose answer was lost", async () => {
  newDevice();
  await using site = await hostedGallery({ checker: heldChecker() });
  await assert.rejects(publishDraft(tab(deaf(site.client)), version("// 1")), /No answer/);
  const { id } = await publishDraft(tab(site.client), version("// 2"));
  assert.deepEqual((await site.client.list({ game: "tiny" })).plugins.map(({ id }) => id), [id]);
});

Deno.test("a secret under the first release's key finds its copy", async () => {
  newDevice();
  await using site = await hostedGallery({ checker: heldChecker() });
  const { id, secret } = await site.client.publish({ parcel: payloadOf("// 1") });
  const unanswered = { secret, name: "tiny", draft: "d1", sent: "a", at: 1 };
  localStorage.setItem("dino-arcade/secrets/unanswered-d1", serialize(PUBLICATIONS, unanswered));
  const page = tab(site.client);
  await findCopies(page, "d1");
  assert.deepEqual(idsIn(page.store), [id]);
});

Deno.test("neither another tab's secret nor a backup's takes the place of one here", () => {
  newDevice();
  const store = openLocalStore(NO_NOTICES);
  const made = [undefined, { id: "x", link: "https://example.org/p/x" }].flatMap((entry) =>
    [1, 2, 3].map((at) => ({
      secret: makeSecret(),
      name: "tiny",
      draft: "d1",
      sent: "a",
      at,
      entry,
    }))
  );
  for (const publication of made.filter(({ at }) => at < 3)) keepPublication(store, publication);
  const { writes } = PUBLICATIONS.merge(store.readAll(PUBLICATIONS), new Map(made.entries()));
  for (const [id, value] of writes) store.write(PUBLICATIONS, value, id);
  const secrets = (all) => all.map(({ secret }) => secret).sort();
  assert.deepEqual(secrets(listPublications(store)), secrets(made));
});
