/** The controls do not wait for the code that records a run. It loads while the first one begins. */
import { t } from "../../../languages/mod.ts";

let loading: Promise<typeof import("./after-run.ts")> | undefined;

/** Callers share one promise, so they go on in the order in which they asked. */
export function loadAfterRun(): NonNullable<typeof loading> {
  return loading ??= import("./after-run.ts").catch((cause) => {
    loading = undefined;
    throw new Error(t("Runs cannot be recorded yet. Check the network, then reload."), { cause });
  });
}
