/**
 * One side of static.ts, in a process of its own: `ours` or `bare`, and the file that holds the
 * page. It prints its port, then answers each line on stdin with the CPU time that it has used.
 */

import process from "node:process";
import { createInterface } from "node:readline";
import { compress } from "../../site/server/compression.ts";
import { listen } from "../../site/server/host.ts";
import { streamLog } from "../../site/server/log.ts";
import { createSite } from "../../site/server/mod.ts";

const [side, file] = Deno.args;
const page = await Deno.readFile(file);
const address = { hostname: "127.0.0.1", port: 0 };

if (side === "ours") {
  const site = createSite(new Map([["index.html", page]]));
  console.log(`${listen(site, { ...address, log: streamLog(Deno.stderr).log }).port}`);
} else {
  const bytes = await compress(page, "br");
  console.log(`${Deno.serve({ ...address, onListen() {} }, () => new Response(bytes)).addr.port}`);
}

for await (const _ of createInterface({ input: process.stdin })) {
  const { user, system } = process.cpuUsage();
  console.log(`${(user + system) / 1e6}`);
}
Deno.exit();
