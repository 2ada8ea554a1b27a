import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { decodeText } from "../../../site/formats/mod.ts";

const TEXT = "speed = 2 ; units/s²\nnext\n";

Deno.test("UTF-8 and UTF-16 decode with or without a mark, and so does Windows-1252", () => {
  for (const text of [TEXT, `\ufeff${TEXT}`]) {
    assert.equal(decodeText(Buffer.from(text)), TEXT);
    assert.equal(decodeText(Buffer.from(text, "utf16le")), TEXT);
    assert.equal(decodeText(Buffer.from(text, "utf16le").swap16()), TEXT);
  }
  assert.equal(decodeText(Buffer.from(TEXT, "latin1")), TEXT);
  assert.equal(decodeText(Uint8Array.of(0x93, 0x61, 0x94)), "“a”");
});

Deno.test("each kind of line ending is one line ending", () => {
  assert.equal(decodeText(Buffer.from("a\r\nb\rc\r\r\nd\n\x1a")), "a\nb\nc\nd\n");
});

Deno.test("a picture, an archive and UTF-16 that is cut short are not text", () => {
  for (const bytes of ["\x89PNG\r\n\x1a\n\0\0", "PK\x03\x04", "\xff\xfea\0b"]) {
    assert.equal(decodeText(Buffer.from(bytes, "latin1")), undefined);
  }
});
