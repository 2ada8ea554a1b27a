import assert from "node:assert/strict";
import {
  adoptReleasedSettings,
  openMixes,
  QUEST_ID,
} from "../../../../site/app/state/mixes/mod.ts";
import { openSettings } from "../../../../site/app/state/settings.ts";
import { nameOfMix } from "../../../../site/app/ui/mix-words.ts";
import { makeLink, readLink } from "../../../../site/formats/mod.ts";
import {
  createCatalogue,
  mixOfPayload,
  payloadOfSetup,
  QUEST_MIX,
  resolveMix,
  rulesKey,
} from "../../../../site/session/mod.ts";
import { guest, newDevice, openTab, sources } from "./library/device.ts";

const RUNNER = "game:runner";
const COINS = {
  game: "runner",
  mods: ["double-jump", "coins"],
  tuning: { runner: { gravity: 1400 } },
};

/** The app, as it is after a start. */
async function start() {
  const { store, library } = await openTab();
  const settings = openSettings(store);
  const mixes = openMixes(store, settings, library);
  await mixes.loadGuests();
  const ofKind = (kind) => mixes.list().filter((saved) => saved.kind === kind);
  // Reading waits for the saves before it.
  return { mixes, library, settings, ofKind, saved: () => library.readAll() };
}

const withGuests = (...guests) => ({
  game: "runner",
  mods: guests.map(({ name }) => name),
  guests,
});

Deno.test("a change to a plain mix makes one's own, and undoing it leaves none behind", async () => {
  newDevice();
  const { mixes, ofKind } = await start();
  const own = mixes.change(RUNNER, COINS);
  assert.equal(own.kind, "own");
  assert.equal(rulesKey(await resolveMix(mixes.get(RUNNER).mix)), "runner,pterodactyls");
  assert.equal(mixes.change(own.id, { game: "runner", mods: [] }).id, RUNNER);
  assert.deepEqual(ofKind("own"), []);
});

Deno.test("a mix that has a name stays, even as the plain game", async () => {
  newDevice();
  const { mixes } = await start();
  const { id } = mixes.change(RUNNER, COINS);
  mixes.rename(id, " Floaty ");
  assert.equal(mixes.change(id, { game: "runner" }).name, "Floaty");
});

Deno.test("a plain mix remembers its mode, and stays plain", async () => {
  newDevice();
  (await start()).mixes.change("game:pong", { game: "pong", mode: "hard" });
  const { mixes, ofKind } = await start();
  assert.equal(mixes.get("game:pong").mix.mode, "hard");
  assert.deepEqual(ofKind("own"), []);
});

Deno.test("Dino Quest has a mode of its own, and any other change makes a copy", async () => {
  newDevice();
  const { mixes } = await start();
  mixes.change(QUEST_ID, { ...QUEST_MIX, mode: "sprint" });
  assert.deepEqual([QUEST_ID, RUNNER].map((id) => mixes.get(id).mix.mode), ["sprint", undefined]);

  const names = {
    "Dino Quest + Shield": { mods: [...QUEST_MIX.mods, "shield"] },
    "Dino Quest remix": { tuning: { runner: { gravity: 1400 } } },
  };
  for (const [name, change] of Object.entries(names)) {
    const copy = mixes.change(QUEST_ID, { ...QUEST_MIX, ...change });
    assert.deepEqual([copy.kind, nameOfMix(copy, await resolveMix(copy.mix))], ["own", name]);
    assert.equal(mixes.change(copy.id, QUEST_MIX).id, QUEST_ID);
  }
});

Deno.test("Dino Quest goes as a short link, and arrives as itself", async () => {
  newDevice();
  const { mixes } = await start();
  const link = makeLink(payloadOfSetup(await resolveMix(QUEST_MIX)), "");
  assert.ok(link.length < 200, link);
  const saved = mixes.remember(await mixOfPayload(readLink(link), { named: [], all: [] }));
  assert.deepEqual([saved.id, nameOfMix(saved, await resolveMix(saved.mix))], [
    QUEST_ID,
    "Dino Quest",
  ]);
});

Deno.test("kept guests with the names of Dino Quest's parts play in their own mixes, and not in it", async () => {
  newDevice();
  const before = await start();
  const { id } = before.mixes.keep(withGuests(guest("terrain"), guest("quest")));
  await before.saved();
  const { mixes } = await start();
  assert.match(rulesKey(await resolveMix(mixes.get(id).mix)), /quest@\w+,terrain@/);
  assert.doesNotMatch(rulesKey(await resolveMix(mixes.get(QUEST_ID).mix)), /@/);
});

Deno.test("all of a kept mix is there after a restart, and keeping it twice adds nothing", async () => {
  newDevice();
  const sent = { ...withGuests(guest("hat"), guest("cape")), tuning: COINS.tuning, seed: 7 };
  const before = await start();
  before.mixes.keep(sent);
  before.mixes.keep(sent);
  await before.saved();

  const [{ mix }, ...others] = (await start()).ofKind("own");
  assert.deepEqual(others, []);
  assert.deepEqual(mix, { ...sent, without: [] });
});

Deno.test("a kept mix outlasts another plugin of the same name, and its own removal", async () => {
  newDevice();
  const before = await start();
  const first = before.mixes.keep(withGuests(guest("hat", "top hat")));
  const second = before.mixes.keep(withGuests(guest("hat", "bowler")));
  await before.library.remove("hat");
  for (const { mixes } of [before, await start()]) {
    assert.deepEqual(sources(mixes.get(first.id).mix.guests), ["top hat"]);
    assert.deepEqual(sources(mixes.get(second.id).mix.guests), ["bowler"]);
  }
});

Deno.test("an update replaces its mix, keeps its name, and reaches the other mixes", async () => {
  newDevice();
  const { mixes, ofKind } = await start();
  const { id } = mixes.keep(withGuests(guest("hat", "one")), { origin: "draft:a" });
  mixes.rename(id, "Mine");
  const other = mixes.keep(withGuests(guest("hat", "one"), guest("cape", "red")));
  const updated = mixes.keep(withGuests(guest("hat", "two")), {
    origin: "draft:a",
    replaces: "draft:a",
  });
  assert.deepEqual([updated.id, updated.name, ofKind("own").length], [id, "Mine", 2]);
  assert.deepEqual(sources(mixes.get(other.id).mix.guests), ["two", "red"]);
});

Deno.test("what was only played stays out of the library, and only the latest twelve stay", async () => {
  newDevice();
  const { now } = Date;
  using _clock = { [Symbol.dispose]: () => Date.now = now };
  const before = await start();
  for (let count = 1; count <= 14; count++) {
    Date.now = () => count;
    before.mixes.remember(withGuests(guest("hat", `${count}`)));
  }
  const { mixes, library, ofKind } = await start();
  assert.deepEqual(library.list(), []);
  const recent = ofKind("recent");
  assert.deepEqual([recent.length, ...sources(recent[0].mix.guests)], [12, "14"]);

  assert.equal(mixes.keep(recent[0].mix).id, recent[0].id);
  assert.deepEqual([ofKind("recent").length, sources(library.list())], [11, ["14"]]);
});

Deno.test("a removed mix can be brought back", async () => {
  newDevice();
  const { mixes } = await start();
  const kept = mixes.keep(COINS, { name: "Floaty" });
  const undo = mixes.remove(kept.id);
  assert.equal(mixes.get(kept.id), undefined);
  undo();
  assert.equal(mixes.get(kept.id).name, "Floaty");
});

Deno.test("the first release's switches and tuning become a mix with the same records", async () => {
  newDevice();
  const { mixes, library, settings, ofKind } = await start();
  await library.keep([
    { ...guest("hat"), requires: [{ name: "runner", field: {} }] },
    guest("off"),
  ]);
  settings.set({
    mods: { coins: true, hat: true, pterodactyls: false, "multi-ball": true, gone: true },
    presets: { runner: "sprint", pong: "hard" },
    tuning: { runner: { gravity: 1400, gone: 1 }, pong: { batWidth: 120 } },
  });
  const adopt = () => adoptReleasedSettings(settings, mixes, createCatalogue(library.list()));
  await adopt();
  assert.deepEqual(await adopt(), []);

  const keys = await Promise.all(ofKind("own").map(({ mix }) => resolveMix(mix).then(rulesKey)));
  assert.deepEqual(keys.map((key) => key.replace(/@\w+/, "")).sort(), [
    "pong batWidth=120 level=hard mode=computer,multi-ball",
    "runner gravity=1400 speedUpPerScore=0.14,coins,hat",
  ]);
});
