import assert from "node:assert/strict";
import { warnOnceIfRefused } from "../../../../../site/app/state/storage/persistence.ts";
import { guest, newDevice, openTab } from "./device.ts";

async function visit(granted: boolean, canWarn = () => true) {
  Object.assign(navigator, { storage: { persist: () => Promise.resolve(granted) } });
  const tab = await openTab();
  warnOnceIfRefused(tab.store, canWarn, () => tab.said.push("warning"));
  return tab;
}

Deno.test("a refusal is told once on a device, to someone who keeps a plugin", async () => {
  newDevice();
  for (const [granted, expected] of [[true, []], [false, ["warning"]], [false, []]]) {
    const { library, said } = await visit(granted);
    assert.deepEqual(said, []);
    await library.keep([guest("one")]);
    await library.keep([guest("two")]);
    assert.deepEqual(said, expected);
  }
});

Deno.test("a writer is warned at an edit, once no other notice is in the way", async () => {
  newDevice();
  let isClear = true;
  const { drafts, said } = await visit(false, () => isClear);
  const { id } = drafts.create("// An example");
  await drafts.refresh();
  isClear = false;
  drafts.save(id, "// Mine");
  await drafts.refresh();
  assert.deepEqual(said, []);
  isClear = true;
  drafts.save(id, "// Mine!");
  await drafts.refresh();
  assert.deepEqual(said, ["warning"]);
});
