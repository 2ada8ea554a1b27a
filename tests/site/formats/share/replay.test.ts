import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import * as fc from "fast-check";
import { MAX_REPLAY_TICKS } from "../../../../core/replay/mod.ts";
import {
  decodeFragment,
  encodeFragment,
  REPLAY_PREFIX,
} from "../../../../site/formats/share/fragment.ts";
import * as share from "../../../../site/formats/share/mod.ts";
import usualSetups from "../../../../site/formats/share/replay-dictionary-1.json" with {
  type: "json",
};
import { challengeLink } from "../../../bench/links.ts";
import { frozen } from "../../../core/replay/replays.ts";
import { BASE, LONE, SEEDED } from "./payloads.ts";

const { makeReplayFile, makeReplayLink, readAnyFile, readAnyLink, readReplay } = share;
const bytesOf = (text: string) => new TextEncoder().encode(text);
const runner = frozen("runner-1.json");
const link = makeReplayLink(runner, BASE);

const ticks = fc.oneof(...[50, MAX_REPLAY_TICKS].map((max) => fc.integer({ min: 1, max })));
const rising = fc.uniqueArray(ticks, { maxLength: 40 }).map((all) => all.sort((a, b) => a - b));
const coordinate = fc.integer({ min: -1_000_000, max: 1_000_000 });
const places = fc.array(fc.oneof(fc.constant([]), fc.tuple(coordinate, coordinate)));
const tracks = fc.tuple(rising, rising, rising, places).map(([jump, other, moves, places]) => ({
  actions: { jump, "två ord": other },
  pointer: moves.map((tick, at) => [tick, ...places[at] ?? []]),
}));
const sources = fc.string({
  unit: fc.constantFrom("a", "\r", "\n", "\0", "\x7f", "\x85", "🦖", '"'),
});
const replays = fc.tuple(fc.array(tracks, { maxLength: 2 }), sources).map(([inputs, source]) => (
  { ...runner, daily: "2031-04-30", guests: [{ file: "a.ts", source }], inputs }
));

Deno.test("a link and a file each restore any replay exactly", () => {
  fc.assert(
    fc.property(replays, (replay) => {
      const made = makeReplayLink(replay, BASE);
      assert.match(made.slice(BASE.length), /^#(?=dinorun1)([a-z\d]{1,249}-)*[a-z\d]{1,249}$/i);
      assert.deepEqual(readAnyLink(made), replay);
      assert.deepEqual(readAnyFile(bytesOf(makeReplayFile(replay).text)), replay);
    }),
    SEEDED,
  );
});

Deno.test("an hour of inputs, far past the coder's memory, comes back exactly", () => {
  const pointer = Array.from({ length: 20_000 }, (_, at) => [at * 11 + 1, at * at % 97, 500]);
  const replay = { ...runner, inputs: [{ actions: {}, pointer }] };
  assert.deepEqual(readAnyLink(makeReplayLink(replay, BASE)), replay);
});

Deno.test("the dictionary of version 1 never changes, and its first links still open", () => {
  const hash = createHash("sha256").update(JSON.stringify(usualSetups)).digest("hex");
  assert.equal(hash, "3ff2893a4e5bd59530452ac50db912f4d6673ac17727280a0c598bfb43fdba06");
  assert.deepEqual(frozen("runner-link-1.txt"), runner);
  assert.deepEqual(frozen("pong-link-1.txt"), frozen("pong-1.json"));
});

Deno.test("two restless minutes fit in a link of 900 characters", () => {
  const { ours, budget } = challengeLink();
  assert.ok(ours <= budget.atMost, `${ours} characters`);
});

Deno.test("a challenge survives chat apps, and is damaged if cut anywhere", () => {
  const fragment = link.split("#")[1];
  const mangled = [
    link.replace(/.{20}/g, "$&\r\n> "),
    `Beat this #dino2030 (${link.replaceAll("-", "—")}) if you can`,
    encodeURIComponent(encodeURIComponent(link)),
    `D${fragment.slice(1)}`,
  ];
  for (const text of mangled) assert.deepEqual(readAnyLink(text), runner);
  for (let end = BASE.length + "#dinorun1".length; end < link.length; end++) {
    assert.throws(() => readAnyLink(`${link.slice(0, end)} beat that`), { kind: "damaged" });
  }
});

Deno.test("any payload behind a true checksum is a replay or a plain refusal", () => {
  const packed = decodeFragment(REPLAY_PREFIX, link.split("#")[1].replaceAll("-", ""), "link");
  fc.assert(
    fc.property(fc.nat(packed.length - 1), fc.nat(255), fc.boolean(), (at, byte, cut) => {
      const altered = packed.with(at, byte).subarray(0, cut ? at : undefined);
      try {
        assert.ok(share.isReplay(readAnyLink(`#${encodeFragment(REPLAY_PREFIX, 1, altered)}`)));
      } catch (error) {
        assert.ok(error instanceof share.ShareError, error);
      }
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

Deno.test("each reader tells plugins from a replay, in a link or a file", () => {
  const plugins = share.makeLink(LONE, BASE);
  const json = bytesOf(makeReplayFile(frozen("guest-1.json")).text);
  assert.throws(() => share.readLink(link), /is a replay, not a plugin/);
  assert.throws(() => share.readPluginFile(json), /is a replay, not a plugin/);
  assert.throws(() => share.readReplayLink(plugins), /plugins, not a replay/);
  assert.deepEqual(readAnyFile(bytesOf(`Beat this: ${link}`)), runner);
  assert.deepEqual(readAnyFile(bytesOf(plugins)), LONE);
  assert.deepEqual(readAnyFile(bytesOf(share.makeFile(LONE).text)), LONE);
});

Deno.test("a file reads alike however it was saved", () => {
  const sorted = Object.fromEntries(Object.entries({ ...runner, note: "Mine" }).sort());
  const pretty = `\ufeff\r\n${JSON.stringify(sorted, null, "\t").replaceAll("\n", "\r\n")}`;
  const utf16 = new Uint8Array(Uint16Array.from(pretty, (c) => c.charCodeAt(0)).buffer);
  for (const bytes of [bytesOf(pretty), utf16]) assert.deepEqual(readAnyFile(bytes), runner);
});

Deno.test("a bad replay is refused, with its cause", () => {
  const track = (jump: number[]) => ({ inputs: [{ actions: { jump }, pointer: [] }] });
  const cases = [
    [{ version: 3, inputs: "of another shape" }, /update the app/],
    [{ version: undefined }, /not a replay/],
    [{ ticks: 1e12 }, /too long: the limit is 2592000 ticks, which is 12 hours/],
    [{ ticks: -1 }, /its "ticks"/],
    [{ score: "9000" }, /its "score"/],
    [{ daily: "today" }, /its "daily"/],
    [{ plugins: [{ name: "runner", revision: 0 }] }, /its "plugins"/],
    [{ plugins: [{ name: "mod", revision: 1, file: "mod.ts" }] }, /source of one .* is missing/],
    [track([9, 3]), /its "inputs"/],
    [track([1.5]), /its "inputs.0.actions.jump.0" is 1.5, and must be a whole number/],
  ];
  for (const [change, cause] of cases) {
    assert.throws(() => readReplay(bytesOf(JSON.stringify({ ...runner, ...change }))), cause);
  }
  assert.throws(() => readReplay(bytesOf(makeReplayFile(runner).text.slice(0, 99))), /valid JSON/);
  assert.throws(() => readAnyLink(link.replace("dinorun1", "dinorun3")), /update the app/);
});
