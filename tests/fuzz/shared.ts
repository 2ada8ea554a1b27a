/** What people send each other: links, plugin files and replays. */

import assert from "node:assert/strict";
import { readBase45, writeBase45 } from "../../site/formats/share/base45.ts";
import { crc32, decodeFragment, encodeFragment } from "../../site/formats/share/fragment.ts";
import * as share from "../../site/formats/share/mod.ts";
import { packFields } from "../../site/formats/share/encoding.ts";
import { frozen, verify } from "../core/replay/replays.ts";
import type { Dice } from "./dice.ts";
import { anyText, bytesOf, mutateBytes, mutateData, mutateFile, mutateText } from "./mutate.ts";
import { assertRefusal, assertSameData, attempt, fixture, type Target } from "./target.ts";

/** Enough for each plugin to start, and to meet its first input. */
const PLAYED_TICKS = 12;
const PAYLOAD = JSON.parse(fixture("share/parcel-1.json"));
const LINKS = [
  "share/link-1.txt",
  "share/link-2.txt",
  "replays/runner-link-1.txt",
  "replays/pong-link-1.txt",
  "replays/saves-link-2.txt",
]
  .map((path) => fixture(path).trim());

const refusable = <Result>(read: () => Result) => attempt("ShareError", read);

function madeUpPayload(dice: Dice) {
  const sources = dice.upTo(3, () => anyText(dice).toWellFormed());
  const guests = sources.map((source, index) => ({
    file: `p${index}.ts`,
    source,
    ...dice.oneIn(4) && { files: [{ file: "levels.ts", source: anyText(dice).toWellFormed() }] },
  }));
  return { guests, seed: dice.below(1e9), tuning: { runner: { gravity: anyText(dice) } } };
}

/** A replay that says version 1, but needs more than the first release, is sent on as version 2. */
const asSent = (shared) => share.isReplay(shared) ? share.withVersionNeeded(shared) : shared;

/** Whatever was read can be sent on, and arrives the same. */
function survivesSending(shared): true {
  const link = share.isReplay(shared)
    ? share.makeReplayLink(shared, "")
    : share.makeLink(shared, "");
  assertSameData(share.readAnyLink(link), asSent(shared));
  return true;
}

/** The checksum stops nearly all damage, so this does its damage underneath one that is right. */
function forged(dice: Dice): string {
  if (dice.oneIn(2)) {
    const { guests, ...settings } = PAYLOAD;
    const files = guests.map(({ file }) => ({ file: mutateText(dice, file), source: "" }));
    const kept = dice.oneIn(3) ? files : [];
    return encodeFragment(
      "dino",
      1,
      packFields(mutateData(dice, settings), kept, new Uint8Array(), "link"),
    );
  }
  const fragment = dice.pick(LINKS).split("#")[1].replaceAll("-", "");
  const [, prefix, version] = /^(dino(?:run)?)(\d)/.exec(fragment);
  return encodeFragment(
    prefix,
    +version,
    mutateBytes(dice, decodeFragment(prefix, fragment, "link")),
  );
}

export const link: Target = () => (dice) =>
  dice.pick([
    () => survivesSending(madeUpPayload(dice)),
    () => {
      const original = dice.pick(LINKS);
      const read = refusable(() => share.readAnyLink(mutateText(dice, original)));
      if (read) assert.deepEqual(read, share.readAnyLink(original));
      return !!read;
    },
    () => {
      const text = `#${forged(dice)}`;
      const read = refusable(() => share.readAnyLink(text));
      return !!read && survivesSending(read);
    },
  ])();

/** Damages a frame underneath its own checksum, which is then made right. */
function forgedFrame(dice: Dice, frame: string): string {
  const [start, body] = [frame.slice(0, 8), readBase45(frame.slice(8))];
  body[4 + dice.below(dice.oneIn(2) ? 8 : body.length - 4)] = dice.below(256);
  new DataView(body.buffer).setUint32(0, crc32(body.subarray(4)));
  return start + writeBase45(body);
}

export const qrFrames: Target = () => {
  const transfers = LINKS.map(share.makeQrFrames);
  const sent = LINKS.map((link) => share.readAnyLink(link));
  return (dice) => {
    const receive = share.createQrReceiver();
    const own = dice.pick(transfers);
    const texts = dice.upTo(12, () => {
      const frame = dice.pick(dice.oneIn(6) ? dice.pick(transfers) : own);
      if (dice.oneIn(4)) return forgedFrame(dice, frame);
      return dice.oneIn(4) ? mutateText(dice, frame) : frame;
    });
    return texts.some((text) => {
      const { received = 0, needed = 1, link } = refusable(() => receive(text)) ?? {};
      assert.ok(received <= needed);
      if (!link) return false;
      const read = share.readAnyLink(link);
      assert.ok(sent.some((each) => JSON.stringify(each) === JSON.stringify(read)));
      return true;
    });
  };
};

export const pluginFile: Target = () => {
  const files = ["lone-1", "stack-1", "lone-2", "stack-2"].map((name) =>
    fixture(`share/${name}.plugin.txt`)
  );
  return (dice) => {
    const text = dice.oneIn(4) ? share.makeFile(madeUpPayload(dice)).text : dice.pick(files);
    const read = refusable(() => share.readPluginFile(mutateFile(dice, text), anyText(dice)));
    if (read) assertSameData(share.readPluginFile(bytesOf(share.makeFile(read).text)), read);
    return !!read;
  };
};

export const replay: Target = () => {
  const files = ["runner", "pong", "guest", "crates"]
    .map((name) => share.makeReplayFile(frozen(`${name}-1.json`)).text);
  files.push(share.makeReplayFile(frozen("saves-2.json")).text);
  return async (dice) => {
    const read = refusable(() => share.readReplay(mutateFile(dice, dice.pick(files))));
    if (!read) return false;
    assertSameData(share.readReplay(bytesOf(share.makeReplayFile(read).text)), asSent(read));
    survivesSending(read);
    if (read.guests.length) return true;
    return await verify({ ...read, ticks: Math.min(read.ticks, PLAYED_TICKS) }).then(
      ({ fault }) => (assert.ifError(fault), true),
      (error) => (assertRefusal("ShareError", error), false),
    );
  };
};
