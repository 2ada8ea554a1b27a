/** Type-checks files outside the project, with the project's configuration. */
import { join } from "node:path";
import { ROOT } from "./scratch.ts";

export async function typeCheck(...files: string[]) {
  const args = ["check", "--quiet", "--config", join(ROOT, "deno.json"), ...files];
  const command = new Deno.Command(Deno.execPath(), { args, env: { NO_COLOR: "1" } });
  const { success, stderr } = await command.output();
  return { success, errors: new TextDecoder().decode(stderr) };
}
