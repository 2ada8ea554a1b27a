import assert from "node:assert/strict";
import { parseLanguage, readLanguages } from "../../../site/build/languages.ts";
import { withParsedMessages } from "../../../site/build/messages.ts";
import { readLink } from "../../../site/formats/mod.ts";
import { galleryClient } from "../../../site/gallery/mod.ts";
import {
  chooseLanguage,
  ENGLISH,
  inLanguage,
  language,
  nameOfLanguage,
  rich,
  t,
  translate,
} from "../../../site/languages/mod.ts";
import { ROOT, scratch } from "../../scratch.ts";

const spanish = readLanguages(ROOT).map(parseLanguage).find(({ tag }) => tag === "es");
const sample = parseLanguage({
  tag: "es",
  machineMade: true,
  messages: {
    "{n, plural, one {# day} other {# days}}": "{n, plural, one {# día} other {# días}}",
    "{0}-{1}. Longest streak {2}": "Racha de {2} ({0}-{1})",
    "Hi {name}": "Hola, {name}",
    "Tap <b>Share</b>": "Toca <b>Compartir</b>",
    "Not yet": "",
  },
});

Deno.test("a device's languages find the nearest that there is", () => {
  const offered = ["en", "es", "zh-Hans", "pt", "pt-BR"];
  const cases = {
    "es-MX": "es",
    "es-419": "es",
    "zh": "zh-Hans",
    "zh-CN": "zh-Hans",
    "ZH-hans-sg": "zh-Hans",
    "zh-TW": "en",
    "pt-BR": "pt-BR",
    "fr,es,en": "es",
    "en-GB,es": "en",
    ",*,not a tag,es": "es",
  };
  for (const [wanted, tag] of Object.entries(cases)) {
    assert.equal(chooseLanguage(wanted.split(","), offered), tag, wanted);
  }
  assert.deepEqual(["en", "es", "zh-Hans"].map(nameOfLanguage), ["English", "Español", "简体中文"]);
});

Deno.test("a message takes plurals and tags, and is in English if it has no translation", () => {
  inLanguage(sample, () => {
    const days = (n) => t("{n, plural, one {# day} other {# days}}", { n });
    assert.deepEqual([1, 20000].map(days), ["1 día", "20.000 días"]);
    assert.deepEqual(rich("Tap <b>Share</b>", { b: (b) => ({ b }) }), ["Toca ", {
      b: ["Compartir"],
    }]);
    assert.equal(t("Hi {name}", { name: "<b>{name}" }), "Hola, <b>{name}");
    assert.equal(t("Not yet"), "Not yet");
    assert.equal(t("Bye {name}", { name: "Ana" }), "Bye Ana");
  });
  assert.equal(language.value, ENGLISH);
});

Deno.test("a plugin's line is found whatever its numbers, and a stranger's stays as it is", () => {
  inLanguage(sample, () => {
    assert.equal(translate("7-3. Longest streak 12"), "Racha de 12 (7-3)");
    for (const text of ["Level 2", "Hi {name}", "{", "constructor", "Tap <b>Share</b>", ""]) {
      assert.equal(translate(text), text);
    }
  });
});

Deno.test("a call gives the same text after the build has parsed its message", () => {
  const calls = String.raw`[
    t("Hi {name}", { name: "Ana" }),
    t(
      'It\'s "{n, plural, one {# go} other {# goes}}"', { n: 2 }),
    "a{b".split("{"),
  ]`;
  const built = withParsedMessages(calls, "calls.ts");
  assert.equal(built.match(/"parts"/g).length, 2);
  const results = inLanguage(sample, () => new Function("t", `return ${built}`)(t));
  assert.deepEqual(results, ["Hola, Ana", 'It\'s "2 goes"', ["a", "b"]]);
  assert.throws(() => withParsedMessages('t("{oops")', "a.ts"), /a\.ts: "\{oops" is not ICU/);
});

Deno.test("a language's file that is misnamed or misshapen is refused by its name", () => {
  const files = { "pt_BR.json": "{}", "fr.json": "{", "de.json": '{ "messages": {} }' };
  for (const [name, text] of Object.entries(files)) {
    using folder = scratch();
    folder.write(`site/languages/${name}`, text);
    assert.throws(
      () => readLanguages(folder.path),
      new RegExp(`BuildError: site/languages/${name}`),
    );
  }
});

Deno.test("a damaged link and a gallery's refusal are told in the player's language", async () => {
  const error = { code: "rate-limited", message: "One address may make 20 reports an hour." };
  const send = () =>
    Promise.resolve(Response.json({ error }, { status: 429, headers: { "retry-after": "90" } }));
  const report = () => galleryClient("http://127.0.0.1/", send).report("abc", "Rude");
  await assert.rejects(report, error);

  language.value = spanish;
  try {
    await assert.rejects(report, { code: "rate-limited", message: /^Demasiados intentos.* 2 min/ });
    assert.throws(
      () => readLink("#dino1zzzzzzzzzzzzzz"),
      /Este enlace está dañado: falta una parte/,
    );
  } finally {
    language.value = ENGLISH;
  }
});
