/** Whether a page of the gallery costs the same at 100,000 plugins as at 10,000, and under load. */
import assert from "node:assert/strict";
import { openGallery } from "../../site/server/gallery/mod.ts";
import { builtApp } from "../built-app.ts";
import { hasPostgres, startPostgres } from "../postgres.ts";
import { scratch } from "../scratch.ts";
import { hosted } from "../site/server/hosted.ts";
import { fill, word } from "./made-up-gallery.ts";
import { type Figure, median } from "./measurement.ts";

const SIZES = [100_000, 10_000];
const SAMPLES = 41;
const CONNECTIONS = 200;
const REQUESTS_EACH = 5;

/** Each is a page of the site, given how many plugins there are. */
const PAGES: Record<string, (count: number) => string> = {
  "newest": () => "",
  "most played": () => "sort=played",
  "half way down": (count) => `after=newest-${count / 2}`,
  "most played, half way down": (count) => `sort=played&after=played-2-${count / 2}`,
  "one game": () => "game=pong",
  "a common word": () => `q=${word(1)}`,
  "one letter, most played": () => "q=k&sort=played",
  "a rare word": () => "q=quagga",
  "a rare word and a common one": () => `q=${word(1)}+quagga`,
  "a word in one game, most played": () => `q=${word(10)}&game=pong&sort=played`,
  "three words that seldom meet": () => `q=${word(40)}+${word(41)}+${word(42)}`,
};

export async function gallery(): Promise<Figure[]> {
  const figures = await measure("SQLite", () => Promise.resolve(undefined));
  if (!hasPostgres) {
    console.error("PostgreSQL was not measured: install it, or set TEST_DATABASE_URL.");
    return figures;
  }
  await using postgres = await startPostgres();
  return [...figures, ...await measure("PostgreSQL", postgres.database)];
}

/** The gallery of 10,000 stands in the "bare" column. */
async function measure(name: string, newUrl: () => Promise<string | undefined>) {
  await using held = new AsyncDisposableStack();
  const sites: string[] = [];
  for (const count of SIZES) {
    const options = { dataDir: held.use(scratch()).path, databaseUrl: await newUrl() };
    await fill(options, count);
    const opened = openGallery({ app: await builtApp(), ...options });
    held.defer(opened.close);
    await opened.ready;
    sites.push(held.use(await hosted(opened)).url);
  }
  const address = (site: number, query: (count: number) => string) =>
    `${sites[site]}gallery?${query(SIZES[site])}`;
  for (const site of sites) {
    assert.equal((await (await fetch(`${site}api/v1/plugins?q=quagga`)).json()).plugins.length, 5);
  }

  const figures: Figure[] = [];
  for (const [what, query] of Object.entries(PAGES)) {
    const samples: number[][] = [[], []];
    // The two take turns, so a noisy spell falls on both.
    for (let i = 0; i < SAMPLES * 2; i++) samples[i % 2].push(await time(address(i % 2, query)));
    const [ours, bare] = samples.map(median);
    figures.push({ what: `${name}: ${what} (ms)`, ours, bare, budget: { timesBare: 2 } });
  }

  const queries = Object.values(PAGES);
  let errors = 0;
  await Promise.all(Array.from({ length: CONNECTIONS }, async (_, visitor) => {
    for (let i = 0; i < REQUESTS_EACH; i++) {
      await time(address(0, queries[(visitor + i) % queries.length])).catch(() => errors++);
    }
  }));
  const what = `${name}: errors at ${CONNECTIONS} connections`;
  return [...figures, { what, ours: errors, budget: { atMost: 0 } }];
}

async function time(url: string): Promise<number> {
  const start = performance.now();
  const response = await fetch(url);
  await response.arrayBuffer();
  assert.equal(response.status, 200, url);
  return performance.now() - start;
}
