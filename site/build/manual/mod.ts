/**
 * The manual, parsed once here so that neither the app nor the site needs a Markdown parser.
 * @module
 */

import { existsSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { CONTENTS, type Manual } from "../../manual/mod.ts";
import { BuildError } from "../app.ts";
import { filesUnder } from "../folder.ts";
import { parsePage } from "./parse.ts";

/** The last sections of the contents. The pages that they list are left out of the app. */
const SERVED_ONLY = /^## For a computer or a server\n[^]*/m;

/** Each page's Markdown, by name. */
type Sources = ReadonlyMap<string, string>;

/** Reads each page in a folder, and adds some that are generated. */
export function buildManuals(
  folder: string,
  generated: Sources,
): { whole: Manual; offline: Manual } {
  const sources = new Map(generated);
  for (const path of filesUnder(folder)) {
    const name = /^([^/]+)\.md$/.exec(path)?.[1];
    if (name) sources.set(name, readFileSync(join(folder, path), "utf8"));
  }
  return { whole: parseAll(folder, sources), offline: parseAll(folder, forPlayers(sources)) };
}

function forPlayers(sources: Sources): Sources {
  const contents = sources.get(CONTENTS) ?? "";
  const section = SERVED_ONLY.exec(contents)?.[0] ?? "";
  const kept = [...sources].filter(([name]) => !section.includes(`](${name}.md)`));
  return new Map(kept).set(CONTENTS, contents.replace(section, ""));
}

function parseAll(folder: string, sources: Sources): Manual {
  const urlOf = (picture: string) => inlinePicture(folder, picture);
  const hasPage = (name: string) => sources.has(name);
  const pages = [...sources].map(([name, text]) => [name, parsePage(name, text, urlOf, hasPage)]);
  return Object.fromEntries(pages);
}

/** A picture goes inside its page, which then shows it at any address, and offline. */
function inlinePicture(folder: string, file: string): string {
  const path = join(folder, file);
  if (!/\.(svg|png)$/.test(file) || !existsSync(path)) {
    throw new BuildError(`The manual shows "${file}", which is not an SVG or a PNG in site/docs.`);
  }
  if (extname(file) === ".png") return `data:image/png;base64,${readFileSync(path, "base64")}`;
  // Left as text, which compresses far better than base64.
  return `data:image/svg+xml,${readFileSync(path, "utf8").replace(/[%#\n]/g, encodeURIComponent)}`;
}
