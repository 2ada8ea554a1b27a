/** export.json: which of the app's files go into an exported game. None is built a second time. */

import { type RuntimeIndex, SANDBOX_FILES } from "../../core/sandbox/mod.ts";
import type { ExportIndex } from "../formats/mod.ts";
import { ENGLISH, fileOfLanguage, languagesAmong } from "../languages/mod.ts";
import { BuildError, HASHED_FOLDER } from "./app.ts";
import type { Assets } from "./assets.ts";
import type { Scripts } from "./scripts.ts";

const STATIC_IMPORT = /(?:from|import)"\.\/([\w.-]+\.js)"/g;

export function buildExportIndex(
  template: string,
  style: string,
  { files, paths }: Assets,
  { lazy, exported }: Scripts,
): ExportIndex {
  const body = /<main>[^]*<\/main>/.exec(template)?.[0].replace(/\s*\n\s*/g, "\n");
  if (!body) throw new BuildError("static/index.html has no <main>.");
  const textOf = (path: string) => new TextDecoder().decode(lazy.get(path) ?? files.get(path));
  const pathOf = (name: string) => `${HASHED_FOLDER}/${name}`;
  const { beside }: RuntimeIndex = JSON.parse(textOf(paths["runtime.json"]));

  const modules = new Set([exported.entry, ...exported.lazy, ...beside.map(pathOf)]);
  for (const path of modules) {
    for (const [, name] of textOf(path).matchAll(STATIC_IMPORT)) modules.add(pathOf(name));
  }
  const tags = languagesAmong(Object.keys(paths)).filter((tag) => tag !== ENGLISH.tag);
  return {
    body,
    style,
    styleSheet: paths["play.css"],
    icon: "icon.svg",
    entry: exported.entry,
    modules: [...modules].sort(),
    sandboxFiles: Object.fromEntries([
      ...SANDBOX_FILES.map((name) => [name, paths[name]]),
      ...beside.map((name) => [name, pathOf(name)]),
    ]),
    languages: Object.fromEntries(tags.map((tag) => [tag, paths[fileOfLanguage(tag)]])),
  };
}
