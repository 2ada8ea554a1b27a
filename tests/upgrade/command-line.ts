/** The `dino` command of a checkout, today's or the release's, run as a process. */

import assert from "node:assert/strict";
import { join } from "node:path";

function command(project: string, args: string[], env = {}) {
  return new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "--node-modules-dir=manual", join(project, "site/cli/main.ts"), ...args],
    cwd: project,
    env: { NO_COLOR: "1", DATABASE_URL: "", ...env },
    stdout: "piped",
    stderr: "piped",
  });
}

export async function dino(project: string, ...args: string[]) {
  const { code, stdout, stderr } = await command(project, args).output();
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

export interface Hosting {
  dataDir: string;
  /** Default: SQLite, in `dataDir`. */
  databaseUrl?: string;
  /** Default: a free one. */
  port?: string;
}

export const OPERATOR_TOKEN = "upgrade-test-operator";

/** Starts `dino serve`, and waits for its address. */
export async function serve(project: string, { dataDir, databaseUrl = "", port = "0" }: Hosting) {
  const env = { DATABASE_URL: databaseUrl, DINO_OPERATOR_TOKEN: OPERATOR_TOKEN };
  const server = command(project, ["serve", "--port", port, "--data", dataDir], env).spawn();
  const log = new Response(server.stderr).text();
  let running = true;
  const ended = server.status.finally(() => running = false);

  let [printed, found] = ["", null];
  for await (const text of server.stdout.pipeThrough(new TextDecoderStream())) {
    found = /http:\/\/localhost:(\d+)\/\n/.exec(printed += text);
    if (found) break;
  }
  if (!found) assert.fail(`The server in ${project} did not start:\n${await log}`);

  async function stop() {
    if (running) server.kill("SIGTERM");
    await Promise.all([ended, log]);
  }
  const url = `http://127.0.0.1:${found[1]}/`;
  return { url, port: found[1], stop, [Symbol.asyncDispose]: stop };
}
