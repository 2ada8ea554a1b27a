/** `dino dev`: serves the game with a plugin on, and starts it again at each save. */

import { realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { Fragment, h } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Sandbox } from "../../../core/sandbox/mod.ts";
import { type App, buildApp, buildDevFiles, type DevNews } from "../../build/mod.ts";
import { loadPayload } from "../../checks/mod.ts";
import { makeLink } from "../../formats/mod.ts";
import { LiveSite } from "../../server/mod.ts";
import { defineCommand, EXIT } from "../command.ts";
import { explain } from "../errors.ts";
import { readStart } from "../files.ts";
import { openPort, parsePort, PORT_FLAG, stopSignal } from "../listening.ts";
import { printLine, printNotice } from "../output.ts";
import { openSandbox } from "../sandbox.ts";
import { readSources, type Sources } from "../sources.ts";

/** An editor's save is several file events. They count as one if this close together. */
const DEBOUNCE_MS = 60;

export default defineCommand({
  summary: "Serve the game with this plugin on, and reload the page at each save.",
  operands: { value: "FILE" },
  flags: { port: PORT_FLAG },
  examples: ["dino dev high-five.ts"],

  async run(flags, [file]) {
    const port = parsePort(flags.port);
    // A broken plugin can be mended while this runs, but a mistyped path cannot.
    await readStart("plugin", file, 0);
    const app = new Map([...await buildApp(), ...await buildDevFiles()]);
    const site = new LiveSite();
    const refresh = followSaves(
      file,
      (news) => site.show(withPlugin(app, news), JSON.stringify(news)),
    );

    watchFolders([resolve(file), realpathSync(file)].map(dirname), refresh);
    await refresh();
    const host = openPort(site, { hostname: "127.0.0.1", port });
    const stopped = stopSignal();
    printLine(`Play ${file} at http://localhost:${host.port}/`);

    await stopped;
    site.close();
    await host.stop();
    return EXIT.success;
  },
});

/** Gives a function that reads the plugin again, and announces it if anything has changed. */
function followSaves(file: string, announce: (news: DevNews) => void): () => Promise<void> {
  const sandbox = openSandbox();
  let queue = Promise.resolve();
  let lastRead: string | undefined;
  let fragment = "";

  const describe = (error: unknown) => explain(error)?.message ?? String(error);

  async function refresh(): Promise<void> {
    const read = await readSources([file]).catch(describe);
    if (lastRead === JSON.stringify(read)) return;
    lastRead = JSON.stringify(read);
    let problem = typeof read === "string" ? read : undefined;
    try {
      if (typeof read !== "string") fragment = await fragmentFor(read, sandbox);
    } catch (error) {
      problem = describe(error);
    }
    announce({ fragment, problem });
    printNotice(problem ? `dino: ${problem}` : `Loaded ${file}.`);
  }
  return () => queue = queue.then(refresh);
}

/** Throws unless the plugin loads and has a run to be in. */
async function fragmentFor({ library, ...payload }: Sources, sandbox: Sandbox): Promise<string> {
  const guests = (await loadPayload(sandbox, payload, library)).guests.map(({ guest }) => guest);
  return new URL(makeLink({ ...payload, guests }, "http://localhost/")).hash.slice(1);
}

function withPlugin(app: App, { fragment }: DevNews): App {
  const page = new TextDecoder().decode(app.get("index.html"));
  const tags = h(
    Fragment,
    null,
    h("link", { rel: "stylesheet", href: "dev.css" }),
    h("script", { src: "dev.js", "data-fragment": fragment }),
  );
  return new Map(app).set("index.html", new TextEncoder().encode(page + renderToString(tags)));
}

/** Folders, because an editor that saves by renaming leaves a watch on the file with the old one. */
async function watchFolders(folders: string[], changed: () => void): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  for await (const { kind } of Deno.watchFs([...new Set(folders)], { recursive: false })) {
    if (kind === "access" || timer !== undefined) continue;
    // Not put off by later events, or a busy log in the same folder would put it off for ever.
    timer = setTimeout(() => {
      timer = undefined;
      changed();
    }, DEBOUNCE_MS);
  }
}
