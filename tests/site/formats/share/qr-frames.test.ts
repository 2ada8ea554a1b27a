import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import * as fc from "fast-check";
import { encode } from "uqr";
import { readBase45, writeBase45 } from "../../../../site/formats/share/base45.ts";
import { crc32, encodeFragment } from "../../../../site/formats/share/fragment.ts";
import {
  createQrReceiver,
  isQrFrame,
  makeLink,
  makeQrFrames,
  readAnyLink,
} from "../../../../site/formats/share/mod.ts";
import { fixture } from "../../../fuzz/target.ts";

const noise = (bytes: number, seed = "") =>
  createHash("shake256", { outputLength: bytes }).update(seed).digest();
/** A link whose packed bytes are this many. */
const linkOf = (bytes: number, seed = "") => `#${encodeFragment("dino", 2, noise(bytes, seed))}`;

/** The link, and how many of the frames it took. */
function receiveAll(frames: string[], receive = createQrReceiver()) {
  for (const [index, frame] of frames.entries()) {
    const link = receive(frame)?.link;
    if (link) return { link, taken: index + 1 };
  }
}

Deno.test("base 45 is that of RFC 9285", () => {
  assert.equal(writeBase45(new TextEncoder().encode("AB")), "BB8");
  assert.deepEqual(["GGW", "bb8", "BB"].map(readBase45), [undefined, undefined, undefined]);
});

Deno.test("the frozen frames of version 1 still open, and the mixed ones make up for a gap", () => {
  const frames = JSON.parse(fixture("share/qr-frames-1.json"));
  const sent = readAnyLink(fixture("share/link-1.txt"));
  for (const caught of [frames, frames.slice(1), frames.toReversed()]) {
    assert.deepEqual(readAnyLink(receiveAll(caught).link), sent);
  }
  assert.deepEqual(makeQrFrames(fixture("share/link-1.txt").trim()), frames);
});

Deno.test("a link of any size arrives, in any order and with repeats", () => {
  const sizes = fc.oneof(fc.integer({ min: 1, max: 4000 }), fc.constantFrom(334, 335, 30_000));
  const property = fc.property(sizes, fc.gen(), (bytes, generate) => {
    const link = linkOf(bytes);
    const twice = [...makeQrFrames(link), ...makeQrFrames(link)];
    const caught = generate(fc.shuffledSubarray, twice, { minLength: twice.length });
    assert.equal(receiveAll(caught).link, link);
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

Deno.test("a challenge, and 30 KB of source that hardly compresses, both arrive", () => {
  const guests = [{ file: "a.ts", source: noise(23_040).toString("base64") }];
  for (
    const link of [
      fixture("replays/pong-link-1.txt").trim(),
      makeLink({ guests }, "https://a.example/a-b/"),
    ]
  ) {
    assert.deepEqual(readAnyLink(receiveAll(makeQrFrames(link)).link), readAnyLink(link));
  }
});

Deno.test("a camera that misses each third frame needs hardly more frames than one that misses none", () => {
  const frames = makeQrFrames(linkOf(30_000));
  for (const start of [0, 50, 90, 170]) {
    const shown = [...frames.slice(start), ...frames.slice(0, start)];
    const { taken } = receiveAll(shown.filter((_, index) => index % 3));
    assert.ok(taken <= frames.length / 2 + 8, `${taken} frames from ${start}`);
  }
});

Deno.test("no frame is wider than 65 modules, and past 30 KB the refusal names the limit", () => {
  const [fullest] = makeQrFrames(linkOf(336 * 89 - 2));
  assert.equal(encode(fullest, { ecc: "L", border: 0 }).size, 65);
  assert.throws(() => makeQrFrames(linkOf(30_001)), /At 31 KB.*the limit is 30 KB/);
});

Deno.test("another transfer's frames, and misread ones, cost no progress", () => {
  const [ours, theirs] = ["a", "b"].map((seed) => makeQrFrames(linkOf(1000, seed)));
  const receive = createQrReceiver();
  assert.deepEqual([ours[0], ours[0], theirs[1], ours[1]].map((frame) => receive(frame).received), [
    1,
    1,
    1,
    2,
  ]);
  for (const misread of [ours[2].slice(0, -3), `${ours[2].slice(0, -3)}000`, "DINOQR1:"]) {
    assert.equal(receive(misread), undefined);
  }
  assert.deepEqual(receive(ours[2]), { received: 3, needed: 3, link: linkOf(1000, "a") });
});

Deno.test("a wrong block fails the whole's checksum, and the transfer then starts afresh", () => {
  const frames = makeQrFrames(linkOf(1000));
  const bytes = readBase45(frames[0].slice(8));
  bytes[20] ^= 1;
  new DataView(bytes.buffer).setUint32(0, crc32(bytes.subarray(4)));
  const receive = createQrReceiver();
  assert.throws(() => receiveAll([`DINOQR1:${writeBase45(bytes)}`, ...frames], receive), /damaged/);
  assert.equal(receiveAll(frames, receive).link, linkOf(1000));
});

Deno.test("a later version's frame says to update the app", () => {
  assert.ok(isQrFrame("DINOQR2:anything"));
  assert.throws(() => createQrReceiver()("DINOQR2:anything"), /update the app/);
});
