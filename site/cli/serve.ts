/** `dino serve`: serves the site until it is told to stop. */

import { renderUnicodeCompact } from "uqr";
import { watchApp } from "../build/live/mod.ts";
import { buildApp } from "../build/mod.ts";
import { LiveSite } from "../server/live.ts";
import { siteRoutes } from "../server/mod.ts";
import { defineCommand, EXIT } from "./command.ts";
import { openPort, parsePort, PORT_FLAG, stopSignal } from "./listening.ts";
import { printLine, printNotice } from "./output.ts";

export default defineCommand({
  summary: "Serve the app on this computer, and print its address.",
  flags: {
    port: PORT_FLAG,
    host: { help: "Serve the local network too, and print a QR code for a phone." },
    watch: {
      help: "Rebuild and reload the page when the source changes. Nothing is kept offline.",
    },
  },
  examples: ["dino serve", "dino serve --host --port 3000"],

  async run(flags) {
    const port = parsePort(flags.port);
    const live = flags.watch ? await liveSite() : undefined;
    const routes = live?.routes ?? siteRoutes(await buildApp());
    const host = openPort(routes, flags.host ? "0.0.0.0" : "127.0.0.1", port);
    const stopped = stopSignal();

    printLine(`Dino Arcade is at http://localhost:${host.port}/`);
    if (flags.host) invitePhones(host.port);

    await stopped;
    live?.close();
    await host.stop();
    return EXIT.success;
  },
});

async function liveSite(): Promise<LiveSite> {
  const site = new LiveSite();
  const first = await watchApp({
    rebuilt(app) {
      site.show(app);
      printNotice("Rebuilt.");
    },
    failed: (error) => printNotice(`Not rebuilt: ${error.message}`),
  });
  site.show(first);
  return site;
}

function invitePhones(port: number): void {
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
