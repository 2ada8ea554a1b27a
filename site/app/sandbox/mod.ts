/** The sandbox, in a browser. Import it lazily. */
import type { Sandbox } from "../../../core/sandbox/sandbox.ts";

export function openSandbox(): Sandbox {
  throw new Error("The sandbox cannot start yet.");
}
