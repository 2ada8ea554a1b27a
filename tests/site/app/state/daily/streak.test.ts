import assert from "node:assert/strict";
import { makeBackup, readBackup, restoreInto } from "../../../../../site/app/state/backup/mod.ts";
import { addDay, dayAt, readDays, seedOf, streakAt } from "../../../../../site/app/state/daily.ts";
// Devices hold this already, so it is never edited: a new version gets a sample of its own.
import VERSION_1 from "../../../../fixtures/storage/daily-1.json" with { type: "json" };
import { newDevice, openTab } from "../library/device.ts";

const at = Date.parse;

function deviceWith(items = {}) {
  newDevice();
  Object.assign(localStorage, items);
  return openTab();
}

Deno.test("the course changes at midnight UTC, wherever the player is", () => {
  assert.equal(seedOf(dayAt(at("2028-03-01T12:59:59+13:00"))), 20280229);
  assert.equal(seedOf(dayAt(at("2028-02-29T16:00:00-08:00"))), 20280301);
});

Deno.test("a streak from version 1 stands until a whole day has been missed", async () => {
  const days = readDays((await deviceWith(VERSION_1)).store);
  assert.equal(streakAt(days, at("2028-03-01T00:00:00Z")), 3);
  assert.equal(streakAt(days, at("2028-03-02T23:59:59Z")), 3);
  assert.equal(streakAt(days, at("2028-03-03T00:00:00Z")), 0);
  assert.equal(streakAt(days, at("2028-02-27T12:00:00Z")), 1);
});

Deno.test("a run across midnight counts for its course's day, and an old course for none", async () => {
  const { store } = await deviceWith(VERSION_1);
  assert.equal(addDay(store, "2028-03-02", 50, at("2028-03-03T00:04:00Z")), true);
  assert.equal(addDay(store, "2028-03-02", 20, at("2028-03-03T00:05:00Z")), true);
  assert.equal(addDay(store, "2028-02-27", 99, at("2028-03-03T00:06:00Z")), false);
  assert.equal(addDay(store, "2028-03-02", 99, at("2028-03-03T09:00:00Z")), false);
  assert.equal(readDays(store)["2028-03-02"], 50);
  assert.equal(streakAt(readDays(store), at("2028-03-03T09:00:00Z")), 4);
});

Deno.test("a backup's days join the device's, and can close a gap in a streak", async () => {
  const { text } = await makeBackup(await deviceWith(VERSION_1));
  const tab = await deviceWith();
  addDay(tab.store, "2028-02-27", 7, at("2028-02-27T10:00:00Z"));
  addDay(tab.store, "2028-02-28", 500, at("2028-02-28T10:00:00Z"));
  const report = await restoreInto(tab, readBackup(new TextEncoder().encode(text)));
  assert.match(report, /4 daily results/);
  assert.equal(readDays(tab.store)["2028-02-28"], 500);
  assert.equal(streakAt(readDays(tab.store), at("2028-03-01T10:00:00Z")), 5);
});
