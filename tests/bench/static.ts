/** Serving the page on loopback, against a `Deno.serve` that only returns the same bytes. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { scratch } from "../scratch.ts";
import { type Figure, median, type Subjects } from "./measurement.ts";

const CONNECTIONS = 16;
const REQUESTS_A_CONNECTION = 250;
const WARM_UP_ROUNDS = 4;
const ROUNDS = 15;
const LEAST_RATIO = 0.8;

const REQUEST = new TextEncoder().encode(
  "GET / HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip, deflate, br, zstd\r\n\r\n",
);

export async function staticFile({ ours: { app } }: Subjects): Promise<Figure[]> {
  using folder = scratch();
  const page = join(folder.path, "index.html");
  Deno.writeFileSync(page, app.get("index.html")!);
  using ours = await startServer("ours", page);
  using bare = await startServer("bare", page);

  // They take turns, so a noisy spell falls on both.
  const rounds = [];
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    rounds.push({ ours: await ours.load(), bare: await bare.load() });
  }
  const counted = rounds.slice(WARM_UP_ROUNDS);
  assert.equal(counted[0].ours.bodyBytes, counted[0].bare.bodyBytes);

  return (["second", "CPU second"] as const).map((unit) => {
    const rate = (side: "ours" | "bare") => median(counted.map((round) => round[side][unit]));
    const [what, budget] = [`Static files a ${unit}`, { atLeast: rate("bare") * LEAST_RATIO }];
    return { what, ours: rate("ours"), bare: rate("bare"), budget };
  });
}

async function startServer(side: string, page: string) {
  const script = fileURLToPath(new URL("static-server.ts", import.meta.url));
  const server = spawn(Deno.execPath(), ["run", "-A", script, side, page], {
    stdio: ["pipe", "pipe", "ignore"],
  });
  const lines = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
  const nextNumber = async () => Number((await lines.next()).value);
  const port = await nextNumber();

  function cpuSeconds(): Promise<number> {
    server.stdin.write("\n");
    return nextNumber();
  }

  async function load() {
    const [startCpu, startMs] = [await cpuSeconds(), performance.now()];
    const [bodyBytes] = await Promise.all(Array.from({ length: CONNECTIONS }, () => visit(port)));
    const seconds = (performance.now() - startMs) / 1000;
    const requests = CONNECTIONS * REQUESTS_A_CONNECTION;
    const cpu = await cpuSeconds() - startCpu;
    return { bodyBytes, "second": requests / seconds, "CPU second": requests / cpu };
  }

  return { load, [Symbol.dispose]: () => void server.stdin.end() };
}

/** Over a bare socket, since `fetch` is slower than either server and would hide the difference. */
async function visit(port: number): Promise<number> {
  using socket = await Deno.connect({ hostname: "127.0.0.1", port });
  const buffer = new Uint8Array(1 << 16);
  const decoder = new TextDecoder("latin1");
  const read = async () => await socket.read(buffer) ?? assert.fail("The server hung up.");
  let bodyBytes = 0;

  for (let request = 0; request < REQUESTS_A_CONNECTION; request++) {
    await socket.write(REQUEST);
    let received = await read();
    const [head] = decoder.decode(buffer.subarray(0, 1024)).split("\r\n\r\n", 1);
    assert.ok(head.startsWith("HTTP/1.1 200"), head);
    bodyBytes = Number(/content-length: (\d+)/i.exec(head)![1]);
    while (received < head.length + 4 + bodyBytes) received += await read();
  }
  return bodyBytes;
}
