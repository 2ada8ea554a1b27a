import assert from "node:assert/strict";
import * as fc from "fast-check";
import { packJson, unpackJson } from "../../../site/app/packed-json.ts";

Deno.test("any JSON is unpacked as it was, with its tags, empty strings and separators", () => {
  const awkward = ["", "a\x7fb", "\x7f", ...Array(20).fill("tag"), ...Array(20).fill("")];
  const property = fc.property(fc.jsonValue(), (value) => {
    const json = JSON.stringify([value, awkward, value]);
    assert.equal(unpackJson(packJson(json)), json);
  });
  fc.assert(property, { seed: 1 });
});
