import assert from "node:assert/strict";
import * as F from "../../../core/frame/frame.ts";
import { startRun } from "../../../core/run.ts";
import { GAMES, loadPlugin } from "../../../plugins/mod.ts";
import { parseLanguage, readLanguages } from "../../../site/build/languages.ts";
import { mashButtons } from "../../../site/checks/inside/inputs.ts";
import { inLanguage, translate } from "../../../site/languages/mod.ts";
import { patternOf } from "../../../site/languages/translate.ts";
import { builtInMixes } from "../../../site/pictures/built-in.ts";
import { QUEST_MIX, resolveMix } from "../../../site/session/mod.ts";
import { ROOT } from "../../scratch.ts";
import { allMessages, compare, readCalls } from "./messages.ts";
import { parse, siteSources } from "./sources.ts";
import { untranslated } from "./untranslated.ts";

const IDLE_TICKS = 20_000;
const DRAWN_TICKS = 600;
const TICKS_PER_FRAME = 20;

const sources = siteSources();
const languages = readLanguages(ROOT);

/** What is about code, and what is said when no file will load, a language's among them. */
const IN_ENGLISH = [
  "site/app/boot/retry.ts",
  "site/app/screens/play/debug/",
  "site/app/screens/workshop/language/",
  "site/server/pages/manual.tsx",
];

Deno.test("each language has each message, with the same values, and no others", async () => {
  const messages = await allMessages(sources);
  assert.ok(["es", "zh-Hans"].every((tag) => languages.some((each) => each.tag === tag)));
  for (const language of languages) {
    assert.deepEqual(
      { tag: language.tag, ...compare(language, messages) },
      { tag: language.tag, missing: [], stale: [], malformed: [] },
    );
  }
});

Deno.test("a missing, a stale and a malformed translation are each found", () => {
  const messages = {
    Old: "Viejo",
    Empty: "",
    "Hi {name}": "Hola {nombre}",
    "<b>Go</b>": "<b>Ya",
    Yes: "Sí",
  };
  assert.deepEqual(compare({ messages }, ["New", "Empty", "Hi {name}", "<b>Go</b>", "Yes"]), {
    missing: ["New", "Empty"],
    stale: ["Old"],
    malformed: ["Hi {name}", "<b>Go</b>"],
  });
});

Deno.test("each message is a sound literal, is given its values, and is read when it is shown", () => {
  assert.deepEqual(readCalls(sources).problems, []);
  const mistakes = [
    "() => t(name)",
    "() => t(`${a}`)",
    '() => t("{a")',
    '() => t("{a}", { b })',
    't("Early")',
  ];
  for (const mistake of mistakes) {
    assert.equal(readCalls([parse("mistake.ts", mistake)]).problems.length, 1, mistake);
  }
});

Deno.test("the screens and the pages show no English of their own", () => {
  const shown = sources.filter(({ fileName }) =>
    /^site\/(app|components|server\/pages)\//.test(fileName) &&
    !IN_ENGLISH.some((path) => fileName.startsWith(path))
  );
  assert.deepEqual(shown.flatMap(untranslated), []);

  const mistakes = [
    "<p>Hello</p>",
    '<input placeholder="Name" />',
    '<p>{on ? "On" : off}</p>',
    "<Button label={`Play ${name}`} />",
    'show({ text: "Saved" })',
    'prompt.textContent = "Tap"',
  ];
  for (const mistake of mistakes) {
    assert.equal(untranslated(parse("mistake.tsx", mistake)).length, 1, mistake);
  }
});

Deno.test("each word that a game or a mod draws to be translated has a message", async () => {
  const messages = await allMessages(sources);
  const unknown = new Set();
  const mixes = [...await builtInMixes(), QUEST_MIX].filter(({ skin }) => !skin);
  for (const mix of mixes) {
    const run = startRun({ ...await resolveMix(mix), seed: 1 });
    const [masher, frame] = [mashButtons(run.plan, 1), F.createFrame()];
    while (!run.over && run.tick < DRAWN_TICKS) {
      run.step(masher.sample(run.tick, 0));
      if (run.tick % TICKS_PER_FRAME !== 1) continue;
      run.draw(F.plainView(844, 390), frame);
      for (const text of textsToTranslate(frame)) {
        if (!messages.includes(text) && !messages.includes(patternOf(text))) unknown.add(text);
      }
    }
  }
  assert.deepEqual([...unknown].filter((text) => /\p{L}/u.test(text)), []);
});

function* textsToTranslate({ commands, length, strings }: F.Frame) {
  for (let at = 0; at < length; at += F.STRIDE) {
    const isWanted = commands[at + F.SHAPE] === F.TEXT && commands[at + F.FLAG] & F.TRANSLATED;
    if (isWanted) yield strings[commands[at + F.PAINT] + 1];
  }
}

Deno.test("what each game says at its end, in each mode, is translated", async () => {
  const lines = [];
  for (const name of Object.keys(GAMES)) {
    const plugins = await Promise.all(GAMES[name].map(loadPlugin));
    for (const { tuning } of Object.values(plugins[0].presets ?? { usual: {} })) {
      const run = startRun({ seed: 1, plugins, tuning: { [name]: tuning } });
      // Most games end by themselves. One that waits for its player is then played at random.
      const masher = mashButtons(run.plan, 1);
      while (!run.over) run.step(run.tick < IDLE_TICKS ? [] : masher.sample(run.tick, 0));
      const { headline, detail } = run.summary().outcome ?? {};
      lines.push(...[headline, detail].filter(Boolean));
    }
  }
  assert.ok(lines.includes("Computer wins") && lines.includes("Time's up"));
  for (const built of languages.map(parseLanguage)) {
    assert.deepEqual(
      lines.filter((line) => inLanguage(built, () => translate(line)) === line),
      [],
    );
  }
});
