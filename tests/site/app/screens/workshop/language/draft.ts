/** Projects to test with, and the real checker without its worker. A `¦` marks the caret. */
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { EditorState } from "@codemirror/state";
import { typeChecker } from "../../../../../../site/app/screens/workshop/language/ask.ts";
import { typeFindings } from "../../../../../../site/app/screens/workshop/language/findings.ts";
import { createAnswerer } from "../../../../../../site/app/screens/workshop/language/worker/answers.ts";
import { project } from "../../../../../../site/app/screens/workshop/project.ts";
import { buildApiFiles } from "../../../../../../site/build/api/mod.ts";
import { buildDeclarations } from "../../../../../../site/build/mod.ts";
import { manifestsIn } from "../../../../../../site/build/type-checker.ts";
import { ROOT } from "../../../../../scratch.ts";

const gems = `
  import { defineEvent, definePlugin } from "dino";
  export const GemTaken = defineEvent<{ worth: number }>("GemTaken");
  export default definePlugin({
    name: "gems",
    actions: { dig: {} },
    state: () => ({ gems: [], taken: 0 }),
  });`;

const api = JSON.parse(new Map(await buildApiFiles(ROOT)).get("api.json"));
const answer = createAnswerer(await buildDeclarations(), manifestsIn(api));

/** Enough of a view to accept a completion or a fix. `others` are the project's other files. */
export function open(marked: string, others: Record<string, string> = {}) {
  const opened = {
    files: () =>
      Object.entries({ "test.ts": view.state.doc.toString(), ...others })
        .map(([file, source]) => ({ file, source })),
    importable: () => [{ file: "gems.ts", source: gems }],
    current: () => "test.ts",
    edit(file, changes) {
      others[file] = EditorState.create({ doc: others[file] }).update({ changes }).newDoc
        .toString();
    },
  };
  const view = {
    state: EditorState.create({
      doc: marked.replace("¦", ""),
      selection: { anchor: Math.max(0, marked.indexOf("¦")) },
      extensions: [
        typescriptLanguage,
        typeFindings,
        project.of(opened),
        typeChecker.of({ ask: (request) => Promise.resolve(answer(request)) }),
      ],
    }),
    dispatch(change) {
      view.state = (change.startState ? change : view.state.update(change)).state;
    },
    focus() {},
  };
  return view;
}

export const caretOf = ({ state }) => ({ file: "test.ts", at: state.selection.main.head });

export const plugin = (fields: string) =>
  `import { definePlugin, defineSound, defineSprite, type Pen } from "dino";
import runner, { Hit, obstacleKind } from "dino/runner";
import gems, { GemTaken } from "./gems.ts";
export default definePlugin({
  name: "test",
  requires: [runner],
  actions: { dash: {} },
  tuning: { power: { default: 1, min: 0, max: 2, help: "How strong." } },
  state: () => ({ rocks: [{ x: 0 }], count: 0, aim: { angle: 0 } }),
  ${fields}
});`;

export const hook = (body: string) => plugin(`draw(g, s, p) {\n    ${body}\n  },`);
