import assert from "node:assert/strict";
import { codeOfProject } from "../../../../../site/app/screens/workshop/code.ts";
import {
  fileNameOf,
  pluginStarter,
} from "../../../../../site/app/screens/workshop/files/new-file.ts";
import { launchDraft } from "../../../../../site/app/screens/workshop/preview/draft-run.ts";
import { problemOfError } from "../../../../../site/app/screens/workshop/preview/problems.ts";
import { findProjectProblems } from "../../../../../site/app/screens/workshop/project-problems.ts";
import { createCatalogue } from "../../../../../site/session/mod.ts";
import { guest, sandboxTest } from "../../../../core/sandbox/harness.ts";

const project = (name: string, body = "", top = "", files?) => ({
  id: name,
  name,
  source: guest(name, body, top).source,
  files,
});
const data = (word: string) => ({ file: "words.ts", source: `export const word = "${word}";` });
const USES_WORD = ["description: word,", 'import { word } from "./words.ts";'];
const described = ({ run }) =>
  run.manifests.map((it) => `${it.name}:${it.description ?? ""}`).sort();

function start(sandbox, draft, others = [], last?) {
  const { guest, siblings, borrowed } = codeOfProject(draft, [draft, ...others]);
  return launchDraft({
    guest,
    siblings,
    importable: borrowed,
    chosen: {},
    seed: 1,
    botPlays: true,
    sandbox,
    catalogue: createCatalogue(),
    usual: { game: "runner", skin: "" },
    onFault: assert.fail,
  }, last);
}

sandboxTest("each of a project's plugins runs, with the current text of each file", async (box) => {
  const quest = (word, ...more) => project("quest", ...USES_WORD, [data(word), ...more]);
  const boss = guest("boss", ...USES_WORD);
  const added = { file: "pet.ts", source: pluginStarter("pet.ts", "quest") };
  let run;
  for (
    const [draft, expected] of [
      [quest("a", boss), ["boss:a", "quest:a"]],
      [quest("b", boss), ["boss:b", "quest:b"]],
      [quest("b", boss, added), ["boss:b", "quest-pet:", "quest:b"]],
      [quest("c"), ["quest:c"]],
    ]
  ) {
    run = await start(box, draft, [], run);
    assert.deepEqual(described(run), expected);
  }
});

sandboxTest("an import of another project gets its current text, data files too", async (box) => {
  const mod = project("mod", "requires: [base],", 'import base from "./base.ts";');
  const others = (word) => [project("base", ...USES_WORD, [data(word)]), project("unused")];
  const first = await start(box, mod, others("old"));
  assert.deepEqual(described(await start(box, mod, others("new"), first)), ["base:new", "mod:"]);
  const [before, after] = ["old", "new"].map((word) => codeOfProject(mod, others(word)));
  assert.notEqual(before.version, after.version);
  assert.deepEqual(after.borrowed.map(({ file }) => file), ["base.ts"]);
});

sandboxTest("a problem is on its own file's line", async (box) => {
  for (const mistake of ["const = 1;", "missing();"]) {
    const broken = [
      [{ file: "words.ts", source: `${data("a").source}\n${mistake}` }],
      [guest("boss", "", mistake), data("a")],
    ];
    for (const files of broken) {
      const draft = project("quest", ...USES_WORD, files);
      const error = await start(box, draft).then(() => assert.fail("It ran."), (error) => error);
      const { file, line } = problemOfError(error, codeOfProject(draft, []).files);
      assert.deepEqual([file, line], [files[0].file, 2]);
    }
  }
});

Deno.test("a file that nothing imports, and a name that is taken, are pointed out", () => {
  const draft = project("quest", "", "", [data("a"), guest("boss")]);
  const places = findProjectProblems(draft, [draft, { ...draft, id: "other" }])
    .map(({ file, line }) => `${file}:${line}`);
  assert.deepEqual(places, ["quest.ts:3", "words.ts:1"]);
  assert.deepEqual(findProjectProblems(project("quest", ...USES_WORD, [data("a")]), []), []);
});

Deno.test("the advice for a file that nothing imports names what it exports", () => {
  const source = "export const hero = 1;\nconst own = 2;\nexport function draw() {}";
  const [{ message }] = findProjectProblems(
    project("quest", "", "", [{ file: "art.ts", source }]),
    [],
  );
  assert.match(message, /import \{ hero, draw \} from "\.\/art\.ts";$/);
});

Deno.test("a file's name is made plain, and must be free whatever its extension", () => {
  const named = (typed) => Object.values(fileNameOf(typed, [data("a")]))[0];
  assert.deepEqual(["My Levels!", "../art.ts", "old.js", "words.js", "?"].map(named), [
    "my-levels.ts",
    "art.ts",
    "old.js",
    "“words.ts” is taken.",
    "A name needs a letter from a to z.",
  ]);
});
