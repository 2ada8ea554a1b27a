import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import {
  makeFile,
  makeLink,
  MAX_PAYLOAD_BYTES,
  readPluginFile,
} from "../../../../site/formats/share/mod.ts";
import { BASE, fixture, LONE, noisy, payloads, SEEDED, STACK } from "./payloads.ts";

const read = (text: string, name?: string) => readPluginFile(Buffer.from(text), name);
const [{ source }] = LONE.guests;

Deno.test("a file restores any payload exactly", () => {
  const restores = (payload) => assert.deepEqual(read(makeFile(payload).text), payload);
  fc.assert(fc.property(payloads, restores), SEEDED);
  for (const bytes of [1000, 5000, 50_000]) restores({ guests: [noisy(bytes)] });
});

Deno.test("a lone plugin's file is a comment and then its source, which may be edited", () => {
  const { name, text } = makeFile(LONE);
  assert.equal(name, "ground-pound.plugin.txt");
  assert.equal(text.replace(/^\/\/.*\n/, ""), source);
  assert.equal(read(`${text}// Mine.`).guests[0].source, `${source}// Mine.`);
});

Deno.test("the first files of version 1 still open", () => {
  const payload = JSON.parse(fixture("parcel-1.json"));
  assert.deepEqual(read(fixture("stack-1.plugin.txt")), payload);
  assert.deepEqual(read(fixture("lone-1.plugin.txt")), { guests: [payload.guests[0]], seed: 7 });
});

Deno.test("source, files and links read the same with a BOM, CRLF or UTF-16", () => {
  const texts = [[source, LONE], [makeFile(LONE).text, LONE], [makeFile(STACK).text, STACK]];
  for (const [text, payload] of [...texts, [`${makeLink(STACK, BASE)}\n`, STACK]]) {
    const windows = `\ufeff${text.replaceAll("\n", "\r\n")}`;
    const utf16 = () => Buffer.from(windows, "utf16le");
    for (const bytes of [Buffer.from(windows), utf16(), utf16().swap16()]) {
      assert.deepEqual(readPluginFile(bytes, "download.txt"), payload);
    }
  }
});

Deno.test("plain source keeps a script's name, or else takes its plugin's", () => {
  const named = (name: string, text = source) => read(text, name).guests[0].file;
  assert.equal(named("C:\\mods\\my mod.js"), "my-mod.js");
  assert.equal(named("../slam.ts.txt"), "slam.ts");
  assert.equal(named("notes (1).txt"), "ground-pound.ts");
  assert.equal(named("slam.plugin (2).txt", "export default {};"), "slam.ts");
  assert.equal(named("恐竜.ts", "export default {};"), "plugin.ts");
});

Deno.test("a plugin that cites a link is still that plugin", () => {
  const citing = `// After ${makeLink(STACK, BASE)}\n${source}`;
  assert.deepEqual(read(citing).guests, [{ file: "ground-pound.ts", source: citing }]);
});

Deno.test("a photo, an empty file and prose get a plain refusal", () => {
  const photo = Buffer.from("ffd8ffe000104a46494600010100", "hex");
  for (const bytes of [photo, Buffer.from(""), Buffer.from("Milk, eggs.")]) {
    assert.throws(() => readPluginFile(bytes, "a.ts"), {
      kind: "unreadable",
      message: /not a plugin/,
    });
  }
});

Deno.test("a packed file that is cut or altered below its first line is damaged", () => {
  const text = makeFile(STACK).text.trimEnd();
  const places = fc.integer({ min: text.indexOf("\n"), max: text.length - 1 });
  const damaged = { kind: "damaged", message: /^This file/ };
  fc.assert(
    fc.property(places, (at) => {
      assert.throws(() => read(text.slice(0, at)), damaged);
      const other = text[at] === "x" ? "y" : "x";
      assert.throws(() => read(text.slice(0, at) + other + text.slice(at + 1)), damaged);
    }),
    SEEDED,
  );
});

Deno.test("a file that is too new, too large or unsafely named is refused", () => {
  const { text } = makeFile(LONE);
  assert.throws(() => read(text.replace("version 1", "version 3")), { kind: "too-new" });
  assert.throws(() => read(text + " ".repeat(MAX_PAYLOAD_BYTES)), { kind: "too-large" });
  assert.throws(() => read(text.replace('"ground-pound.ts', '"../a.ts')), { kind: "damaged" });
  assert.throws(() => makeFile({ guests: [{ file: "a/b.ts", source }] }), /Cannot share/);
});
