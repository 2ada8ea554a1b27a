/** A real `dino serve` process on a given gallery, which a test may kill outright. */
import { join } from "node:path";
import type { StoreOptions } from "../../../site/server/gallery/store/mod.ts";
import { ROOT } from "../../scratch.ts";
import { follow } from "../cli/process.ts";

export async function galleryServer({ dataDir, databaseUrl = "" }: StoreOptions) {
  const process = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", join(ROOT, "site/cli/main.ts"), "serve", "--port", "0", "--data", dataDir],
    env: { DATABASE_URL: databaseUrl, NO_COLOR: "1" },
    stdout: "piped",
    stderr: "null",
  }).spawn();
  const [, port] = await follow(process.stdout)(/http:\/\/localhost:(\d+)\/\n/);
  let killed: Promise<unknown> | undefined;
  async function kill() {
    if (!killed) process.kill("SIGKILL");
    await (killed ??= process.status);
  }
  return { url: `http://127.0.0.1:${port}/`, kill, [Symbol.asyncDispose]: kill };
}
