/** Starts a run in a fresh instance, leaving out each cosmetic guest that breaches a limit. */
import type { Fault } from "../../kernel/fault.ts";
import type { Plan } from "../../setup.ts";
import type { SandboxSetup, SandboxWatchers } from "../sandbox.ts";
import { type Cast, guestError } from "./cast.ts";
import { Breached } from "./instance.ts";
import { openSession, type Session, type Supply } from "./session.ts";
import { read, STARTED } from "./shapes.ts";

export interface Launched extends Session {
  /** What was asked for, less the guests that were left out. */
  readonly chosen: SandboxSetup;
  readonly plan: Plan;
  readonly warnings: readonly string[];
}

export async function launch(
  supply: Supply,
  chosen: SandboxSetup,
  watchers: SandboxWatchers,
): Promise<Launched> {
  let starting = true;
  let failure: Fault | undefined;
  const session = await openSession(supply, chosen, {
    onLog: watchers.onLog,
    onFault(fault) {
      if (starting && !fault.cosmetic) failure ??= fault;
      else watchers.onFault?.(fault);
    },
  });
  try {
    const { answers } = await session.instance.send([{ op: "start", setup: session.setup }]);
    starting = false;
    if (failure) throw guestError(failure);
    const started = read(STARTED, JSON.parse(answers[0].json));
    if ("refusal" in started) throw new Error(started.refusal);
    return { ...session, ...started, chosen };
  } catch (error) {
    session.instance.close();
    if (!(error instanceof Breached)) throw error;
    const fault = session.cast.blame(error.breach);
    if (!fault.cosmetic) throw guestError(fault);
    watchers.onFault?.(fault);
    return launch(supply, without(fault.plugin, chosen, session.cast), watchers);
  }
}

/** A setup without one guest, nor any that requires it. */
export function without(name: string, setup: SandboxSetup, cast: Cast): SandboxSetup {
  const names = new Set([name]);
  for (const gone of names) {
    for (const { name, requires } of cast.manifests) {
      if (requires?.some((needed) => needed.name === gone)) names.add(name);
    }
  }
  const files = cast.manifests.filter(({ name }) => names.has(name)).map(({ guest }) => guest.file);
  const plugins = setup.plugins.filter((each) =>
    typeof each === "string" || !files.includes(each.file)
  );
  return { ...setup, plugins, library: cast.guests };
}
