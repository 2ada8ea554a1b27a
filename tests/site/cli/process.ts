/** The command line, run as a user runs it. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { ROOT, scratch } from "../../scratch.ts";

/** Stands in for the user's data folder, so that no test touches a real gallery. */
export const dataHome = scratch();
addEventListener("unload", dataHome[Symbol.dispose]);

function command(args: string[], project = ROOT, cwd?: string, env = {}) {
  return new Deno.Command(Deno.execPath(), {
    // A copy of the project borrows node_modules, and must not rearrange it.
    args: ["run", "-A", "--node-modules-dir=manual", join(project, "site/cli/main.ts"), ...args],
    cwd,
    env: { NO_COLOR: "1", XDG_DATA_HOME: dataHome.path, DATABASE_URL: "", ...env },
    stdout: "piped",
    stderr: "piped",
  });
}

export function start(...args: string[]): Deno.ChildProcess {
  return command(args, ROOT).spawn();
}

export function dino(...args: string[]) {
  return dinoIn(undefined, ...args);
}

export function dinoIn(folder: string | undefined, ...args: string[]) {
  return dinoWith({ folder }, ...args);
}

export async function dinoWith({ folder, env }, ...args: string[]) {
  const { code, stdout, stderr } = await command(args, ROOT, folder, env).output();
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

/** Asserts exit 2, nothing on stdout, and one line on stderr that gives the reason. */
export async function assertRefused(args: string[], reason: RegExp): Promise<void> {
  const { code, stdout, stderr } = await dino(...args);
  assert.match(stderr, /^dino: .*\n$/);
  assert.match(stderr, reason);
  assert.deepEqual({ code, stdout }, { code: 2, stdout: "" });
}

/** Starts `dino serve` on a free port unless told, and waits for its address. */
export function serving(flags: string[] = [], project = ROOT, wantedPort = "0") {
  return listening(["serve", "--port", wantedPort, ...flags], project);
}

/** Starts a command that serves, and waits for its address. */
export async function listening(args: string[], project = ROOT) {
  const process = command(args, project).spawn();
  const [stdout, stderr] = [follow(process.stdout), follow(process.stderr)];
  const [, port] = await stdout(/http:\/\/localhost:(\d+)\/\n/);
  let running = true;
  const status = process.status.finally(() => running = false);
  async function stop() {
    if (running) process.kill("SIGTERM");
    return (await status).code;
  }
  const url = `http://127.0.0.1:${port}/`;
  return { port, url, stdout, stderr, stop, [Symbol.asyncDispose]: async () => void await stop() };
}

/** Gives a function that waits until the stream has said something. */
export function follow(stream: ReadableStream<Uint8Array<ArrayBuffer>>) {
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  return async (pattern: RegExp): Promise<RegExpMatchArray> => {
    while (!pattern.test(text)) {
      const { done, value } = await reader.read();
      assert.ok(!done, `It ended without printing ${pattern}, after: ${text}`);
      text += value;
    }
    return text.match(pattern)!;
  };
}

/** `dino check` prints a line of progress every few seconds, so a slow machine has more. */
export const withoutProgress = (stderr: string) => stderr.replace(/^Checking .*\n/gm, "");
