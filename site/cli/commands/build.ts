/** `dino build`: writes the static app to a folder. */

import { buildApp, writeApp } from "../../build/mod.ts";
import { notFoundPage, renderPage } from "../../server/pages/mod.ts";
import { defineCommand, EXIT, UsageError } from "../command.ts";
import { printLine } from "../output.ts";

const DEFAULT_FOLDER = "dist/app";

export default defineCommand({
  summary: "Write the app as static files, which work from any host under any path.",
  flags: {
    base: {
      value: "PATH",
      help: "The path it will be served at. Adds a 404.html that leads there.",
    },
    out: { value: "DIR", help: `A new or empty folder, or an earlier build (${DEFAULT_FOLDER}).` },
  },
  examples: ["dino build", "dino build --base /games/dino/ --out public"],

  async run(flags) {
    const base = flags.base && parseBase(flags.base);
    const folder = flags.out ?? DEFAULT_FOLDER;
    const app = new Map(await buildApp());
    if (base) app.set("404.html", new TextEncoder().encode(renderPage(notFoundPage(app, base))));
    writeApp(app, folder);
    printLine(`Wrote ${app.size} files to ${folder}`);
    return EXIT.success;
  },
});

/** Gives the path with a slash at each end, escaped as in a URL. "../" means "wherever it is". */
function parseBase(text: string): string | undefined {
  if (text === "." || text === "../") return undefined;
  const segments = text === "/" ? [] : text.replace(/^\/|\/$/g, "").split("/");
  const isName = (segment: string) =>
    /^(?!\.\.?$)([\p{L}\p{N}_.~@+ -]|%[\da-f]{2})+$/iu.test(segment);
  if (!segments.every(isName)) {
    throw new UsageError(`--base takes a path such as /games/dino/, not "${text}".`);
  }
  return new URL(["", ...segments, ""].join("/"), "http://localhost").pathname;
}
