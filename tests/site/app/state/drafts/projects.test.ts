import assert from "node:assert/strict";
import { isNameTaken } from "../../../../../site/app/screens/create/actions.ts";
import { changesSince } from "../../../../../site/app/screens/create/diff.ts";
import { makeBackup, readBackup, restoreInto } from "../../../../../site/app/state/backup/mod.ts";
import {
  filesOfDraft,
  titleOfDraft,
  withFileRenamed,
  withName,
  withoutFile,
} from "../../../../../site/app/state/drafts/mod.ts";
import { findDraftOf, noteCopies, withoutCopies } from "../../../../../site/app/state/mod.ts";
import UNSAVED from "../../../../fixtures/drafts/unsaved-edit-2.json" with { type: "json" };
import { failing, guest, newDevice, openTab } from "../library/device.ts";

const plugin = (name: string, title = name, top = "") =>
  `${top}export default definePlugin({ name: "${name}", title: "${title}" });\n`;
const QUEST = plugin("quest", "The Quest!", 'import { LEVELS } from "./levels.ts";\n');
const FILES = [
  { file: "levels.ts", source: 'import "./art"; export const LEVELS = 1;' },
  { file: "art.ts", source: 'import type quest from "./quest.ts";' },
];
const texts = (draft) => Object.fromEntries(filesOfDraft(draft).map((it) => [it.file, it.source]));
const versionOf = async (tab) => JSON.parse((await makeBackup(tab)).text).version;

async function tab() {
  const opened = await openTab();
  await opened.drafts.refresh();
  return opened;
}

/** Two tabs on one project. Neither hears of the other until it refreshes. */
async function twoTabs() {
  newDevice();
  const one = await tab();
  const { id } = one.drafts.create(QUEST, { files: FILES });
  await one.drafts.refresh();
  const two = await tab();
  /** Waits for a tab's edits to reach the database. */
  const saved = ({ drafts }) => drafts.history(id);
  const stored = async () => (await tab()).drafts.get(id);
  return { one, two, id, saved, stored };
}

Deno.test("imports follow a renamed file, and a deleted one comes back from history", async () => {
  const { one: { drafts }, id } = await twoTabs();
  const renamed = drafts.rearrange(id, withFileRenamed(drafts.get(id), "art.ts", "sprites.ts"));
  assert.match(texts(renamed)["levels.ts"], /^import "\.\/sprites";/);
  assert.equal(drafts.rearrange(id, withoutFile(renamed, "levels.ts")).files.length, 1);
  const [last, first] = await drafts.history(id);
  assert.deepEqual(drafts.restore(id, last).files, renamed.files);
  assert.deepEqual(drafts.restore(id, first).files, FILES);
  await drafts.refresh();
});

Deno.test("imports of the main file follow its name, and capture no other's on the way", async () => {
  const { one: { drafts }, id } = await twoTabs();
  drafts.create(plugin("hop"));
  drafts.save(id, 'import "./coins.ts"; import "./quest.ts";', "art.ts");
  const names = ["coin", "coins", "ho", "hop", "hops"]
    .map((name) => drafts.save(id, withName(QUEST, name)).name);
  assert.deepEqual(names, ["coin", "coin", "ho", "ho", "hops"]);
  assert.equal(texts(drafts.get(id))["art.ts"], 'import "./coins.ts"; import "./hops.ts";');
  const remix = drafts.create(QUEST, { remixOf: { name: "quest" }, files: FILES });
  assert.match(texts(remix)["art.ts"], /"\.\/quest-remix\.ts"/);
  await drafts.refresh();
});

Deno.test("another project's import follows a rename", async () => {
  const { one: { drafts }, id } = await twoTabs();
  const other = drafts.create(plugin("extra", "Extra", 'import quest from "./quest.ts";'));
  drafts.rename(id, withName(QUEST, "saga"));
  assert.match(drafts.get(other.id).source, /"\.\/saga\.ts"/);
  await drafts.refresh();
});

Deno.test("Duplicate keeps the title, with a number", async () => {
  const { one: { drafts } } = await twoTabs();
  const second = drafts.create(QUEST);
  const titles = [second, drafts.create(second.source)].map(titleOfDraft);
  assert.deepEqual(titles, ["The Quest! 2", "The Quest! 3"]);
  await drafts.refresh();
});

Deno.test("no rename, restore or Bring back makes two projects of one name", async () => {
  const { one: { drafts }, id } = await twoTabs();
  drafts.setDeleted(id, true);
  assert.equal(drafts.setDeleted(id, false).name, "quest");
  drafts.setDeleted(id, true);
  drafts.create(plugin("quest"));
  const back = drafts.setDeleted(id, false);
  assert.deepEqual([back.name, titleOfDraft(back)], ["quest-2", "The Quest! 2"]);
  assert.throws(() => drafts.rename(id, QUEST), /Another project is called "quest"/);
  const restored = drafts.restore(id, { source: QUEST, files: FILES });
  assert.deepEqual(texts(restored), texts(back));
  await drafts.refresh();
});

Deno.test("a project may take back its own name, which its played copy still has", async () => {
  const { one: { drafts }, id } = await twoTabs();
  drafts.create(plugin("other"));
  const draft = drafts.rename(id, withName(QUEST, "saga"));
  const history = await drafts.history(id);
  const taken = ["quest", "saga", "other", "coins", "runner", "new"]
    .filter((name) => isNameTaken(name, draft, history, drafts.list(), ["quest", "saga", "coins"]));
  assert.deepEqual(taken, ["other", "coins", "runner"]);
});

Deno.test("a played copy is hidden while its project is there, and a stranger's is not", async () => {
  const { one: { drafts, store }, id } = await twoTabs();
  noteCopies(store, drafts.get(id), [guest("quest"), guest("boss")]);
  noteCopies(store, drafts.get(id), [guest("saga")]);
  const kept = [guest("quest"), guest("saga"), guest("boss", "someone else's")];
  assert.deepEqual(withoutCopies(store, kept, drafts.list()), [kept[2]]);
  assert.deepEqual(withoutCopies(store, kept, []), kept);
});

Deno.test("a played copy leads back to its project, and a stranger's of the same name does not", async () => {
  const { one: { drafts, store }, id } = await twoTabs();
  noteCopies(store, drafts.get(id), [guest("quest")]);
  assert.equal(findDraftOf(store, [guest("quest"), guest("hat")]), id);
  assert.equal(findDraftOf(store, [guest("quest", "someone else's")]), undefined);
});

Deno.test("two tabs that edit different files keep both, with no warning", async () => {
  const { one, two, id, saved, stored } = await twoTabs();
  one.drafts.save(id, "// one", "art.ts");
  await saved(one);
  for (const text of ["// t", "// two"]) {
    two.drafts.save(id, text, "levels.ts");
    await saved(two);
  }
  const both = { "quest.ts": QUEST, "levels.ts": "// two", "art.ts": "// one" };
  assert.deepEqual([texts(await stored()), texts(two.drafts.get(id)), two.said], [both, both, []]);
});

Deno.test("a tab that is behind undoes no rename, of the project or of a file", async () => {
  const { one, two, id, saved, stored } = await twoTabs();
  one.drafts.rearrange(id, withFileRenamed(one.drafts.get(id), "art.ts", "sprites.ts"));
  one.drafts.rename(id, withName(QUEST, "saga", "Saga"));
  await saved(one);
  const { now } = Date;
  Date.now = () => now() + 1000;
  two.drafts.save(id, `${QUEST}// typed`);
  Date.now = now;
  await saved(two);
  const draft = await stored();
  assert.deepEqual(Object.keys(texts(draft)), ["saga.ts", "levels.ts", "sprites.ts"]);
  assert.equal(draft.source, `${withName(QUEST, "saga", "Saga")}// typed`);
});

for (const first of ["delete", "edit"]) {
  Deno.test(`a delete and another tab's edit both hold, with the ${first} first`, async () => {
    const { one, two, id, saved, stored } = await twoTabs();
    const steps = [
      () => (one.drafts.setDeleted(id, true), saved(one)),
      () => (two.drafts.save(id, "// typed", "art.ts"), saved(two)),
    ];
    for (const step of first === "delete" ? steps : steps.reverse()) await step();
    const draft = await stored();
    assert.deepEqual([draft.deleted, texts(draft)["art.ts"]], [true, "// typed"]);
  });
}

Deno.test("each file's edit outlasts a tab whose database took nothing", async () => {
  const { one, id, saved, stored } = await twoTabs();
  {
    using _ = failing(IDBObjectStore.prototype, "put", "QuotaExceededError");
    one.drafts.save(id, "// drawn", "art.ts");
    one.drafts.save(id, "// new", "songs.ts");
    await saved(one);
  }
  assert.equal(JSON.parse(Object.values(localStorage)[0]).version, 2);
  assert.deepEqual((await stored()).files.map(({ source }) => source).slice(1), [
    "// drawn",
    "// new",
  ]);
});

Deno.test("version 2 of an unsaved edit loads", async () => {
  newDevice();
  for (const [key, value] of Object.entries(UNSAVED)) {
    localStorage.setItem(key, JSON.stringify(value));
  }
  const { drafts } = await tab();
  assert.deepEqual(texts(drafts.latest()), { "quest.ts": "main", "levels.ts": "second" });
  assert.deepEqual((await drafts.history("a1"))[0].files, [{ file: "levels.ts", source: "first" }]);
});

Deno.test("a backup takes the oldest version that holds its projects", async () => {
  newDevice();
  const opened = await tab();
  const { id } = opened.drafts.create("a");
  opened.drafts.save(id, "ab");
  assert.equal(await versionOf(opened), 1);
  opened.drafts.save(id, "// data", "levels.ts");
  assert.equal(await versionOf(opened), 2);
  opened.drafts.save(id, plugin("boss"), "boss.ts");
  assert.equal(await versionOf(opened), 3);
  opened.drafts.rearrange(id, { source: "ab" });
  assert.equal(await versionOf(opened), 3);
});

Deno.test("version 3 of a backup restores each file, and each file's history", async () => {
  const sample = Deno.readFileSync(
    new URL("../../../../fixtures/backup/version-3.backup.txt", import.meta.url),
  );
  newDevice();
  const opened = await tab();
  assert.equal(await restoreInto(opened, readBackup(sample)), "Restored 1 project.");
  const draft = opened.drafts.latest();
  assert.deepEqual(Object.keys(texts(draft)), ["quest.ts", "levels.ts", "boss.ts"]);
  const [version] = await opened.drafts.history(draft.id);
  assert.equal(version.files[0].source, "export const LEVELS = 1;\n");
  const { drafts } = JSON.parse((await makeBackup(opened)).text);
  assert.deepEqual(drafts, JSON.parse(new TextDecoder().decode(sample)).drafts);
});

Deno.test("a version from before history held files keeps the files that it imports", async () => {
  const { one, id } = await twoTabs();
  const history = [{ source: `${QUEST}// old`, at: 1, reason: "start" }, {
    source: "alone",
    at: 2,
    reason: "rest",
  }];
  const drafts = [{ draft: one.drafts.get(id), history }];
  await restoreInto(one, { plugins: { kept: [], earlier: [] }, drafts, values: new Map() });
  assert.deepEqual((await one.drafts.history(id)).map(({ files }) => files), [undefined, FILES]);
});

Deno.test("a diff has the changed lines of each file, with their numbers and neighbours", () => {
  const lines = (...texts) => `${texts.join("\n")}\n`;
  const same = { file: "same.ts", source: "x" };
  const version = {
    source: lines(..."abcdefghij"),
    files: [same, { file: "gone.ts", source: "g" }],
  };
  const draft = { name: "quest", source: lines(..."aBcdefghijk"), files: [same] };
  const shown = changesSince(version, draft).map(({ file, lines }) =>
    [file, ...lines.map(({ kind, number, text }) => `${kind} ${number}${text}`)].join(", ")
  );
  assert.deepEqual(shown, [
    "quest.ts, same 1a, removed 2b, added 2B, same 3c, same 4d, gap 0, same 9i, same 10j, added 11k",
    "gone.ts, removed 1g",
  ]);
});
