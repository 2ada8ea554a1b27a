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

/** From the top down. A folder may import those in the rows below its own. */
const LAYERS = [
  ["tests"],
  ["site/cli"],
  ["site/server"],
  ["site/build"],
  ["site/app"],
  ["site/checks", "site/gallery", "site/manual", "site/pictures", "site/components"],
  ["site/session"],
  ["site/formats"],
  ["site/languages"],
  ["plugins"],
  ["core"],
];
const APP_LAYERS = [["screens"], ["incoming", "offline", "export"], ["ui"], ["state", "sandbox"], [
  "boot",
]]
  .map((row) => row.map((folder) => `site/app/${folder}`));

const rowOf = (layers: string[][], file: string) =>
  layers.findIndex((row) => row.some((folder) => file.startsWith(`${folder}/`)));
const screenOf = (file: string) => /^site\/app\/screens\/([^/]+)\//.exec(file)?.[1];
const isOurs = (path: string) => /^(core|plugins|site|tests)\//.test(path);

function runsUp(layers: string[][], { from, to }: Edge): boolean {
  return rowOf(layers, to) >= 0 && rowOf(layers, to) < rowOf(layers, from);
}

/** The two entries of one folder, files or folders, that hold the ends of an import. */
function siblingsOf({ from, to }: Edge): string[] {
  const ends = [from.split("/"), to.split("/")];
  const depth = ends[0].findIndex((part, index) => part !== ends[1][index]);
  return ends.map((parts) => parts.slice(0, depth + 1).join("/"));
}

const ours = edges.filter(({ to }) => isOurs(to));
const betweenFolders = Map.groupBy(
  ours.map(siblingsOf).filter((pair) => !pair.some((path) => /\.\w+$/.test(path))),
  ([importer]) => importer,
);

/** Whether the folder that is imported leads back to the importer's, however far round. */
function closesFolderCycle(edge: Edge): boolean {
  const [from, to] = siblingsOf(edge);
  const reached = new Set([to]);
  for (const folder of reached) {
    for (const [, imported] of betweenFolders.get(folder) ?? []) reached.add(imported);
  }
  return reached.has(from);
}

/** Bundled apart for the sandbox, like the engine's own files. Its mod.ts is a program to run. */
const IN_SANDBOX = /\/inside\/|^core\/sandbox\/worker\//;
/** `core/mod.ts` is the plugin API and no index. A frame's layout is imported whole, as `F`. */
const OWN_INDEX = /^core\/([^/]+|frame\/frame\.ts)$/;

function skipsIndex({ from, to }: Edge): boolean {
  const folder = to.slice(0, to.lastIndexOf("/") + 1);
  if (!from.startsWith("site/") || from.startsWith(folder) || OWN_INDEX.test(to)) return false;
  return !IN_SANDBOX.test(from) && !IN_SANDBOX.test(to) && !/\/mod\.tsx?$/.test(to);
}

/** Each rule: what breaks it, and imports that would. */
const RULES = {
  "imports run down the layers": {
    breaks: (edge) => runsUp(LAYERS, edge) || rowOf(LAYERS, edge.from) < 0,
    mistakes: [
      ["core/run.ts", "plugins/mod.ts"],
      ["site/formats/mod.ts", "site/session/mod.ts"],
      ["site/session/mix.ts", "site/app/state/mod.ts"],
      ["site/server/mod.ts", "site/cli/main.ts"],
      ["site/unlisted/mod.ts", "core/mod.ts"],
    ],
  },
  "imports run down the app's layers": {
    breaks: (edge) =>
      runsUp(APP_LAYERS, edge) ||
      rowOf(APP_LAYERS, edge.from) >= 0 && /^site\/app\/[^/]+$/.test(edge.to),
    mistakes: [
      ["site/app/state/app.ts", "site/app/ui/mod.ts"],
      ["site/app/boot/mod.ts", "site/app/state/mod.ts"],
      ["site/app/incoming/open.ts", "site/app/screens/play/mod.ts"],
      ["site/app/ui/dialog.tsx", "site/app/router.ts"],
    ],
  },
  "only the router and the start import a screen from outside it": {
    breaks: ({ from, to }) =>
      screenOf(to) && screenOf(to) !== screenOf(from) && !/^site\/app\/[^/]+$/.test(from),
    mistakes: [
      ["site/app/screens/menu/mod.tsx", "site/app/screens/share/mod.tsx"],
      ["site/build/assets.ts", "site/app/screens/manual/mod.tsx"],
    ],
  },
  "no folders import each other": {
    breaks: closesFolderCycle,
    mistakes: [
      ["core/kernel/hash.ts", "core/frame/pen.ts"],
      ["site/formats/mod.ts", "site/checks/mod.ts"],
    ],
  },
  "site reaches another folder through its mod.ts": {
    breaks: skipsIndex,
    mistakes: [
      ["site/cli/sim.ts", "site/session/mix.ts"],
      ["site/app/start.ts", "site/app/state/app.ts"],
      ["site/session/mix.ts", "core/kernel/hash.ts"],
    ],
  },
};

for (const [rule, { breaks, mistakes }] of Object.entries(RULES)) {
  Deno.test(rule, () => {
    const broken = ours.filter(breaks);
    assert.deepEqual(broken.map(({ from, to }) => `${from} → ${to}`), []);
    for (const [from, to] of mistakes) {
      assert.ok(breaks({ from, to }), `The rule lets ${from} import ${to}.`);
    }
  });
}

Deno.test("the session, the formats, the checks and the pictures use neither the DOM nor Deno", () => {
  const portable = /^site\/(session|formats|checks|pictures)\//;
  assertImports(portable, ({ to }) => !/^(node:|core\/browser\/)|preact/.test(to));

  const globals = "Deno|process|window|document|navigator|location|localStorage|indexedDB";
  const use = new RegExp(`(?<![.\\w])(${globals})\\.\\w|\\bHTML\\w*Element\\b`);
  assert.match(read("site/app/boot/page.ts"), use);
  assert.match(read("site/cli/main.ts"), use);
  assert.deepEqual(sources.filter((file) => portable.test(file) && use.test(read(file))), []);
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
  assertImports(/^plugins\//, ({ to }) => to === "core/mod.ts" || to.startsWith("plugins/"));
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
