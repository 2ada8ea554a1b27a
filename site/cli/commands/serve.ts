/** `dino serve`: serves the site until it is told to stop. */

import { accessSync, constants, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { renderUnicodeCompact } from "uqr";
import { type App, buildApp, watchApp } from "../../build/mod.ts";
import {
  type GallerySettings,
  openGallery,
  readSettings,
  SettingError,
} from "../../server/gallery/mod.ts";
import {
  createSite,
  type Listen,
  listen,
  LiveSite,
  loadFreshHost,
  streamLog,
} from "../../server/mod.ts";
import { defineCommand, EXIT, UsageError } from "../command.ts";
import { fileError } from "../files.ts";
import { openPort, parsePort, PORT_FLAG, stopSignal } from "../listening.ts";
import { printLine, printNotice } from "../output.ts";

export default defineCommand({
  summary: "Serve the app, the manual and the gallery, and print the address.",
  flags: {
    port: PORT_FLAG,
    data: { value: "DIR", help: "Where the gallery is kept (dino-arcade, in your data folder)." },
    host: { help: "Serve the local network too, and print a QR code for a phone." },
    watch: {
      help: "Rebuild and reload the page when the source changes. Nothing is kept offline.",
    },
    fresh: { help: "Serve with Fresh, from JSR. It needs a clone." },
  },
  examples: ["dino serve", "dino serve --host --port 3000 --data ./gallery"],

  async run(flags) {
    const port = parsePort(flags.port);
    const settings = gallerySettings();
    if (flags.data === "") throw new UsageError("--data takes a folder, not an empty name.");
    const dataDir = resolve(flags.data ?? defaultDataFolder());
    const hostWith = flags.fresh ? await freshHost() : listen;

    const live = flags.watch ? new LiveSite() : undefined;
    const app = await (live ? watchSource(live) : buildApp());
    const gallery = openGallery({ app, dataDir, ...settings });
    if (live) {
      live.gallery = gallery;
      live.show(app);
    }

    const { log, flush } = streamLog(Deno.stderr);
    const hostname = flags.host ? "0.0.0.0" : "127.0.0.1";
    const host = openPort(live ?? createSite(app, gallery), { hostname, port, log }, hostWith);
    const stopped = stopSignal();

    printLine(`Dino Arcade is at http://localhost:${host.port}/`);
    printNotice(
      settings.databaseUrl ? "The gallery is kept in PostgreSQL." : describeDataFolder(dataDir),
    );
    if (flags.host) printNetworkAddresses(host.port);

    await stopped;
    live?.close();
    await host.stop();
    await Promise.all([gallery.close(), flush()]);
    return EXIT.success;
  },
});

/** With the user's other data, never in the install. */
function defaultDataFolder(): string {
  // The XDG specification has a relative path ignored.
  const named = (variable: string) => [Deno.env.get(variable) ?? ""].find(isAbsolute);
  const usual = () => {
    if (Deno.build.os === "darwin") return join(homedir(), "Library", "Application Support");
    if (Deno.build.os !== "windows") return join(homedir(), ".local", "share");
    return named("LOCALAPPDATA") ?? join(homedir(), "AppData", "Local");
  };
  return join(named("XDG_DATA_HOME") ?? usual(), "dino-arcade");
}

function gallerySettings(): GallerySettings {
  try {
    return readSettings();
  } catch (error) {
    throw error instanceof SettingError ? new UsageError(error.message) : error;
  }
}

async function freshHost(): Promise<Listen> {
  try {
    return await loadFreshHost();
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    const [cause] = error.message.split("\n");
    throw new UsageError(`--fresh needs a clone of the project, and access to JSR. ${cause}`);
  }
}

/** A folder that cannot be used closes the gallery, and no more: the games are still served. */
function describeDataFolder(dataDir: string): string {
  try {
    mkdirSync(dataDir, { recursive: true });
    accessSync(dataDir, constants.W_OK);
    return `The gallery is kept in ${dataDir}`;
  } catch (error) {
    const why = fileError(`keep the gallery in "${dataDir}"`, error);
    if (!(why instanceof UsageError)) throw why;
    return `${why.message} The games are served without it. Choose another folder with --data.`;
  }
}

/** Gives the first build, and shows each later one. */
function watchSource(site: LiveSite): Promise<App> {
  return watchApp({
    rebuilt(app) {
      site.show(app);
      printNotice("Rebuilt.");
    },
    failed: (error) => printNotice(`Not rebuilt: ${error.message}`),
  });
}

function printNetworkAddresses(port: number): void {
  const urls = Deno.networkInterfaces()
    .filter(({ family, address }) => family === "IPv4" && !/^(127|169\.254)\./.test(address))
    .map(({ address }) => `http://${address}:${port}/`)
    // Wi-Fi at home is nearly always 192.168; other ranges are as often a VPN or a container bridge.
    .sort((a, b) => Number(b.includes("//192.168.")) - Number(a.includes("//192.168.")));
  if (urls.length === 0) return printNotice("This computer is not on a network.");

  for (const url of urls) printLine(`On your network: ${url}`);
  for (const row of renderUnicodeCompact(urls[0], { border: 2 }).split("\n")) printLine(row);
  printNotice("A phone can play at that address. Installing and playing offline need HTTPS.");
}
