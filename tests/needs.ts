/** Tests that need a program which the machine may lack. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of these programs that is on the PATH. */
export function onPath(...names: string[]): string | undefined {
  const folders = Deno.env.get("PATH")?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Where the need is not met, a test counts as ignored, and its name says why. In CI it fails. */
export function testNeeding(met: unknown, remedy: string) {
  return (name: string, fn: (t: Deno.TestContext) => Promise<void>, options = {}) => {
    if (met) return Deno.test({ name, fn, ...options });
    Deno.test(`NOT RUN (${remedy}): ${name}`, { ignore: !Deno.env.get("CI") }, () => {
      throw new Error(`CI must run this: ${remedy}.`);
    });
  };
}
