/** The package as npm installs it, outside the checkout, and what its `dino` must do there. */

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { scratch } from "../../scratch.ts";
import { follow } from "../cli/process.ts";
import { inTerminal } from "../cli/terminal.ts";
import { tinyGame } from "../server/gallery/harness.ts";

export async function run(cwd: string, program: string, args: string[], env = {}) {
  const options = { cwd, env: { ...Deno.env.toObject(), NO_COLOR: "1", ...env } };
  return (await promisify(execFile)(program, args, options)).stdout;
}

/** Gives the tarball's path. */
export async function pack(project: string): Promise<string> {
  const [name] = (await run(project, "npm", ["pack", "--silent"])).match(/^\S+\.tgz$/m)!;
  return join(project, name);
}

export async function install(source: string, ...flags: string[]) {
  const folder = scratch();
  folder.write("package.json", "{}");
  await run(folder.path, "npm", ["install", "--no-audit", "--no-fund", ...flags, source]);
  return folder;
}

/** When each file and folder was last written to. */
function writeTimes(folder: string) {
  const paths = ["", ...readdirSync(folder, { recursive: true, encoding: "utf8" })];
  return Object.fromEntries(paths.map((path) => [path, lstatSync(join(folder, path)).mtimeMs]));
}

/** `path` is the PATH that it runs with, which decides whether it can find another Deno. */
export async function assertDinoWorks(installed: string, path: string): Promise<void> {
  using work = scratch();
  using home = scratch();
  const before = writeTimes(installed);
  const bin = join(installed, "node_modules/.bin/dino");
  const env = { PATH: path, HOME: home.path, XDG_DATA_HOME: "", DATABASE_URL: "" };
  const dino = (...args: string[]) => run(work.path, bin, args, env);

  work.write("my game.ts", tinyGame({ title: "Packed lunch" }));
  const link = (await dino("share", "my game.ts")).trim();
  assert.match(await dino("sim", "--ticks", "10", "--plugin", "double-jump"), /"tick":10,"phase"/);
  assert.match(await dino("sim", "--ticks", "10", "--game", "quest"), /"tick":10,"phase"/);
  // A check that fails exits with 1, which rejects.
  assert.notEqual(await dino("check", link), "");
  await dino("export", "my game.ts", "--out", "game.html");
  assert.match(work.read("game.html"), /<title>Packed lunch<[^]*"quickjs\.wasm":"AGFzbQ/);
  work.write(
    "typo.ts",
    `${tinyGame({ title: "Typo" })}\nexport const half = () => Math.flor(1.5);`,
  );
  const options = { cwd: work.path, env: { ...Deno.env.toObject(), ...env } };
  const { stderr } = await promisify(execFile)(bin, ["check", "--ticks=1", "typo.ts"], options);
  assert.match(stderr, /typo.ts:\d+: Warning: Math has no "flor"/);
  await dino("build", "--out", "public");
  assert.match(work.read("public/index.html"), /<canvas/);

  await using screen = inTerminal([bin, "play"], { cwd: work.path, env });
  await screen.shows(/Space to start/);
  screen.type("q");
  assert.deepEqual(await screen.ended(), { code: 0, raw: false });

  const server = new Deno.Command(bin, {
    args: ["serve", "--port", "0"],
    cwd: work.path,
    env,
    stdout: "piped",
    stderr: "null",
  }).spawn();
  try {
    const [url] = await follow(server.stdout)(/http:\S+\//);
    const page = async (address: string) => (await fetch(new URL(address, url))).text();
    assert.match(await page("/"), /<canvas/);
    assert.match(await page("/docs/hosting"), /GitHub Pages/);
    assert.match(await page("/gallery?q=double"), /Double jump/i);
    const published = (await dino("publish", "my game.ts", "--to", url)).trim();
    assert.match(await page(published), /Packed lunch/);
  } finally {
    server.kill("SIGTERM");
    await server.status;
  }
  assert.equal((await server.status).code, 0);
  assert.match(Object.keys(writeTimes(home.path)).join(), /dino-arcade\/gallery\.sqlite/);
  assert.deepEqual(writeTimes(installed), before);
}
