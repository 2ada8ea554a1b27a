/** Builds each part of the app, and puts them together. */

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { EXPORT_INDEX } from "../formats/mod.ts";
import { type App, BuildError, type Bytes } from "./app.ts";
import { buildAssets } from "./assets.ts";
import { bundleText } from "./bundler.ts";
import { buildExportIndex } from "./export.ts";
import { filesUnder } from "./folder.ts";
import { buildIcons } from "./icons.ts";
import { buildPage, filesLinkedBy } from "./page.ts";
import { buildServiceWorker } from "./precache.ts";
import { buildScripts } from "./scripts.ts";

export async function assembleApp(root: string): Promise<App> {
  const template = readStatic(root, "index.html").toString();
  const icon = readStatic(root, "icon.svg").toString();
  const manifest = parseManifest(readStatic(root, "manifest.webmanifest").toString());

  const assets = await buildAssets(root);
  const [scripts, style, icons] = await Promise.all([
    buildScripts(root, assets),
    bundleText(root, "static/game.css", { loader: { ".svg": "dataurl", ".png": "dataurl" } }),
    buildIcons(icon),
  ]);
  const screenshots = filesUnder(join(root, "static"))
    .filter((path) => /^screenshots\/.*\.png$/.test(path))
    .map((path): [string, Bytes] => [path, new Uint8Array(readStatic(root, path))]);

  const encode = (text: string) => new TextEncoder().encode(text);
  const app = new Map([
    ["index.html", encode(buildPage(template, { style, script: scripts.inline }))],
    ["manifest.webmanifest", encode(JSON.stringify(manifest))],
    ["icon.svg", encode(icon)],
    // What the host has besides the app. A server answers for itself.
    ["site.json", encode("{}")],
    [EXPORT_INDEX, encode(JSON.stringify(buildExportIndex(template, style, assets, scripts)))],
    ...icons,
    ...screenshots,
    ...assets.files,
    ...scripts.lazy,
  ]);

  const pictures = [...manifest.icons, ...manifest.screenshots ?? []].map(({ src }) => src);
  requireFiles(app, "index.html", filesLinkedBy(template));
  requireFiles(app, "manifest.webmanifest", pictures);
  return app.set("sw.js", encode(await buildServiceWorker(root, app)));
}

function readStatic(root: string, name: string) {
  const path = join(root, "static", name);
  if (!existsSync(path)) throw new BuildError(`static/${name} is missing.`);
  return readFileSync(path);
}

function parseManifest(
  text: string,
): { icons: { src: string }[]; screenshots?: { src: string }[] } {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new BuildError(`static/manifest.webmanifest is not JSON: ${error}`);
  }
}

/** A file that is linked but not built would be missing offline, and nothing else would say so. */
function requireFiles(app: App, source: string, paths: string[]): void {
  const missing = paths.find((path) => !app.has(path));
  if (missing === undefined) return;
  throw new BuildError(`static/${source} links "${missing}", which is not a file of the app.`);
}
