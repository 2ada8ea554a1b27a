import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { makeFile, makeLink, readLink, readPluginFile } from "../../../../site/formats/mod.ts";

const frozen = (name) => readFileSync(new URL(`../../../fixtures/share/${name}`, import.meta.url));
const PAYLOAD = JSON.parse(frozen("parcel-2.json").toString());

Deno.test("the frozen link and files of version 2 still open", () => {
  assert.deepEqual(readLink(frozen("link-2.txt").toString()), PAYLOAD);
  assert.deepEqual(readPluginFile(frozen("stack-2.plugin.txt")), PAYLOAD);
  const { guests: [{ file, source }] } = readPluginFile(frozen("lone-2.plugin.txt"));
  assert.equal(file, "regular.ts");
  assert.match(source, /^import[^]*save: /);
});

Deno.test("a link or a file is version 2 only if it needs to be, and reads back the same", () => {
  const cases = [
    [1, JSON.parse(frozen("parcel-1.json").toString())],
    [2, PAYLOAD],
    [2, { guests: PAYLOAD.guests.slice(1) }],
    [2, readPluginFile(frozen("lone-2.plugin.txt"))],
  ];
  for (const [version, payload] of cases) {
    const [link, { text }] = [makeLink(payload, ""), makeFile(payload)];
    assert.ok(link.startsWith(`#dino${version}`));
    assert.ok(text.startsWith(`// Dino Arcade plugin file, version ${version}`));
    assert.deepEqual(readLink(link), payload);
    assert.deepEqual(readPluginFile(new TextEncoder().encode(text)), payload);
  }
});

Deno.test("a data file needs a plain name that its guest has only once", () => {
  const [guest] = PAYLOAD.guests;
  const share = (...names) =>
    makeLink({ guests: [{ ...guest, files: names.map((file) => ({ file, source: "" })) }] }, "");
  assert.throws(() => share("../levels.ts"), /a file's name is not/);
  assert.throws(() => share("a.ts", "a.ts"), /the same name/);
  assert.throws(() => share(guest.file), /the same name/);
  assert.throws(() => share(...Array.from({ length: 1000 }, (_, n) => `${n}.ts`)), /more than/);
});
