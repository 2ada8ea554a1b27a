import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { crc32, deflateRawSync, inflateRawSync } from "node:zlib";
import * as fc from "fast-check";
import { readBytes, writeBytes, writeNumber } from "../../../../site/formats/share/base62.ts";
import phrases from "../../../../site/formats/share/dictionary-1.json" with { type: "json" };
import {
  hasLink,
  makeLink,
  MAX_PAYLOAD_BYTES,
  readLink,
} from "../../../../site/formats/share/mod.ts";
import { links } from "../../../bench/links.ts";
import { BASE, fixture, LONE, noisy, payloads, SEEDED, STACK } from "./payloads.ts";

const dictionary = new TextEncoder().encode(phrases.join("\n"));
const link = makeLink(STACK, BASE);
const fragment = link.split("#")[1];
const DAMAGED = { kind: "damaged", message: /^This link is damaged: .*$/ };

/** A link with a true checksum around any fields at all, made with zlib. */
function forge(...fields: string[]): string {
  const packed = deflateRawSync(Uint8Array.from(fields.join("\xff"), (c) => c.charCodeAt(0)));
  const body = writeBytes(packed);
  const checksum = writeNumber(BigInt(crc32(packed)), 5);
  return `#dino1${writeNumber(BigInt(body.length), 4)}${checksum}${body}`;
}

Deno.test("a link restores any payload exactly, in letters, digits and hyphens", () => {
  fc.assert(
    fc.property(payloads, (payload) => {
      const made = makeLink(payload, BASE);
      assert.match(made.slice(BASE.length), /^#(?=dino[12])([a-z\d]{1,249}-)*[a-z\d]{1,249}$/i);
      assert.deepEqual(readLink(made), payload);
    }),
    SEEDED,
  );
});

Deno.test("a link keeps the app's path, and drops its query and fragment", () => {
  assert.equal(makeLink(STACK, `${BASE}?seed=3#workshop`), `${BASE}#${fragment}`);
});

Deno.test("the dictionary of version 1 never changes, and its first link still opens", () => {
  assert.equal(
    createHash("sha256").update(dictionary).digest("hex"),
    "42ff8707114af8df61e20b476827e7960b000bbbf20cbbc21f541b95207e5dd0",
  );
  assert.deepEqual(readLink(fixture("link-1.txt")), JSON.parse(fixture("parcel-1.json")));
});

Deno.test("zlib reads our payloads, and we read zlib's", () => {
  const [{ file, source }] = LONE.guests;
  const packed = readBytes(makeLink(LONE, "").replaceAll("-", "").slice("#dino1".length + 9))!;
  // Deno's raw zlib ignores a dictionary, so it goes in front as a stored block.
  const sizes = new Uint8Array(Uint16Array.of(dictionary.length, ~dictionary.length).buffer);
  const inflated = inflateRawSync(Uint8Array.of(0, ...sizes, ...dictionary, ...packed));
  assert.equal(inflated.toString("latin1", dictionary.length), `\xff${file}\xff${source}`);
  assert.deepEqual(readLink(forge("", file, source)), LONE);
});

Deno.test("links to plugins that the dictionary has not seen keep to their budgets", () => {
  assert.deepEqual(links().map(({ ours, budget }) => ours <= budget.atMost), [true, true, true]);
});

const MANGLED = {
  "wrapped": link.replace(/.{35}/g, "$&\r\n"),
  "wrapped in a quoted reply": link.replace(/.{60}/g, "$&\n> > "),
  "split by spaces": link.replace(/.{50}/g, "$& "),
  "followed by punctuation": `${link}!).`,
  "in brackets": `[play](<${link}>)`,
  "amid prose": `100% fun #dino2030 at dino1.example: ${link} and tell me what you think`,
  "percent-encoded twice": encodeURIComponent(encodeURIComponent(link.replaceAll("-", "–\n"))),
  "given dashes": link.replaceAll("-", "—"),
  "stripped of hyphens": link.replaceAll("-", ""),
  "given zero-width characters": link.replace(/.{7}/g, "$&\u200b\u00ad"),
  "given tracking queries": `${BASE}?fbclid=a1#${fragment}?utm_source=chat&x=1`,
  "cut down to its fragment": ` ${fragment}\n`,
  "capitalised": `D${fragment.slice(1)}`,
};
for (const [how, text] of Object.entries(MANGLED)) {
  Deno.test(`a link still opens when ${how}`, () => {
    assert.ok(hasLink(text));
    assert.deepEqual(readLink(text), STACK);
  });
}

Deno.test("a link cut anywhere is damaged, even with words after it", () => {
  for (let end = BASE.length + "#dino1".length; end < link.length; end++) {
    assert.throws(() => readLink(link.slice(0, end)), DAMAGED);
    assert.throws(() => readLink(`${link.slice(0, end)} well worth a try`), DAMAGED);
  }
});

Deno.test("a link with a character changed, lost or added is damaged", () => {
  const edits = fc.tuple(fc.nat(), fc.nat(1), fc.stringMatching(/^[a-zA-Z\d]?$/));
  fc.assert(
    fc.property(payloads, edits, (payload, [place, lost, added]) => {
      const whole = makeLink(payload, "").replaceAll("-", "");
      const at = "#dino1".length + place % (whole.length - "#dino1".length);
      const altered = whole.slice(0, at) + added + whole.slice(at + lost);
      fc.pre(!altered.startsWith(whole));
      assert.throws(() => readLink(altered), DAMAGED);
    }),
    SEEDED,
  );
});

Deno.test("other text holds no link", () => {
  for (const text of ["", `${BASE}#workshop`, "dino2 is a very good name for a sequel"]) {
    assert.equal(hasLink(text), false);
    assert.throws(() => readLink(text), { kind: "unreadable" });
  }
});

Deno.test("a link of a later version asks for an update", () => {
  const later = link.replace("#dino1", "#dino3");
  assert.throws(() => readLink(later), { kind: "too-new", message: /update the app/ });
});

Deno.test("a plugin of 100 KB fits in a link with 30 others", () => {
  const others = Array.from({ length: 30 }, (_, i) => noisy(2000, `mod-${i}.ts`));
  const payload = { guests: [noisy(100_000), ...others] };
  assert.deepEqual(readLink(makeLink(payload, BASE)), payload);
});

Deno.test("source past the limit is neither sent nor opened", () => {
  const fits = " ".repeat(MAX_PAYLOAD_BYTES - "a.ts".length - 2);
  const payload = (source: string) => ({ guests: [{ file: "a.ts", source }] });
  assert.equal(readLink(makeLink(payload(fits), BASE)).guests[0].source.length, fits.length);
  assert.throws(() => makeLink(payload(`${fits} `), BASE), { kind: "too-large" });
  assert.throws(() => readLink(forge("", "a.ts", `${fits} `)), { kind: "too-large" });
  assert.throws(() => readLink(forge(..."x".repeat(5000))), { kind: "too-large" });
});

Deno.test("a link with a true checksum and false contents is damaged", () => {
  const contents = [
    ...["../a.ts", "a/b.ts", ".env", "-rf", "<b>.ts", "a\x1b.ts", ""].map((file) => ["", file, ""]),
    ...["{", '{"seed":"1"}', '{"game":"<b>"}', '{"tuning":{"a":{"b":[]}}}'].map((json) => [json]),
    ["", "a.ts"],
    ["", "a.ts", "\xc3"],
    ["", "a.ts", "1", "a.ts", "2"],
  ];
  for (const fields of contents) assert.throws(() => readLink(forge(...fields)), DAMAGED);
});
