import assert from "node:assert/strict";
import { templates } from "../../../../../site/app/screens/create/templates.ts";
import { launchDraft } from "../../../../../site/app/screens/workshop/preview/draft-run.ts";
import { createCatalogue, forSandbox } from "../../../../../site/session/mod.ts";
import { sandboxTest } from "../../../../core/sandbox/harness.ts";

for (const { title, game, source } of templates()) {
  sandboxTest(`the template "${title}" is for its game, and passes the checks`, async (sandbox) => {
    const { plugin, setup } = await launchDraft({
      guest: { file: "draft.ts", source },
      chosen: {},
      seed: 1,
      botPlays: true,
      sandbox,
      catalogue: createCatalogue(),
      importable: [],
      usual: { game: "canyon", skin: "" },
      onFault: assert.fail,
    });
    assert.equal(setup.game.name, game ?? plugin.name);
    assert.deepEqual((await sandbox.check(forSandbox(setup))).findings, []);
  });
}
