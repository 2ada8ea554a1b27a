import assert from "node:assert/strict";
import { makeBackup, readBackup, restoreInto } from "../../../../site/app/state/backup/mod.ts";
import {
  keepIfBest,
  keepLatest,
  readSavedReplay,
  REPLAY_ROOM,
} from "../../../../site/app/state/replays.ts";
import { failing, newDevice, openTab } from "./library/device.ts";

/** Devices and files hold these already, so they are never edited. */
const sample = (path: string) =>
  Deno.readTextFileSync(new URL(`../../../fixtures/${path}`, import.meta.url));
const STORED = JSON.parse(sample("storage/replays-1.json"));
const BACKUP = sample("backup/version-1-replays.backup.txt");
const BEST = "dino-arcade/replays/best/runner";
const REPLAY = JSON.parse(STORED[BEST]).value.replay;

const scoring = (score: number, seed = 1) => ({ ...REPLAY, score, seed });
const sized = (length: number) => ({
  ...REPLAY,
  guests: [{ file: "big.ts", source: "x".repeat(length) }],
});
const restore = (tab, text: string) => restoreInto(tab, readBackup(new TextEncoder().encode(text)));
const used = () => Object.values(localStorage).join("").length;

function newTab(stored = {}) {
  newDevice();
  Object.assign(localStorage, stored);
  return openTab();
}

Deno.test("version 1 is read from storage, goes into a backup, and comes back from one", async () => {
  assert.deepEqual(JSON.parse((await makeBackup(await newTab(STORED))).text), JSON.parse(BACKUP));
  const wiped = await newTab();
  assert.match(await restore(wiped, BACKUP), /2 replays\./);
  assert.deepEqual({ ...localStorage }, STORED);
});

Deno.test("a best gives way only to a higher score or tiebreak, in play or from a backup", async () => {
  const tab = await newTab();
  for (const [seed, [score, tiebreak]] of [[900, 1], [900, 2], [900, 2], [800, 9]].entries()) {
    keepIfBest(tab.store, "runner", scoring(score, seed), tiebreak);
    keepLatest(tab.store, "runner", scoring(score, seed));
  }
  const text = BACKUP.replace(/"at":\d+/g, '"at":1');
  await restore(tab, text);
  assert.equal(readSavedReplay(tab.store, "runner", "best").seed, 1);
  assert.equal(readSavedReplay(tab.store, "runner", "latest").seed, 3);
});

Deno.test("the total is bounded, and the classic best is the last to go", async () => {
  const tab = await newTab(STORED);
  for (let edit = 0; edit < 8; edit++) {
    keepLatest(tab.store, `mod-${edit}`, sized(300_000));
    keepIfBest(tab.store, `mod-${edit}`, sized(300_000));
    assert.ok(used() <= REPLAY_ROOM);
    assert.ok(readSavedReplay(tab.store, `mod-${edit}`, "best"));
  }
  assert.deepEqual(readSavedReplay(tab.store, "runner", "best"), REPLAY);
  assert.deepEqual(tab.said, []);

  const { text } = await makeBackup(tab);
  assert.match(await restore(tab, text.replaceAll("/mod-", "/other-")), /no room for 6 replays/);
  assert.ok(used() <= REPLAY_ROOM);
});

Deno.test("a replay that is too long, damaged or refused costs a notice, and no other", async () => {
  const damaged = STORED[BEST].replace('"seed"', '"weed"');
  const { store, said } = await newTab({ ...STORED, [BEST]: damaged });
  assert.equal(readSavedReplay(store, "runner", "best"), undefined);
  await Promise.resolve();
  keepLatest(store, "runner", sized(900_000));
  assert.equal(readSavedReplay(store, "runner", "latest").guests.length, 0);
  using _ = failing(Object.getPrototypeOf(localStorage), "setItem", "QuotaExceededError");
  keepLatest(store, "pong", REPLAY);
  assert.deepEqual(readSavedReplay(store, "pong", "latest"), REPLAY);
  assert.match(said.join("\n"), /^.*damaged.*\n.*too long.*\n.*full or blocked\.$/);
});

Deno.test("a backup with a damaged replay is refused, by place", () => {
  const bytes = new TextEncoder().encode(BACKUP.replace('"seed"', '"weed"'));
  assert.throws(
    () => readBackup(bytes),
    /replays\.best\/runner\.replay" is .*, and must be a whole replay/,
  );
});
