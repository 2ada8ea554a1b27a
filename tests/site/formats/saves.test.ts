import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readSaveFile, writeSaveFile } from "../../../site/formats/mod.ts";

const read = (text: string, encoding?) => readSaveFile(Buffer.from(text, encoding));

Deno.test("a save file gives back any text and any key", () => {
  const saves = JSON.parse('{"constructor":{"__proto__":{"a":"// \\u0085 🦖 \\ud800"}}}');
  assert.deepEqual(read(writeSaveFile(saves)), saves);
  assert.deepEqual(read(`\ufeff${writeSaveFile(saves)}`, "utf16le"), saves);
  assert.deepEqual(read(" /* Nothing yet. */ "), {});
});

Deno.test("a bad save file is refused, with its cause", () => {
  for (
    const [text, cause] of [
      ["[1]", /an object keyed by plugin name/],
      ['{"shop": 5}', /In "shop": A save must be an object/],
      ['{"shop": {"a": 1e999}}', /a is Infinity/],
      [`{"shop": {"a": "${"x".repeat(70_000)}"}}`, /68\.4 KB/],
      ["{} {}", /line 1, column 4/],
      ["[".repeat(100_000), /too deep/],
      ["a\x01b", /not text/],
    ]
  ) assert.throws(() => read(text), { name: "SaveFileError", message: cause });
});
