/** Asks the judge about a take, in a worker of its own. */
import type { App } from "../../../state/mod.ts";
import { type Beatability, SEARCH_SECONDS, searchBeatable } from "../../../../checks/mod.ts";
import type { Take } from "./take.ts";

export async function judgeTake(app: App, take: Take, signal: AbortSignal): Promise<Beatability> {
  const { setup: sandboxed, run } = take;
  const builtIn = sandboxed.plugins.filter((plugin) => typeof plugin === "string");
  const loaded = await Promise.all(builtIn.map(app.catalogue.value.load));
  const plugins = sandboxed.plugins.flatMap((plugin) =>
    typeof plugin === "string"
      ? loaded[builtIn.indexOf(plugin)]
      : run.manifests.filter(({ guest }) => guest.file === plugin.file)
  );

  // `AbortSignal.any` would do, but iOS 16 lacks it.
  const search = new AbortController();
  const stop = () => search.abort();
  const sandbox = await app.sandbox();
  signal.throwIfAborted();
  signal.addEventListener("abort", stop);
  const timer = setTimeout(stop, SEARCH_SECONDS * 1000);
  return searchBeatable(sandbox, { ...sandboxed, plugins }, search.signal)
    .finally(() => clearTimeout(timer));
}
