/**
 * The `dino` command line. `commands/` has a file for each command, and the files beside this one
 * are what they share. `run/` chooses and plays a run for `sim` and `play`, and `play/` puts one on
 * the `terminal/`.
 *
 * This file's static imports are few, since they must load on any Deno.
 * @module
 */

import { EXIT } from "./command.ts";
import { denoRefusal } from "./deno-version.ts";

const refusal = denoRefusal(Deno.version.deno);
if (refusal) {
  console.error(`dino: ${refusal}`);
  Deno.exit(EXIT.usage);
}

const { runCommandLine } = await import("./dispatch.ts");
Deno.exit(await runCommandLine(Deno.args));
