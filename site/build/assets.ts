/** What code asks for by name, through `assetUrl`: styles, pictures, workers and data. */

import { basename, extname, join } from "node:path";
import type { Loader } from "esbuild";
import { buildApiFiles } from "./api/mod.ts";
import { type App, BuildError, type Bytes, HASHED_FOLDER } from "./app.ts";
import { bundle } from "./bundler.ts";
import { buildRuntime } from "./runtime.ts";
import { filesUnder } from "./folder.ts";
import { buildLanguages } from "./languages.ts";
import { buildManuals } from "./manual/mod.ts";
import { assetPath } from "./naming.ts";
import { buildPictures } from "./pictures.ts";
import { buildSandboxFiles } from "./sandbox.ts";
import { readRemixableSources, readSources } from "./sources.ts";
import { buildTypeChecker } from "./type-checker.ts";

/** The parts of static/ that go into the page or another file, or keep their names. Dotfiles are not published. */
const NOT_ASSETS =
  /^(index\.html|(game|theme|ui)\.css|icon\.svg|manifest\.webmanifest)$|^(screens|screenshots)\/|(^|\/)\./;

/** Makes assets that have no one source file, by name. */
type Generator = (root: string) => Generated | Promise<Generated>;
type Generated = Iterable<readonly [name: string, content: Bytes | string]>;

const GENERATORS: readonly Generator[] = [
  buildFromApi,
  buildPictures,
  buildLanguages,
  (root) => [["examples.json", JSON.stringify(readRemixableSources(root))]],
  (root) => [["templates.json", JSON.stringify(readSources(root, ["templates"]))]],
];

export interface Assets {
  readonly files: App;
  /** Each file's hashed path, by its source's file name. */
  readonly paths: Readonly<Record<string, string>>;
  /** The hashed path of each built-in plugin, by its source's path. */
  readonly plugins: ReadonlyMap<string, string>;
}

export async function buildAssets(root: string): Promise<Assets> {
  const statics = filesUnder(join(root, "static"))
    .filter((path) => !NOT_ASSETS.test(path));
  const workers = filesUnder(join(root, "site/app")).filter((path) => path.endsWith(".worker.ts"));
  const sources = [
    ...statics.map((path) => `static/${path}`),
    ...workers.map((path) => `site/app/${path}`),
  ];

  const copied = statics.map(extname).filter((extension) => extension !== ".css");
  const loader = Object.fromEntries(copied.map((type): [string, Loader] => [type, "copy"]));
  const names = `${HASHED_FOLDER}/[name]-[hash]`;

  const paths: Record<string, string> = {};
  const built = await Promise.all(
    sources.map((source) =>
      bundle(root, { entryPoints: [source], entryNames: names, assetNames: names, loader })
    ),
  );
  for (const [index, source] of sources.entries()) {
    const name = basename(source);
    if (Object.hasOwn(paths, name)) throw new BuildError(`Two assets are called ${name}.`);
    // esbuild reports no entry point for a file that it merely copies.
    const { entries, files: [[onlyFile]] } = built[index];
    paths[name] = entries.get(source) ?? onlyFile;
  }

  const files = new Map(built.flatMap(({ files }) => [...files]));
  const runtime = await buildRuntime(root);
  for (const [name, bytes] of runtime.files) files.set(`${HASHED_FOLDER}/${name}`, bytes);
  const plugins = new Map(
    [...runtime.plugins].map(([source, name]) => [source, `${HASHED_FOLDER}/${name}`]),
  );

  const generated = await Promise.all([
    buildSandboxFiles(root, runtime),
    ...GENERATORS.map((generate) => generate(root)),
  ]);
  for (const [name, content] of generated.flatMap((assets) => [...assets])) {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    paths[name] = assetPath(name, bytes);
    files.set(paths[name], bytes);
  }
  return { files, paths, plugins };
}

/** The manual and the type checker, which share one slow reading of the API. */
async function buildFromApi(root: string): Promise<Generated> {
  const api = new Map(await buildApiFiles(root));
  const generated = new Map([["reference", api.get("reference.md")!]]);
  const { whole, offline } = buildManuals(join(root, "site/docs"), generated);
  return [
    ["manual.json", JSON.stringify(offline)],
    // For the server's /docs.
    ["docs.json", JSON.stringify(whole)],
    ...await buildTypeChecker(root, JSON.parse(api.get("api.json")!)),
  ];
}
