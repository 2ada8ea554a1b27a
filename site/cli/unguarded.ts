/** Runs plugins in this process, with nothing between them and the computer. */

import type { Sandbox } from "../../core/sandbox/sandbox.ts";
import { loadPlugin } from "../../plugins/mod.ts";
import { startLocally } from "./local-run.ts";

export function openUnguarded(): Pick<Sandbox, "describe" | "start"> {
  return {
    describe: () => Promise.resolve([]),
    async start(setup, watchers = {}) {
      const plugins = await Promise.all(setup.plugins.map((name) => loadPlugin(`${name}`)));
      return startLocally(() => ({ ...setup, plugins }), watchers);
    },
  };
}
