import assert from "node:assert/strict";
import { makeBackup, readBackup, restoreInto } from "../../../../../site/app/state/backup/mod.ts";
import { guestsOfDraft } from "../../../../../site/app/state/drafts/mod.ts";
import { identityOf } from "../../../../../site/session/mod.ts";
import { guest, newDevice, openTab } from "../library/device.ts";

const SOURCE = 'import "./levels.ts"; export default definePlugin({ name: "quest" });';

function withLevels(name, source) {
  const plugin = guest(name, SOURCE);
  return { ...plugin, guest: { ...plugin.guest, files: [{ file: "levels.ts", source }] } };
}

Deno.test("new levels make a new version, and a backup holds each plugin's and draft's own", async () => {
  const [first, second] = [withLevels("quest", "// 1"), withLevels("quest", "// 2")];
  const other = withLevels("other", "// 3");
  assert.notEqual(identityOf(first), identityOf(second));
  newDevice();
  const old = await openTab();
  await old.library.keep([first, other]);
  await old.library.keep([second]);
  old.drafts.create(SOURCE, { remixOf: first, files: first.guest.files });
  const { text } = await makeBackup(old);
  assert.equal(JSON.parse(text).version, 2);

  newDevice();
  await restoreInto(await openTab(), readBackup(new TextEncoder().encode(text)));
  const tab = await openTab();
  await tab.drafts.refresh();
  assert.deepEqual(tab.library.list(), [other, second]);
  assert.deepEqual((await tab.library.history("quest")).map(({ plugin }) => plugin), [first]);
  assert.deepEqual(guestsOfDraft(tab.drafts.latest())[0].files, first.guest.files);
});
