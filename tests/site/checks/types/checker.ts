/** One checker for each test file, since making one takes a second, and drafts to give it. */
import { buildDeclarations } from "../../../../site/build/mod.ts";
import { createTypeChecker } from "../../../../site/checks/types/mod.ts";

export const declarations = await buildDeclarations();
export const checker = createTypeChecker(declarations);

const gems = {
  file: "gems.ts",
  source: `import { defineEvent, definePlugin } from "dino";
    export const GemTaken = defineEvent<{ worth: number }>("GemTaken");
    export default definePlugin({ name: "gems", state: () => ({ gems: [], taken: 0 }) });`,
};

export function findingsIn(source: string, file = "draft.ts", others = [gems]) {
  checker.setFiles([{ file, source }, ...others]);
  return checker.findings(file);
}

export const bare = (fields: string) =>
  `import { definePlugin, defineSound, defineSprite, overlaps } from "dino";
import runner, { Jumped } from "dino/runner";
const hero = defineSprite({ palette: { a: "ink" }, pixels: "a" });
export default definePlugin({
  ${fields}
});`;

export const plugin = (fields: string) =>
  bare(`name: "test",
  requires: [runner],
  actions: { dash: {} },
  tuning: { power: { default: 1, min: 0, max: 2 }, size: { default: "big", choices: ["big", "small"] } },
  state: () => ({ rocks: [], count: 0, aim: { angle: 0 } }),
  ${fields}`);

export const hook = (body: string) =>
  plugin(`draw(game, state, pen) {
    const { player, tuning } = game.use(runner);
    ${body}
  },`);
