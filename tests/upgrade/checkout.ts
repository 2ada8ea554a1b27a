/** The released commit, taken from git history and built with the packages that it had locked. */

import { existsSync, mkdirSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../scratch.ts";

const RELEASE = "94d553fc0aff11db3cf9cfd98a776db1899b16ad";

/** Outside the project, or the release would find today's packages in a folder above its own. */
const CACHE = join(Deno.env.get("XDG_CACHE_HOME") || join(homedir(), ".cache"), "dino-arcade");

/** The release's folder. It is made once, and later runs find it in the user's cache. */
export async function checkOutRelease(): Promise<string> {
  await run(ROOT, "git", "cat-file", "-e", `${RELEASE}^{commit}`).catch((cause) => {
    throw new Error(
      `The upgrade test builds commit ${RELEASE}, which git cannot find here. ` +
        `In a shallow clone, run "git fetch --unshallow". A download without history needs "git clone".`,
      { cause },
    );
  });

  const folder = join(CACHE, RELEASE);
  const finished = join(folder, "finished");
  mkdirSync(CACHE, { recursive: true });
  // Test files run side by side. One builds, and the others wait for it.
  using lock = await Deno.open(`${folder}.lock`, { create: true, write: true });
  await lock.lock(true);
  if (existsSync(finished)) return folder;

  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  await run(ROOT, "git", "archive", "--output", join(folder, "source.tar"), RELEASE);
  await run(folder, "tar", "-xf", "source.tar");
  await run(folder, Deno.execPath(), "install", "--frozen");
  await run(folder, Deno.execPath(), "task", "dino", "build", "--out", join(folder, "dist/app"));
  Deno.writeTextFileSync(finished, "");
  return folder;
}

async function run(cwd: string, program: string, ...args: string[]): Promise<void> {
  const { success, stderr } = await new Deno.Command(program, { args, cwd }).output();
  if (success) return;
  throw new Error(`"${program} ${args.join(" ")}" failed:\n${new TextDecoder().decode(stderr)}`);
}
