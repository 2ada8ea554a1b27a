import assert from "node:assert/strict";
import { readRemixableSources } from "../../../site/build/sources.ts";
import { loadPayload } from "../../../site/checks/mod.ts";
import { openSandbox } from "../../../site/cli/sandbox.ts";
import { makeLink, readLink } from "../../../site/formats/mod.ts";
import { examplesIn, forSandbox } from "../../../site/session/mod.ts";
import { ROOT } from "../../scratch.ts";

const sources = readRemixableSources(ROOT);

Deno.test("a remix of each example that has data files starts from its own link", async () => {
  const examples = examplesIn(sources).filter(({ files }) => files);
  assert.ok(examples.length > 0);
  const sandbox = openSandbox();
  try {
    for (const { name, source, files } of examples) {
      const renamed = source.replace(`name: "${name}"`, 'name: "remix"');
      const link = makeLink({ guests: [{ file: "remix.ts", source: renamed, files }] }, "");
      const { setup, guests } = await loadPayload(sandbox, readLink(link));
      assert.deepEqual(guests.map((guest) => guest.name), ["remix"], name);
      (await sandbox.start(forSandbox(setup), { onFault: ({ message }) => assert.fail(message) }))
        .close();
    }
  } finally {
    sandbox.close();
  }
});
