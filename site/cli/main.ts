/** The `dino` command line. Its static imports are few, since they must load on any Deno. */

import { EXIT } from "./command.ts";
import { denoRefusal } from "./deno-version.ts";

const refusal = denoRefusal(Deno.version.deno);
if (refusal) {
  console.error(`dino: ${refusal}`);
  Deno.exit(EXIT.usage);
}

const { runCommandLine } = await import("./commands.ts");
Deno.exit(await runCommandLine(Deno.args));
