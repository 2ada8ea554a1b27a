/** A real `dino serve` process on a given gallery, which a test may kill outright. */
import { join } from "node:path";
import { openGallery } from "../../../site/server/gallery/mod.ts";
import type { StoreOptions } from "../../../site/server/gallery/store/mod.ts";
import { builtApp } from "../../built-app.ts";
import { ROOT } from "../../scratch.ts";
import { follow } from "../cli/process.ts";
import { hosted } from "./hosted.ts";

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

/** Another server on the same gallery. It is in this process, which spares it a build of the app. */
export async function neighbour(options: StoreOptions) {
  const held = new AsyncDisposableStack();
  const gallery = openGallery({ app: await builtApp(), ...options, onOutage() {} });
  held.defer(() => gallery.close());
  const { url } = held.use(await hosted(gallery));
  return { url, [Symbol.asyncDispose]: () => held.disposeAsync() };
}
