/** The sandbox, on the command line. */
import type { Sandbox } from "../../core/sandbox/sandbox.ts";

export function openSandbox(): Sandbox {
  throw new Error("The sandbox cannot start yet.");
}
