import assert from "node:assert/strict";
import { warnOfColours } from "../../../site/checks/source/mod.ts";
import { guest, play, sandboxTest } from "./harness.ts";

const RUNNER = 'import runner from "dino/runner";';
const JUMPED = 'import { Jumped } from "dino/runner/events";';

/** The line of the first fault, whether it comes as the guest loads or as it plays. */
async function assertFault(sandbox, culprit, words, file = culprit) {
  const fault = await play(sandbox, [culprit], 2).then(
    ({ faults }) => faults[0],
    (it) => it.fault ?? it,
  );
  const line = file.source.split("\n").findIndex((each) => each.includes("/*!*/")) + 1;
  assert.match(`${fault?.message}`, words, file.source);
  assert.equal(fault.place, `${file.file}:${line}`, file.source);
}

sandboxTest("an endless loop is marked on its own line", async (sandbox) => {
  const inHook = (code, top = "") =>
    guest("a", `update(game) {\nlet n = 0;\nn = game.tick;\n${code}\n}`, top);
  for (
    const culprit of [
      inHook("for (let i = 0; i < 3; i++) n++;\n/*!*/ while (n > 0) {\n}"),
      inHook("/*!*/ do {\nn++;\n} while (n > 0);\nwhile (n) n--;"),
      inHook("/*!*/ while (n > 0) {\nfor (let i = 0; i < 1e5; i++) {\nn++;\n}\n}"),
      inHook("for (const a of [1]) {\nn++;\n/*!*/ for (let i = 0; i < 5; i--) {\nn++;\n}\n}"),
      inHook(
        "/*!*/ while (sum(1e5)) {\nn++;\n}",
        "function sum(n) {\nlet s = 0;\nwhile (n > 0) s += n--;\nreturn s;\n}",
      ),
      inHook(
        "for (let i = 0; i < 3; i++) spin();",
        "const spin = () => {\n\n/*!*/ for (;;) {}\n};",
      ),
      guest("a", "", "let n: number = 0;\n\n/*!*/ while (true) {\nn += Math.random();\n}"),
    ]
  ) await assertFault(sandbox, culprit, /never ends/);

  const data = { file: "data.ts", source: "\n/*!*/ for (;;);\nexport const a = 1;" };
  const importer = { ...guest("a", "", 'import "./data.ts";'), files: [data] };
  await assertFault(sandbox, importer, /never ends/, data);
});

sandboxTest("a fault names the real cause, on its line", async (sandbox) => {
  for (
    const [body, top, words] of [
      [
        "init() { Boost.a; }",
        "/*!*/ namespace Boost { export const a = 1; }",
        /cannot use a namespace/,
      ],
      ["", "class A {\n/*!*/ @bound\ngo() {} }", /decorators/],
      ["", "class A {\n/*!*/ accessor b = 1 }", /"accessor"/],
      ["init() {\n/*!*/ using a = f(); }", "", /"using"/],
      ["/*!*/ title: a，\ninit() {}", "", /full-width "，"/],
      ['/*!*/ init(game) { game.log（"ok"）； }', "", /full-width "（"/],
      ["", "/*!*/ \x1b[32m// Hello\x1b[0m", /colour code/],
      ["/*!*/ init(game) { ga\u200dme.log(1); }", "", /invisible character \(U\+200D\)/],
      ["", '/*!*/ throw new Error("a\\x1bb");', /^a\\u001bb$/],
      ['/*!*/ init(game) { game.use("runner"); }', "", /plugin that you import, not its name/],
      ['/*!*/ update(game) { game.on("Jumped", () => {}); }', "", /event that you import/],
      ["/*!*/ init(game) { game.on(undefined, () => {}); }", "", /no event/],
      [
        'init(game) {\n/*!*/ game.on(Jumped, game.log("hi"));\ngame.emit(Jumped); }',
        JUMPED,
        /needs a function/,
      ],
      [
        "/*!*/ init(game) { game.on(Jumped, () => {}); }",
        "",
        /import \{ Jumped \} from "dino\/runner/,
      ],
      ["/*!*/ requires: [runner]", "", /import runner from "dino\/runner"/],
      [
        "init(game) {\n/*!*/ game.use(runner).player.jump(); }",
        RUNNER,
        /not a function\. Check its name/,
      ],
      ["/*!*/ requires: runner", RUNNER, /square brackets/],
      ["tuning: {\n/*!*/ boost: 1.2 }", "", /is 1\.2, and must be written as \{ default/],
    ]
  ) await assertFault(sandbox, guest("a", body, top), words);
  const named = { file: "a.ts", source: 'export default {\n/*!*/ name: "My Mod" };' };
  await assertFault(sandbox, named, /lower-case words and hyphens/);
});

sandboxTest("a mistake that never stopped a plugin still does not", async (sandbox) => {
  const top = `${JUMPED} namespace Unused { export const a = 1; }\u00a0`;
  const body = 'init(game) { game.on("Jumped", () => {}); game.on(Jumped, undefined); },' +
    'draw(_, __, pen) { pen.rect(0, 0, 9, 9, "dangr"); }';
  assert.deepEqual((await play(sandbox, [guest("a", body, top)])).faults, []);
});

sandboxTest(
  "a check passes colours that cannot be read, and warns once of each",
  async (sandbox) => {
    const culprit = guest(
      "a",
      [
        'adds: [skin({ name: "b", palette: { sky: id("bleu"), lava: "red" } })],',
        "draw(game, _, pen) {",
        '  pen.clip().tint().rect(0, 0, 9, 9, "lava"); pen.text("words", 0, 0, "teal");',
        '  pen.rect(0, 0, 9, 9, `hsl(${game.tick}, 50%, 50%)`); pen.tint("said-by-the-text");',
        "  if (game.tick > 30) pen.circle(0, 0, 9, `hsl(${game.hue}, ${game.tick}%, 50%)`);",
        "  pen.sprite(dot, 0, 0);",
        "}",
      ].join("\n"),
      'const id = (a) => a, dot = defineSprite({ palette: { a: id("dangr") }, pixels: "a" });',
    );
    const report = await sandbox.check({ plugins: ["runner", culprit], seed: 1 }, {
      ticks: 60,
      seconds: 3,
    });
    assert.deepEqual(report.findings, []);
    const warnings = warnOfColours(report.colours, [culprit]);
    assert.deepEqual(warnings.map(({ place }) => place), ["a.ts:4", "a.ts:2", "a.ts:8"]);
    assert.match(warnings.map(({ message }) => message).join(), /"blue".*"danger".*missing/);
  },
);
