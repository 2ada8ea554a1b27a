/** Drafts to test with. A `¦` marks the caret. */
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { EditorState } from "@codemirror/state";
import { linkApi } from "../../../../../../site/manual/api.ts";
import { buildApiFiles } from "../../../../../../site/build/api/mod.ts";
import { ROOT } from "../../../../../scratch.ts";

const gems = `
  import { defineEvent, definePlugin } from "dino";
  export const GemTaken = defineEvent<{ worth: number }>("GemTaken");
  export default definePlugin({ name: "gems", state: () => ({ gems: [], taken: 0 }) });`;

export const project = {
  api: linkApi(JSON.parse(new Map(await buildApiFiles(ROOT)).get("api.json")!)),
  guests: () => [{ file: "gems.ts", source: gems }],
};

/** Enough of a view to accept a completion or a fix. */
export function open(marked: string) {
  const view = {
    state: EditorState.create({
      doc: marked.replace("¦", ""),
      selection: { anchor: Math.max(0, marked.indexOf("¦")) },
      extensions: typescriptLanguage,
    }),
    dispatch(change) {
      view.state = (change.startState ? change : view.state.update(change)).state;
    },
  };
  return view;
}

export const plugin = (fields: string) =>
  `import { definePlugin, defineSound, defineSprite, type Pen } from "dino";
import runner, { Hit, obstacleKind } from "dino/runner";
import gems, { GemTaken } from "./gems.ts";
export default definePlugin({
  name: "test",
  requires: [runner],
  actions: { dash: {} },
  tuning: { power: { default: 1, min: 0, max: 2, help: "How strong." } },
  state: () => ({ rocks: [], count: 0, aim: { angle: 0 } }),
  ${fields}
});`;

export const hook = (body: string) => plugin(`draw(g, s, p) {\n    ${body}\n  },`);
