import assert from "node:assert/strict";
import { history, undo } from "@codemirror/commands";
import { EditorState } from "@codemirror/state";
import * as dino from "dino";
import { project } from "../../../../../../site/app/screens/workshop/project.ts";
import {
  addImport,
  insertItem,
  removeItem,
  setProperties,
} from "../../../../../../site/app/screens/workshop/assets/edits.ts";
import { KINDS } from "../../../../../../site/app/screens/workshop/assets/kinds.ts";
import {
  numberOf,
  openModule,
  propertiesOf,
  stringOf,
} from "../../../../../../site/app/screens/workshop/assets/literal.ts";
import { addStarter } from "../../../../../../site/app/screens/workshop/assets/starter.ts";
import { createUndoStack } from "../../../../../../site/app/screens/workshop/assets/undo.ts";
import { applied, constant, filesOf } from "./texts.ts";

function changed(code, edit) {
  const texts = { "a.ts": `const it = ${code};` };
  return applied(texts, edit(constant(texts, "it")))["a.ts"].slice("const it = ".length, -1);
}
const moduleOf = (source) => openModule({ file: "a.ts", source }, []);

Deno.test("names are followed through constants, objects, spreads and other files", () => {
  const texts = {
    "a.ts": `import * as all from "./b.ts"; import { two as second, base } from "./b.ts";
      const near = { deep: (-1_000) } as const;
      const it = { ...base, a: all.one, second, c: near.deep };`,
    "b.ts": "export const one: number = 1, two = 2; export const base = { a: 0, z: 9 };",
  };
  const values = [...propertiesOf(constant(texts, "it"))].map(([key, v]) => [key, numberOf(v)]);
  assert.deepEqual(Object.fromEntries(values), { a: 1, z: 9, second: 2, c: -1000 });
});

Deno.test("what only running the code would give is refused, with its place", () => {
  for (const code of ["f()", "`${a}`", "loop", "later", '"a" + "b"']) {
    const texts = { "a.ts": `const loop = it; let later = "";\nconst it = ${code};` };
    assert.throws(() => stringOf(constant(texts, "it")), /Line \d of a.ts works part of this out/);
  }
  assert.throws(() => propertiesOf(constant({ "a.ts": "const it = { [k]: 1 };" }, "it")), /works/);
});

Deno.test("properties are set, added and removed in the author's layout", () => {
  const set = (code, wanted) => changed(code, (it) => setProperties(it, wanted));
  assert.equal(set("{ a: 1, b }", { a: "2", b: "3", "#": "4" }), '{ a: 2, b: 3, "#": 4 }');
  assert.equal(set("{}", { a: "1" }), "{ a: 1 }");
  assert.equal(set("{ a: 1, b: 2 }", { a: undefined }), "{ b: 2 }");
  assert.equal(set("{ a: 1, b: 2 }", { b: undefined, c: "3" }), "{ a: 1, c: 3 }");
  assert.equal(set("{ a: 1 }", { a: undefined }), "{}");
  assert.equal(set("{\n  a: 1, // One.\n}", { b: "2" }), "{\n  a: 1, // One.\n  b: 2,\n}");
  assert.equal(set("{\n  a: 1,\n  b: 2,\n}", { b: undefined, c: "3" }), "{\n  a: 1,\n  c: 3,\n}");
});

Deno.test("items go into a list and out of it, and comments stay", () => {
  assert.equal(changed("[1, 2]", (it) => insertItem(it, 0, "0")), "[0, 1, 2]");
  assert.equal(changed("[1, 2, 3]", (it) => removeItem(it, 1, 2)), "[1]");
  assert.equal(changed("[\n  1, // A.\n  2,\n]", (it) => removeItem(it, 1)), "[\n  1, // A.\n]");
});

Deno.test("an import joins the one that is there", () => {
  const add = (text) => applied({ "a.ts": text }, addImport(moduleOf(text), "b", "dino"))["a.ts"];
  assert.equal(add('import { a } from "dino";'), 'import { a, b } from "dino";');
  assert.equal(add('import { b } from "dino";'), 'import { b } from "dino";');
  assert.equal(add("f();"), 'import { b } from "dino";\nf();');
});

Deno.test("each starter is added with its import and a free name, and is valid", () => {
  for (const kind of Object.values(KINDS)) {
    for (const before of ["", `import { a } from "dino"; // A.\nexport default ${kind.name};`]) {
      const { edits, position } = addStarter(moduleOf(before), kind);
      const text = applied({ "a.ts": before }, edits)["a.ts"];
      assert.ok(text.startsWith(`${kind.callee}(`, position), text);
      assert.match(text, new RegExp(`^import \\{.*${kind.callee}`));
      assert.ok(
        text.includes(before ? `\nconst ${kind.name}2 = ` : `export const ${kind.name} = `),
      );
    }
    new Function("dino", `with (dino) ${kind.callee}(${kind.starter})`)(dino);
  }
});

function editing() {
  let texts = { "a.ts": "one", "b.ts": "two" };
  const open = {
    current: () => "a.ts",
    files: () => filesOf(texts),
    edit(file, changes) {
      const state = EditorState.create({ doc: texts[file] });
      texts = { ...texts, [file]: state.update({ changes }).newDoc.toString() };
    },
  };
  const view = {
    state: EditorState.create({ doc: "one", extensions: [history(), project.of(open)] }),
    dispatch: (spec) => view.state = spec.state ?? view.state.update(spec).state,
  };
  return { view, steps: createUndoStack(view), both: () => `${view.state.doc} ${texts["b.ts"]}` };
}
const put = (file, at, insert) => ({ file, from: at, to: at, insert });

Deno.test("a step is undone and redone whole, in each file that it changed", () => {
  const { steps, both } = editing();
  steps.apply([put("a.ts", 0, "1"), put("b.ts", 0, "2")]);
  steps.apply([put("a.ts", 4, "!")], true);
  steps.apply([put("a.ts", 5, "?")]);
  steps.undo();
  assert.equal(both(), "1one! 2two");
  steps.undo();
  assert.deepEqual([both(), steps.canUndo()], ["one two", false]);
  steps.redo();
  assert.equal(both(), "1one! 2two");
});

Deno.test("the code editor's own Undo takes back one stroke at a time", () => {
  const { view, steps, both } = editing();
  steps.apply([put("a.ts", 0, "1")]);
  steps.apply([put("a.ts", 1, "2")]);
  undo(view);
  assert.equal(both(), "1one two");
});

Deno.test("an edit to a file outside the project is refused, and changes nothing", () => {
  const { steps, both } = editing();
  assert.throws(
    () => steps.apply([put("a.ts", 0, "1"), put("c.ts", 0, "2")]),
    /c.ts, which is not/,
  );
  assert.deepEqual([both(), steps.canUndo()], ["one two", false]);
});
