import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { EditorState } from "@codemirror/state";
import { textToPaste } from "../../../../site/app/screens/workshop/editor/pasting.ts";
import * as share from "../../../../site/formats/share/mod.ts";
import { frozen } from "../../../core/replay/replays.ts";
import { BASE, LONE, STACK } from "./payloads.ts";

const read = (text: string) => share.readAnyFile(Buffer.from(text), "chat.txt");
const F = "```";
const PLUGIN = `import { definePlugin } from "dino";
/**
 * ${F}ts
 * example();
 * ${F}
 */
const sea = \`
~~~
> {
\`;
export default definePlugin({ name: "sea" });
`;
const quoted = (text) => text.replace(/^/gm, "> ");
const WRAPPINGS = {
  "a fence": (text) => `${F}\n${text}${F}`,
  "a language and prose": (text) =>
    `Here's your \`mod\`:\n\n${F}typescript\n${text}${F}\n\nHave fun!`,
  "tildes": (text) => `~~~js\n${text}~~~\n`,
  "a longer fence": (text) => `${F}\` ts title="a"\n${text}${F}\``,
  "a fence that shares its lines": (text) => `try this ${F}${text.trim()}${F} ok?`,
  "a fence that is never closed": (text) => `${F}ts\n${text}`,
  "only a closing fence": (text) => `${text}${F}\nHave fun!`,
  "a list": (text) => `1. Copy:\n${`${F}ts\n${text}${F}`.replace(/^(?=.)/gm, "   ")}\n2. Play.`,
  "several fences": (text) =>
    `${F}sh\ndino check *.ts\n${F}\n${F}\n${text}${F}\nOr:\n${F}ts\nconst a = 1;\n${F}`,
  "two copies": (text) => `${F}\n${text}${F}\nAgain:\n${F}\n${text}${F}`,
  "a quoted reply": (text) => `On Monday, Jo wrote:\n${quoted(text)}\n\nThanks, it works`,
  "a fence, quoted twice": (text) => quoted(quoted(`Look:\n${F}ts\n${text}${F}`)),
  "CRLF and a BOM": (text) => `\ufeff${F}ts\n${text}${F}\n`.replaceAll("\n", "\r\n"),
  "prose alone": (text) => `hi, here is my mod\n\n${text}\nlet me know what you think`,
  "Chinese prose": (text) => `这是你的模组：\n${text}玩得开心！`,
  "smart quotes": (text) => `Jo said “${text.trim()}” just now.`,
};

for (const [what, wrap] of Object.entries(WRAPPINGS)) {
  Deno.test(`a plugin, a replay and a link each open from ${what}`, () => {
    assert.deepEqual(read(wrap(PLUGIN)), { guests: [{ file: "sea.ts", source: PLUGIN }] });
    for (const replay of [frozen("runner-1.json"), frozen("guest-1.json")]) {
      const { text } = share.makeReplayFile(replay);
      assert.deepEqual(read(wrap(text)), read(text));
      assert.deepEqual(share.readReplay(Buffer.from(wrap(text))), read(text));
    }
    assert.deepEqual(read(wrap(`${share.makeLink(STACK, BASE)}\n`)), STACK);
  });
}

Deno.test("a plugin file in a fence keeps its settings", () => {
  for (const payload of [{ ...LONE, seed: 7 }, STACK]) {
    assert.deepEqual(read(`Look:\n${F}\n${share.makeFile(payload).text}${F}\nBye.`), payload);
  }
});

Deno.test("a block with a file's name is a data file of the plugin that imports it", () => {
  const main = `import { LEVELS } from "./levels.ts";\n${PLUGIN}`;
  const levels = "export const LEVELS = [];\n";
  const { guests } = read(`**levels.ts**\n${F}ts\n${levels}${F}\nAnd:\n${F}ts\n${main}${F}`);
  assert.deepEqual(guests[0].files, [{ file: "levels.ts", source: levels }]);
});

Deno.test("two plugins in one message are refused, with their lines", () => {
  const two = `Before:\n${F}\nexport default { name: "a" };\n${F}\nAfter:\n${F}\n${PLUGIN}${F}`;
  assert.throws(() => read(two), /more than one block of code, at lines 2 and 6/);
});

Deno.test("source is never altered, whether it is valid or has a slip", () => {
  for (
    const source of [
      PLUGIN,
      `/*\n${F}\nexport default 1;\n${F}\n*/\n${PLUGIN}`,
      `String.raw\`\n~~~\nimport a from "b"\n~~~\`;\n${PLUGIN}`,
      `"use strict"\nsetUp()\n${PLUGIN}tidyUp()\n\n// The end, my friend.\n`,
      'export default ({ name: "a" })\n  satisfies Plugin',
      `improt runner from "dino/runner"\n${PLUGIN}cosnt a = 1`,
      `\x1b[32m// Green\x1b[0m\n${PLUGIN}log("\x07");`,
    ]
  ) assert.equal(read(source).guests[0].source, source);
});

Deno.test("the editor pastes a message's code, but pastes into a template as it is", () => {
  const doc = "const a = `  `;\n";
  const paste = (text, anchor) =>
    textToPaste(
      text,
      EditorState.create({ doc, selection: { anchor }, extensions: typescriptLanguage }),
    );
  assert.equal(paste(WRAPPINGS["CRLF and a BOM"](PLUGIN), 0), PLUGIN);
  const snippet = `Add this:\n${F}ts\npen.tint("red");\n${F}`;
  assert.equal(paste(snippet, doc.length), 'pen.tint("red");\n');
  assert.equal(paste(snippet, 12), snippet);
  for (const plain of ["~~~\n###\n~~~", "two words", "> 5", `f();\n${F}\nBye`, F, PLUGIN]) {
    assert.equal(paste(plain, 0), plain);
  }
});
