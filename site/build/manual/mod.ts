/**
 * The manual, parsed once here so that neither the app nor the site needs a Markdown parser.
 * @module
 */

import { existsSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import type { Manual } from "../../manual/mod.ts";
import { BuildError } from "../app.ts";
import { filesUnder } from "../folder.ts";
import { parsePage } from "./parse.ts";

/** Reads each page in a folder, and adds some that are generated: Markdown, by name. */
export function buildManual(folder: string, generated: Readonly<Record<string, string>>): Manual {
  const written = filesUnder(folder).flatMap((path) => {
    const name = /^([^/]+)\.md$/.exec(path)?.[1];
    return name ? [[name, readFileSync(join(folder, path), "utf8")]] : [];
  });
  const pages = [...written, ...Object.entries(generated)].map(([name, markdown]) => {
    return [name, parsePage(name, markdown, (file) => inlinePicture(folder, file))];
  });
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
