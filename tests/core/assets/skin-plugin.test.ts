import assert from "node:assert/strict";
import { definePlugin, defineSlot, skin } from "dino";
import { withSkinPlugin } from "../../../core/assets/mod.ts";
import { createFrame, plainView } from "../../../core/frame/mod.ts";
import { startRun } from "../../../core/run.ts";

const game = definePlugin({ name: "game", field: { w: 9, h: 9 } });
const other = definePlugin({ name: "other", field: { w: 9, h: 9 } });
const KNOWN = {
  bones: definePlugin({ name: "bones", cosmetic: true, requires: [game] }),
  cheat: definePlugin({ name: "cheat" }),
  misfit: definePlugin({ name: "misfit", cosmetic: true, requires: [other] }),
};
const tailor = definePlugin({
  name: "tailor",
  cosmetic: true,
  adds: [
    ...["bones", "cheat", "misfit", "missing", "tailor"].map((name) => ({ name, plugin: name })),
    { name: "child", basedOn: "bones" },
    { name: "hen", basedOn: "egg" },
    { name: "egg", basedOn: "hen" },
  ].map(skin),
});

async function skinned(current, plugins = [game, tailor]) {
  const asked = [];
  const find = (name) => {
    asked.push(name);
    return KNOWN[name] ? Promise.resolve(KNOWN[name]) : Promise.reject(new Error("Offline."));
  };
  return { names: (await withSkinPlugin(plugins, current, find)).map(({ name }) => name), asked };
}

Deno.test("a skin's plugin joins with it, or with a skin that is based on it", async () => {
  for (const current of ["bones", "child"]) {
    assert.deepEqual((await skinned(current)).names, ["game", "tailor", "bones"]);
  }
});

Deno.test("under any other skin it leaves, and is not even loaded", async () => {
  for (const current of ["", "hen", "tailor"]) {
    const found = await skinned(current, [game, tailor, KNOWN.bones]);
    assert.deepEqual(found, { names: ["game", "tailor"], asked: [] });
  }
});

Deno.test("a skin cannot bring a rule, another game's plugin, or one that will not load", async () => {
  for (const current of ["cheat", "misfit", "missing"]) {
    assert.deepEqual((await skinned(current)).names, ["game", "tailor"]);
  }
});

Deno.test("a rule sees cosmetic additions only in draw, and only in a cosmetic slot", () => {
  const [look, prize] = [defineSlot("look", { cosmetic: true }), defineSlot("prize")];
  const seen = {};
  const note = (hook) => (game) => void (seen[hook] = [...game.added(look), ...game.added(prize)]);
  const rule = definePlugin({ name: "rule", update: note("update"), draw: note("draw") });
  const giver = definePlugin({ name: "giver", cosmetic: true, adds: [look("hat"), prize("gold")] });
  const run = startRun({ seed: 1, plugins: [game, rule, giver] });
  run.step();
  run.draw(plainView(9, 9), createFrame());
  assert.deepEqual(seen, { update: [], draw: ["hat"] });
});
