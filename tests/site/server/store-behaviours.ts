/** What the gallery's store must do on each database. */
import assert from "node:assert/strict";
import { join } from "node:path";
import * as fc from "fast-check";
import {
  BadCursor,
  NewerSchema,
  openStore,
  StoreUnavailable,
} from "../../../site/server/gallery/store/mod.ts";
import { openDatabase } from "../../../site/server/gallery/store/open.ts";
import { scratch } from "../../scratch.ts";

export const entry = (id: string, changes = {}) => ({
  id,
  name: "mod",
  title: "",
  description: "",
  author: "",
  game: "runner",
  publishedAt: 1_800_000_000_000,
  parcel: { guests: [{ file: "mod.ts", source: `// ${id}` }] },
  thumbnail: new Uint8Array([137, 0, 255]),
  secretHash: "hash",
  ...changes,
});

/** The ids on all of a query's pages. */
export async function found(store, query = {}): Promise<string[]> {
  const ids = [];
  let after;
  do {
    const page = await store.list({ limit: 3, ...query, after });
    assert.ok(page.entries.length > 0 || !after, "a page was promised, and is empty");
    ids.push(...page.entries.map(({ id }) => id));
    after = page.next;
  } while (after);
  return ids;
}

const times = (count: number, call) =>
  Promise.all(Array.from({ length: count }, (_, i) => call(i)));

async function loadSample(database, kind: string, names: string[]) {
  for (const name of names) {
    const sample = new URL(`../../fixtures/gallery/${name}`, import.meta.url);
    const statements = Deno.readTextFileSync(sample).split(/;\r?\n/).filter((sql) => sql.trim());
    const png = kind === "sqlite" ? "x'8950'" : "'\\x8950'";
    for (const sql of statements) await database.run(sql.replaceAll(":png", png));
  }
}

/** Each is given two stores on one new database, as two servers would have, and a way into it. */
const BEHAVIOURS = {
  async "of servers that start and add at once, one adds, and all read it whole"({ a, b }) {
    const source = "\uFEFF// \0 '\"\\ $1 🦖\r\n";
    const sent = entry("x", { parcel: { guests: [{ file: "a.ts", source }] }, remixOf: "y" });
    const added = await times(6, (i) => [a, b][i % 2].add(sent));
    assert.equal(added.filter(Boolean).length, 1);
    const { thumbnail, ...rest } = sent;
    assert.deepEqual(await b.get("x"), { ...rest, plays: 0, status: "public", newer: null });
    assert.deepEqual(await b.thumbnail("x"), thumbnail);

    await a.add(entry("odd", { title: "a\0b\ud800", thumbnail: new Uint8Array() }));
    assert.deepEqual(await a.thumbnail("odd"), new Uint8Array());
    assert.equal((await a.get("odd")).title, "a\uFFFDb\uFFFD");
    assert.equal(await a.get("\0' OR 1=1"), null);
  },

  async "an addition that fails half way leaves nothing"({ a }) {
    await assert.rejects(
      a.add(entry("x", { thumbnail: null })),
      (error) => !(error instanceof StoreUnavailable),
    );
    assert.equal(await a.get("x"), null);
    assert.equal(await a.add(entry("x")), true);
  },

  async "search finds the starts of words in any script, and no text is syntax"({ a }) {
    const titles = {
      french: "Élan d'été",
      german: "Straße",
      latin: "Łukasz Søren Đorđe Æsir Işık Þór Œuf Əli",
      greek: "ΟΔΟΣΤΡΩΜΑ",
      russian: "Прыжок",
      arabic: "دَيْناصور",
      hindi: "डायनासोर",
      japanese: "恐竜ゲーム2",
      korean: "공룡 게임",
      thai: "เกมไดโนเสาร์",
      emoji: "🦖❤️",
      long: "internationalisation",
      syntax: `100% "near" OR snake_case`,
    };
    for (const [id, title] of Object.entries(titles)) await a.add(entry(id, { title }));
    await a.add(entry("fields", { name: "big-jump", author: "Ada", description: "Leap\nhigh" }));
    const searches = {
      french: ["elan", "E\u0301TE", "ｅｌａ", " d’été "],
      german: ["STRASS", "straẞe"],
      latin: ["lukasz", "ŁUK", "soren", "dorde", "aesir", "isik", "thor", "oeuf", "eli"],
      greek: ["οδός", "ΟΔΟΣ"],
      russian: ["прыж"],
      arabic: ["دينا"],
      hindi: ["डाय"],
      japanese: ["恐", "竜ゲーム", "ｹﾞｰﾑ 2"],
      korean: ["게"],
      thai: ["ไดโน"],
      emoji: ["🦖", "❤"],
      long: ["internationalis"],
      syntax: ["100%", '"near', "OR", "snake_case", "(near:*) & !or"],
      fields: ["big-jump", "high ada ju"],
    };
    for (const [id, texts] of Object.entries(searches)) {
      for (const text of texts) assert.deepEqual(await found(a, { text }), [id], text);
    }
    const misses = [
      "lan",
      "elan ada",
      "internationaliz",
      "竜恐",
      "%",
      "_",
      "*",
      "\\",
      "\0",
      "e_an",
    ];
    for (const text of [...misses, "game:runner", "'; DROP TABLE gallery_terms; --"]) {
      assert.deepEqual(await found(a, { text }), [], text);
    }
    assert.equal((await found(a, { text: " " })).length, 14);

    const anyText = fc.string({ unit: "binary", maxLength: 40 });
    for (const [i, text] of (await fc.sample(anyText, { seed: 1, numRuns: 15 })).entries()) {
      await a.add(entry(`any${i}`, { title: `a${text}` }));
      assert.ok((await found(a, { text: `a${text}` })).includes(`any${i}`), text);
    }
  },

  async "pages of each search, game and order agree with filtering a list"({ a }) {
    const shapes = fc.record({
      words: fc.subarray(["jump", "jungle", "moon", "coin"]),
      game: fc.constantFrom("runner", "pong"),
      plays: fc.nat(2),
    });
    const model = [];
    for (const [i, shape] of (await fc.sample(shapes, { seed: 2, numRuns: 40 })).entries()) {
      await a.add(entry(`e${i}`, { game: shape.game, description: shape.words.join() }));
      await times(shape.plays, () => a.countPlay(`e${i}`));
      model.unshift({ id: `e${i}`, ...shape });
    }
    for (const text of ["", "ju", "jump mo", "none"]) {
      for (const game of [undefined, "pong", "chess"]) {
        const matches = model.filter((each) =>
          (!game || each.game === game) &&
          text.split(" ").every((start) => ["mod", ...each.words].some((w) => w.startsWith(start)))
        );
        assert.deepEqual(await found(a, { text, game }), matches.map(({ id }) => id));
        assert.deepEqual(
          await found(a, { text, game, sort: "played" }),
          matches.sort((x, y) => y.plays - x.plays).map(({ id }) => id),
        );
      }
    }

    const { next } = await a.list({ limit: 2 });
    await a.add(entry("later"));
    await a.withdraw("e38");
    assert.equal((await a.list({ limit: 2, after: next })).entries[0].id, "e37");
    for (const after of [next, "x", "played-1-", "played-1-1e99", `played-1-${"9".repeat(30)}`]) {
      await assert.rejects(a.list({ limit: 2, sort: "played", after }), BadCursor);
    }
  },

  async "only the newest public version is listed, and withdrawal is for ever"({ a, b }) {
    await a.add(entry("v1"));
    await a.add(entry("v2", { replaces: "v1" }));
    await a.add(entry("v3", { replaces: "v1" }));
    assert.deepEqual([await found(a), (await a.get("v1")).newer], [["v3"], "v3"]);

    await a.setHidden("v3", true);
    assert.deepEqual([await found(a), (await a.get("v2")).newer], [["v2"], null]);
    assert.deepEqual([await a.thumbnail("v3"), await a.countPlay("v3")], [null, false]);
    await a.setHidden("v3", false);
    assert.deepEqual(await found(a, { text: "mod" }), ["v3"]);

    await a.withdraw("v3");
    await a.setHidden("v3", false);
    assert.equal(await a.add(entry("v3")), false);
    const { status, parcel } = await a.get("v3");
    assert.deepEqual([status, parcel, await found(a)], ["withdrawn", null, ["v2"]]);
    assert.deepEqual([await a.withdraw("none"), await a.setHidden("none", true)], [false, false]);

    await times(8, (i) => [a, b][i % 2].add(entry(`race${i}`, { replaces: `v${1 + i % 3}` })));
    const [listed, ...others] = await found(a);
    assert.deepEqual([others, (await a.get("v1")).newer], [[], listed]);
    await times(10, (i) => [a, b][i % 2].countPlay(listed));
    assert.equal((await a.get(listed)).plays, 10);
  },

  async "reports come newest first, on entries that are still public"({ a }) {
    const complaint = (id, reportedAt) => ({ id, reason: "it's rude", reportedAt });
    for (const id of ["x", "y"]) await a.add(entry(id, { title: id }));
    for (const [i, id] of ["x", "x", "x", "y"].entries()) await a.report(complaint(id, i));
    await a.setHidden("y", true);
    assert.equal(await a.report(complaint("y", 9)), false);
    assert.deepEqual(await a.reports(2), [2, 1].map((i) => ({ ...complaint("x", i), title: "x" })));
  },

  async "servers share a tally, which starts again and is swept once it ends"({ a, b, database }) {
    const tallies = await times(10, (i) => [a, b][i % 2].tally("key", 1000, 5000));
    assert.equal(new Set(tallies.map(({ count }) => count)).size, 10);
    assert.deepEqual(await a.tally("key", 1000, 5999), { count: 11, resetsAt: 6000 });
    assert.deepEqual(await b.tally("key", 1000, 6000), { count: 1, resetsAt: 7000 });
    await a.tally("other", 1000, 100_000);
    const kept = await database.run("SELECT key FROM gallery_tallies");
    assert.deepEqual(kept.map(({ key }) => key), ["other"]);
  },

  async "a later release's schema is refused, with the remedy"({ a, b, database }) {
    await a.ping();
    await database.run("INSERT INTO gallery_migrations VALUES (999)");
    await assert.rejects(b.add(entry("x")), /version 999.*update the app/);
    await assert.rejects(a.ping(), NewerSchema);
    await assert.rejects(a.get("x"), NewerSchema);
  },

  async "a gallery as version 1 stored it is still read and changed"({ a, database, kind }) {
    await loadSample(database, kind, [`v1.${kind}.sql`, "v1.rows.sql"]);
    assert.deepEqual(await a.get("old"), {
      id: "old",
      name: "hop",
      title: "Été 恐竜",
      description: "",
      author: "Al",
      game: "runner",
      plays: 0,
      publishedAt: 1_800_000_000_000,
      remixOf: null,
      status: "public",
      parcel: { guests: [{ file: "hop.ts", source: "// old" }] },
      secretHash: "hash",
      newer: "new",
    });
    assert.deepEqual(await a.thumbnail("new"), new Uint8Array([0x89, 0x50]));
    assert.deepEqual(await found(a, { text: "ÉTÉ 竜", game: "runner", sort: "played" }), ["new"]);
    assert.equal((await a.reports(5))[0].reason, "Rude");
    assert.equal((await a.tally("key", 1000, 0)).count, 4);
    await a.add(entry("newest", { replaces: "old" }));
    assert.deepEqual([await found(a), await found(a, { text: "hop" })], [["newest"], []]);
  },

  async "what version 1 stored is found by plain letters, its game and its secret"(
    { a, database, kind },
  ) {
    await loadSample(database, kind, [`v1.${kind}.sql`, "v1.rows.sql"]);
    const sql = "UPDATE gallery_entries SET author = $1, title = $2, words = words || $3";
    await database.run(sql, "Łukasz", "Été 恐竜\ud83e", " łukasz");
    await database.run("INSERT INTO gallery_terms VALUES ($1, 2, 1)", "ł");
    for (const text of ["lukasz", "Łukasz", "runner hop"]) {
      assert.deepEqual(await found(a, { text }), ["new"], text);
    }
    assert.equal((await a.get("new")).title, "Été 恐竜");

    await a.add(entry("later", { ownerHash: "mine" }));
    await a.add(entry("theirs", { ownerHash: "theirs" }));
    const ids = async (hash, secretHash) =>
      (await a.owned({ hash, secretHash: () => secretHash })).map(({ id }) => id);
    assert.deepEqual(await ids("mine", "hash"), ["later", "new", "old"]);
    assert.deepEqual(await ids("nobody's", "other"), []);

    for (const id of ["old", "new"]) await a.withdraw(id);
    assert.deepEqual([...await database.run("SELECT term FROM gallery_terms WHERE seq <= 2")], []);
  },

  async "a gallery as version 2 stored it is still read and changed"({ a, database, kind }) {
    await loadSample(database, kind, [`v2.${kind}.sql`, "v2.rows.sql"]);
    assert.deepEqual(await found(a, { text: "Łu pong" }), ["bat"]);
    assert.deepEqual(await a.owned({ hash: "owner", secretHash: () => "hash" }), [
      { id: "bat", name: "bat", family: "bat", status: "public", publishedAt: 1_800_000_000_000 },
    ]);
    await a.add(entry("newer", { replaces: "bat" }));
    assert.deepEqual([await found(a), await found(a, { text: "pong" })], [["newer"], []]);
    await a.add(entry("quiet", { unlisted: true }));
    assert.deepEqual([await found(a), (await a.get("quiet")).unlisted], [["newer"], true]);
  },

  async "an unlisted entry, as version 3 stored it, never joins a list"({ a, database, kind }) {
    await loadSample(database, kind, [`v3.${kind}.sql`, "v3.rows.sql"]);
    const terms = async () => [...await database.run("SELECT term FROM gallery_terms")];
    assert.ok(await a.countPlay("bat"));
    assert.ok(await a.report({ id: "bat", reason: "Rude", reportedAt: 1 }));
    for (const hidden of [true, false]) await a.setHidden("bat", hidden);
    await a.add(entry("listed", { replaces: "bat" }));
    assert.deepEqual(await found(a), ["listed"]);
    await a.withdraw("listed");
    assert.deepEqual([await found(a), await terms()], [[], []]);

    const { status, unlisted, plays } = await a.get("bat");
    assert.deepEqual([status, unlisted, plays], ["public", true, 1]);
    assert.equal((await a.reports(5))[0].id, "bat");
    assert.equal((await a.owned({ hash: "owner", secretHash: () => "" }))[0].unlisted, true);
  },
};

export async function runSuite(t: Deno.TestContext, kind: string, newUrl?: () => Promise<string>) {
  for (const [name, behaviour] of Object.entries(BEHAVIOURS)) {
    await t.step(name, async () => {
      using folder = scratch();
      const options = { dataDir: join(folder.path, "new folder"), databaseUrl: await newUrl?.() };
      const ways = {
        a: openStore(options),
        b: openStore(options),
        database: openDatabase(options),
      };
      try {
        await behaviour({ ...ways, kind });
      } finally {
        for (const way of Object.values(ways)) await way.close();
      }
    });
  }
}
