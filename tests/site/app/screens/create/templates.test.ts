import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { tileAt } from "dino/tiles";
import { startRun } from "../../../../../core/run.ts";
import { TEMPLATES } from "../../../../../plugins/templates/mod.ts";
import { collectDeclarations } from "../../../../../site/build/types.ts";
import { findTextMistakes } from "../../../../../site/checks/source/mod.ts";
import { createTypeChecker } from "../../../../../site/checks/types/mod.ts";
import { ROOT } from "../../../../scratch.ts";
import { gameTemplates, templates } from "../../../../../site/app/screens/create/templates.ts";
import { launchDraft } from "../../../../../site/app/screens/workshop/preview/draft-run.ts";
import { createCatalogue, forSandbox } from "../../../../../site/session/mod.ts";
import { sandboxTest } from "../../../../core/sandbox/harness.ts";

const games = gameTemplates().map(({ name, title }) => ({
  name,
  title,
  source: readFileSync(join(ROOT, `plugins/templates/${name}.ts`), "utf8"),
}));

for (const { title, game, source } of [...templates(), ...games]) {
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

Deno.test("no template has a mistake in its types or its text", () => {
  const files = [...templates(), ...games].map(({ source }, at) => ({ file: `t${at}.ts`, source }));
  const checker = createTypeChecker(collectDeclarations());
  checker.setFiles(files);
  assert.deepEqual(files.flatMap(({ file }) => checker.findings(file)), []);
  assert.deepEqual(files.flatMap(findTextMistakes), []);
});

Deno.test("each game that is offered has a picture's key, which is its name", () => {
  assert.deepEqual(TEMPLATES.map(({ name }) => name), games.map(({ name }) => name));
});

/** Plays until the end, or for a minute. `choose` gives the actions to hold. */
function play(plugin, choose) {
  const run = startRun({ seed: 1, plugins: [plugin] }, { onFault: assert.fail });
  const state = run.states()[plugin.name];
  const bit = (action) => 1 << Object.keys(plugin.actions).indexOf(action);
  for (let tick = 0; tick < 3600 && !run.over; tick++) {
    run.step([choose(state, tick).filter(Boolean).reduce((bits, each) => bits | bit(each), 0)]);
  }
  return state;
}

Deno.test("the platformer is won by running, and jumping at each edge", () => {
  const { won } = play(TEMPLATES[0], ({ hero, map }) => {
    const isAtEdge = hero.landed && !"=#".includes(tileAt(map, hero.x + 2, hero.y + hero.h + 1));
    return ["right", isAtEdge && "jump"];
  });
  assert.ok(won);
});

Deno.test("the one-button game goes on for as long as each gap is aimed at", () => {
  const { score } = play(TEMPLATES[2], ({ hero, gaps }) => {
    const gap = gaps.find(({ x, w }) => x + w > hero.x);
    return [hero.vy > 0 && hero.y + hero.h > gap.y + gap.h - 12 && "swim"];
  });
  assert.ok(score > 25, `${score}`);
});
