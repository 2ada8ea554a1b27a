import assert from "node:assert/strict";
import pong from "../../../../plugins/pong/mod.ts";
import pterodactyls from "../../../../plugins/pterodactyls/mod.ts";
import runner from "../../../../plugins/runner/mod.ts";
import parallax from "../../../../plugins/parallax/mod.ts";
import { openLocalStore } from "../../../../site/app/state/storage/local.ts";
import * as records from "../../../../site/app/state/records.ts";
import { openSettings } from "../../../../site/app/state/settings.ts";
// Devices hold this already, so it is never edited: a new version gets a sample of its own.
import VERSION_1 from "../../../fixtures/storage/version-1.json" with { type: "json" };
import { newDevice, NO_NOTICES } from "./library/device.ts";

/** A store over these items, in which any warning fails the test. */
function storeOf(items = {}) {
  newDevice();
  Object.assign(localStorage, items);
  return openLocalStore(NO_NOTICES);
}

const keyOf = ({ race, ...setup }) =>
  records.recordKey({ mode: { kind: race ? "race" : "solo" }, setup });
const add = (store, rules, summary) =>
  records.addResult(store, keyOf(rules), rules.plugins, summary);

const classic = { plugins: [runner, pterodactyls] };
const hardPong = { plugins: [pong], tuning: { pong: pong.presets.hard.tuning } };

Deno.test("version 1 of a device's storage opens whole", () => {
  const store = storeOf(VERSION_1);
  for (const [path, text] of Object.entries(VERSION_1)) {
    const [, kind, key] = path.split("/");
    const read = kind === "settings"
      ? openSettings(store).get(key)
      : records.readResults(store, key);
    assert.deepEqual(read, JSON.parse(text).value, path);
  }
  const moon = { ...classic, tuning: { runner: { gravity: 900 } } };
  const bests = [classic, moon, { ...classic, race: true }, hardPong]
    .map((rules) => records.readResults(store, keyOf(rules))[0].score);
  assert.deepEqual(bests, [1204, 88, 640, 7]);
});

Deno.test("each game, mode, rule and tuning has its own records, and looks have none", () => {
  const store = storeOf();
  const apart = [
    classic,
    { plugins: [runner] },
    { ...classic, race: true },
    { ...classic, tuning: { runner: { gravity: 300 } } },
    ...Object.values(pong.presets).map(({ tuning }) => ({
      plugins: [pong],
      tuning: { pong: tuning },
    })),
  ];
  for (const rules of apart) add(store, rules, { score: 1 });
  const dressed = {
    plugins: [...classic.plugins, parallax],
    tuning: { runner: { gravity: 1800 } },
  };
  assert.ok(add(store, dressed, { score: 2 }));
  assert.equal(records.listTables(store).length, apart.length);
});

Deno.test("Pong's records rank by points, then by streak", () => {
  const store = storeOf();
  const beaten = [[5, 9], [7, 2], [7, 4], [5, 30], [7, 4]].map(([score, longestStreak]) => {
    const outcome = pong.outcome({ ...pong.state(), tuning: { mode: "computer" }, longestStreak });
    return add(store, hardPong, { score, outcome });
  });
  assert.deepEqual(beaten, [false, true, true, false, false]);
  const ranked = records.readResults(store, keyOf(hardPong));
  assert.deepEqual(
    ranked.map(({ score, tiebreak }) => [score, tiebreak]),
    [[7, 4], [7, 4], [7, 2], [5, 30], [5, 9]],
  );
});
