import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import * as esbuild from "esbuild";
import { createFrame, plainView } from "../core/frame/mod.ts";
import { startRun } from "../core/run.ts";
import { GAMES, loadPlugin, PLUGINS } from "../plugins/mod.ts";
import { ROOT, scratch } from "./scratch.ts";

const CONFIG = join(ROOT, "deno.json");
/** Left out of the graph, which would otherwise have to be fetched from JSR. */
const FRESH_HOST = "site/server/fresh.ts";
const read = (file: string) => readFileSync(join(ROOT, file), "utf8");
const sources = ["core", "plugins", "site"].flatMap((top) =>
  readdirSync(join(ROOT, top), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.tsx?$/.test(file)).map((file) => `${top}/${file.replaceAll("\\", "/")}`)
).filter((file) => file !== FRESH_HOST);

interface Edge {
  from: string;
  /** As it is written. */
  specifier: string;
  /** A path in the project, or a package's specifier. */
  to: string;
}

/** Each import, of types too, as Deno resolves it. */
async function readGraph(): Promise<Edge[]> {
  using folder = scratch();
  const root = pathToFileURL(ROOT).href;
  folder.write("all.ts", sources.map((file) => `import "${root}${file}";`).join("\n"));
  const args = ["info", "--json", "--config", CONFIG, join(folder.path, "all.ts")];
  const { stdout } = await new Deno.Command(Deno.execPath(), { args, stderr: "inherit" }).output();
  const edges: Edge[] = [];
  for (const module of JSON.parse(new TextDecoder().decode(stdout)).modules) {
    const from = module.specifier.replace(root, "");
    if (!sources.includes(from)) continue;
    for (const { specifier, code, type } of module.dependencies ?? []) {
      edges.push({
        from,
        specifier,
        to: ((code ?? type).specifier ?? specifier).replace(root, ""),
      });
    }
  }
  return edges;
}

const edges = await readGraph();

function assertImports(from: RegExp, allowed: (edge: Edge) => boolean) {
  const judged = edges.filter((edge) => from.test(edge.from));
  assert.ok(judged.length > 0);
  assert.deepEqual(judged.filter((edge) => !allowed(edge)), []);
}

Deno.test("imports run one way, from site to plugins to core", () => {
  assertImports(/^core\//, ({ to }) => !/^(plugins|site|tests)\//.test(to));
  assertImports(/^plugins\//, ({ to }) => to === "core/mod.ts" || to.startsWith("plugins/"));
  assertImports(/^site\//, ({ to }) => !to.startsWith("tests/"));
  assertImports(/^site\/(server|setup)\//, ({ to }) => !to.startsWith("site/cli/"));
});

Deno.test("only the Fresh host imports from JSR, at exact versions, and nothing imports it", () => {
  assertImports(/./, ({ to }) => !to.startsWith("jsr:") && to !== FRESH_HOST);
  for (const file of ["deno.json", "deno.lock", "package.json"]) {
    assert.doesNotMatch(read(file), /jsr[:"]|@jsr\//, file);
  }
  const specifiers = read(FRESH_HOST).match(/(?<=")jsr:[^"]+/g)!;
  for (const specifier of specifiers) assert.match(specifier, /@\d+\.\d+\.\d+(\/|$)/);
});

Deno.test("the kernel imports nothing outside itself", () => {
  assertImports(/^core\/kernel\//, ({ to }) => to.startsWith("core/kernel/"));
});

Deno.test("a plugin imports only dino, its own folder and other plugins' public modules", () => {
  assertImports(
    /^plugins\/[^/]+\//,
    ({ from, specifier, to }) =>
      /^dino(\/[a-z\d-]+(\/events)?)?$/.test(specifier) ||
      to.startsWith(`plugins/${from.split("/")[1]}/`),
  );
});

Deno.test("core names no game", () => {
  const games = new RegExp(`\\b(${Object.keys(GAMES).join("|")})\\b`, "i");
  assert.deepEqual(
    sources.filter((file) => file.startsWith("core/") && games.test(read(file))),
    [],
  );
});

Deno.test("there are no cycles of imports", () => {
  const cleared = new Set<string>();
  function visit(file: string, path: string[]) {
    assert.ok(!path.includes(file), [...path.slice(path.indexOf(file)), file].join(" → "));
    if (cleared.has(file)) return;
    for (const { from, to } of edges) if (from === file) visit(to, [...path, file]);
    cleared.add(file);
  }
  for (const file of sources) visit(file, []);
});

/** Plays each game, and each other plugin in its game. It is also run from its source text. */
async function playAll(): Promise<string> {
  const results = [];
  for (const name of Object.keys(PLUGINS)) {
    const names = new Set([name]);
    for (const each of names) {
      for (const needed of (await loadPlugin(each)).requires ?? []) names.add(needed.name);
    }
    const game = Object.keys(GAMES).find((game) => names.has(game)) ?? Object.keys(GAMES)[0];
    const plugins = await Promise.all([...new Set([...GAMES[game], ...names])].map(loadPlugin));
    const run = startRun({ seed: 7, plugins }, {
      onFault(fault) {
        throw new Error(JSON.stringify(fault));
      },
    });
    const frame = createFrame();
    for (let tick = 0; tick < 300; tick++) {
      run.step([tick % 50 < 20 ? 1 : 0]);
      run.draw(plainView(844, 390), frame);
    }
    results.push({ name, ...run.summary(), drawn: frame.length });
  }
  return JSON.stringify(results);
}

Deno.test("all that a run is made of plays the same as bare ECMAScript", async () => {
  const contents = `
    import { createFrame, plainView } from "./core/frame/frame.ts";
    import { startRun } from "./core/run.ts";
    import { GAMES, loadPlugin, PLUGINS } from "./plugins/mod.ts";
    globalThis.played = (${playAll})();`;
  const resolveDino: esbuild.Plugin = {
    name: "dino",
    setup: (build) =>
      build.onResolve({ filter: /^dino(\/|$)/ }, ({ path }) => (
        { path: resolve(ROOT, edges.find(({ specifier }) => specifier === path)!.to) }
      )),
  };
  const stdin = { contents, resolveDir: ROOT };
  const built = await esbuild.build({ stdin, bundle: true, write: false, plugins: [resolveDino] })
    .finally(esbuild.stop);
  const bare = await runInNewContext(
    `delete globalThis.console; ${built.outputFiles[0].text} played`,
  );
  assert.equal(bare, await playAll());
});
