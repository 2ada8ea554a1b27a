/** The request log. It has no addresses, queries, headers or bodies, where secrets would be. */

import { type Handler, pathOf } from "./dispatch.ts";

export type Log = (line: string) => void;

const LONGEST_PATH = 200;
/** Lines are gathered for this long, since a write for each would cost more than the answer. */
const FLUSH_MS = 50;
/** Past this many unwritten lines, nobody is reading. They are counted and dropped. */
const BACKLOG_LINES = 20_000;
/** How long a stopping server waits for a reader to take the last lines. */
const LAST_WRITE_MS = 500;

/** Logs `2026-01-31T12:00:00Z GET /docs 200 3ms` for each answer. */
export function logged<Info>(handler: Handler<Info>, log: Log): Handler<Info> {
  let second = 0;
  let stamp = "";

  function record(request: string, startMs: number, response: Response): Response {
    const nowMs = Date.now();
    if (Math.floor(nowMs / 1000) !== second) {
      second = Math.floor(nowMs / 1000);
      stamp = new Date(nowMs).toISOString().replace(/\.\d+/, "");
    }
    log(`${stamp} ${request} ${response.status} ${nowMs - startMs}ms`);
    return response;
  }

  return (req, info) => {
    const startMs = Date.now();
    const path = pathOf(req).slice(0, LONGEST_PATH).replace(/[^!-~]/gu, percentEncode);
    const request = `${req.method} ${path}`;
    const answer = handler(req, info);
    if (answer instanceof Response) return record(request, startMs, answer);
    return answer.then((response) => record(request, startMs, response));
  };
}

const percentEncode = (character: string) => encodeURIComponent(character.toWellFormed());

/** A log that never makes a request wait, even when the stream's reader is stuck or gone. */
export function streamLog(stream: Pick<typeof Deno.stderr, "write">) {
  let lines: string[] = [];
  let dropped = 0;
  let writing: Promise<void> | undefined;

  async function drain(): Promise<void> {
    while (lines.length > 0) {
      await new Promise((resolve) => setTimeout(resolve, FLUSH_MS));
      if (dropped > 0) lines.push(`${dropped} requests were not logged: the log was not read.`);
      const bytes = new TextEncoder().encode(`${lines.join("\n")}\n`);
      [lines, dropped] = [[], 0];
      for (let sent = 0; sent < bytes.length;) sent += await stream.write(bytes.subarray(sent));
    }
  }

  const log: Log = (line) => {
    if (lines.length < BACKLOG_LINES) lines.push(line);
    else dropped++;
    // A stream that has closed leaves nowhere to complain.
    writing ??= drain().catch(() => {}).finally(() => writing = undefined);
  };

  async function flush(): Promise<void> {
    const { promise: late, resolve } = Promise.withResolvers<void>();
    const timer = setTimeout(resolve, LAST_WRITE_MS);
    await Promise.race([writing, late]);
    clearTimeout(timer);
  }

  return { log, flush };
}
