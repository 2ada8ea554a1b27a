import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { makeReplay } from "../../../../core/replay/mod.ts";
import * as formats from "../../../../site/formats/mod.ts";
import { defaults, frozen, pathOf } from "../../../core/replay/replays.ts";

const asFile = (replay) =>
  formats.readReplay(new TextEncoder().encode(formats.makeReplayFile(replay).text));
const asLink = (replay) => formats.readReplayLink(formats.makeReplayLink(replay, ""));

Deno.test("a replay that needs nothing new is written as it was in the first release", () => {
  const replay = frozen("guest-1.json");
  // The sample has been laid out by the formatter.
  const compact = (json: string) => JSON.stringify(JSON.parse(json));
  const sample = readFileSync(pathOf("guest-1.json"), "utf8");
  assert.equal(compact(formats.makeReplayFile(replay).text), compact(sample));
  const link = readFileSync(pathOf("runner-link-1.txt"), "utf8").trim();
  assert.equal(formats.makeReplayLink(frozen("runner-link-1.txt"), link), link);
});

Deno.test("a replay carries only the saves of its rules, and is version 2 only with one", async () => {
  const save = () => ({});
  const mods = [{ name: "shop", save }, { name: "badges", save, cosmetic: true }];
  const plugins = [...await defaults("runner"), ...mods];
  const replayWith = (saves) =>
    makeReplay({
      setup: { plugins, seed: 1, saves },
      recording: [],
      summary: { tick: 1, score: 0 },
    });
  const others = { runner: { a: 1 }, badges: { a: 1 }, absent: { a: 1 } };
  assert.deepEqual(replayWith(others), replayWith(undefined));
  assert.equal(replayWith(others).version, 1);
  const { version, saves } = replayWith({ ...others, shop: { a: 2 } });
  assert.deepEqual([version, saves], [2, { shop: { a: 2 } }]);
});

Deno.test("a guest that needs this release makes its replay version 2, as a file and a link", () => {
  const { saves: _, ...replay } = { ...frozen("saves-2.json"), version: 1 };
  const [guest] = frozen("guest-1.json").guests;
  const files = [{ file: "levels.ts", source: "export default [];" }];
  const withData = { ...frozen("guest-1.json") };
  withData.guests = withData.guests.with(0, { ...guest, files });
  for (const each of [replay, withData]) {
    for (const send of [asFile, asLink]) assert.deepEqual(send(each), { ...each, version: 2 });
  }
});

Deno.test("saves travel whole, are checked, and mean nothing in version 1", () => {
  const replay = frozen("saves-2.json");
  assert.deepEqual([asFile(replay), asLink(replay)], [replay, frozen("saves-link-2.txt")]);
  for (const saves of [[], { regular: 3 }, { regular: { a: "x".repeat(70_000) } }]) {
    assert.throws(() => formats.checkReplay({ ...replay, saves }), /"saves" are not objects/);
  }
  assert.equal(formats.checkReplay({ ...replay, version: 1 }).saves, undefined);
});
