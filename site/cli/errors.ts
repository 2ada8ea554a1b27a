/** Tells a user's mistake, which gets one line, from a fault in this program. */

import { describeFault } from "../../core/kernel/mod.ts";
import { isGuestError } from "../../core/sandbox/mod.ts";
import { BuildError } from "../build/mod.ts";
import { ShareError } from "../formats/mod.ts";
import { MixError } from "../session/mod.ts";
import { EXIT, type ExitCode, UsageError } from "./command.ts";

/** Gives undefined for an error that is not the user's. */
export function explain(error: unknown): { message: string; code: ExitCode } | undefined {
  if (isGuestError(error)) return { message: describeFault(error.fault), code: EXIT.no };
  const isUsage = error instanceof UsageError || error instanceof BuildError ||
    error instanceof ShareError || error instanceof MixError;
  if (isUsage) {
    return { message: error.message, code: EXIT.usage };
  }
}
