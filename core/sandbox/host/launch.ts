/** Starts a run in a fresh instance, leaving out each cosmetic guest that exceeds a limit. */
import type { Fault } from "../../kernel/fault.ts";
import type { Plan } from "../../setup.ts";
import type { SandboxSetup, SandboxWatchers } from "../sandbox.ts";
import { guestError, type LoadedGuests } from "./guests.ts";
import { ViolationError } from "./instance.ts";
import { type LoadedInstance, loadInstance, type WorkerPool } from "./load.ts";
import { read, STARTED } from "./schemas.ts";

export interface Launched extends LoadedInstance {
  /** What was asked for, less the guests that were left out. */
  readonly chosen: SandboxSetup;
  readonly plan: Plan;
  readonly warnings: readonly string[];
}

export async function launch(
  pool: WorkerPool,
  chosen: SandboxSetup,
  watchers: SandboxWatchers,
): Promise<Launched> {
  let starting = true;
  let failure: Fault | undefined;
  const prepared = await loadInstance(pool, chosen, {
    onLog: watchers.onLog,
    onFault(fault) {
      if (starting && !fault.cosmetic) failure ??= fault;
      else watchers.onFault?.(fault);
    },
  });
  try {
    const { answers } = await prepared.instance.send([{ op: "start", setup: prepared.setup }]);
    starting = false;
    if (failure) throw guestError(failure);
    const started = read(STARTED, JSON.parse(answers[0].json));
    if ("refusal" in started) throw new Error(started.refusal);
    return { ...prepared, ...started, chosen };
  } catch (error) {
    prepared.instance.close();
    if (!(error instanceof ViolationError)) throw error;
    const fault = prepared.loaded.blame(error.violation);
    if (!fault.cosmetic) throw guestError(fault);
    watchers.onFault?.(fault);
    return launch(pool, without(fault.plugin, chosen, prepared.loaded), watchers);
  }
}

/** A setup without one guest, nor any that requires it. */
export function without(name: string, setup: SandboxSetup, loaded: LoadedGuests): SandboxSetup {
  const names = new Set([name]);
  for (const gone of names) {
    for (const { name, requires } of loaded.manifests) {
      if (requires?.some((needed) => needed.name === gone)) names.add(name);
    }
  }
  const files = loaded.manifests.filter(({ name }) => names.has(name)).map(({ guest }) =>
    guest.file
  );
  const plugins = setup.plugins.filter((each) =>
    typeof each === "string" || !files.includes(each.file)
  );
  return { ...setup, plugins, library: loaded.guests };
}
