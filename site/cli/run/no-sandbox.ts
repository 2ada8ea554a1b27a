/** `--no-sandbox`: does the sandbox's job in this process, with nothing held back from a guest. */

import { type Guest, isGuest } from "../../../core/guest.ts";
import { replaceGlobals } from "../../../core/sandbox/inside/globals.ts";
import {
  earlyContext,
  type Running,
  wrapHooks,
} from "../../../core/sandbox/inside/hook-wrapper.ts";
import type { HostCalls, Sandbox, SandboxWatchers } from "../../../core/sandbox/mod.ts";
import { startRun } from "../../../core/run.ts";
import { type LaunchedRun, launchNatively, type RunSetup } from "../../session/mod.ts";
import { replaceLocaleMethods } from "./locale.ts";

export function createNativeHost(): Pick<Sandbox, "describe"> & {
  launch(setup: RunSetup, watchers: SandboxWatchers): Promise<LaunchedRun>;
} {
  let onLog: SandboxWatchers["onLog"];
  const ignore = () => {};
  const host: HostCalls = {
    enter: ignore,
    leave: ignore,
    progress: ignore,
    abort: ignore,
    meter: ignore,
    reload: ignore,
    // Outside the sandbox, a native function is called directly.
    native: () => undefined,
    note: (json) => onLog?.(JSON.parse(json)),
  };
  const running: Running = {
    host,
    context: earlyContext(host, 0, "", true),
    throwaway: true,
    tick: 0,
    checkFrame: ignore,
  };
  const sizes = { add: ignore, onHook: ignore, measure: ignore };
  let globalsReplaced = false;

  /** Guests get the same `Math.random`, clocks, `console` and locale methods as in the sandbox. */
  async function prepare(guests: readonly Guest[]) {
    const { prepareGuests } = await import("./guest-modules.ts");
    const evaluate = await prepareGuests(
      guests,
      (name) => running.context = earlyContext(host, 0, name, running.throwaway),
    );
    if (!globalsReplaced) {
      replaceGlobals(running);
      replaceLocaleMethods();
    }
    globalsReplaced = true;
    return evaluate;
  }

  return {
    async describe(guests, library = []) {
      return guests.map((await prepare([...guests, ...library]))());
    },

    async launch({ plugins: listed, library = [], seed, tuning, saves }, watchers) {
      const guests = listed.filter(isGuest).map(({ guest }) => guest);
      const evaluate = await prepare([...guests, ...library]);
      onLog = watchers.onLog;
      function load(isReal: boolean) {
        running.throwaway = !isReal;
        const pluginOf = evaluate();
        const plugins = listed.map((each, index) =>
          isGuest(each)
            ? wrapHooks(pluginOf(each.guest), seed, running, sizes, index)
            : wrapHooks(each, seed, running, sizes)
        );
        return { plugins, seed, tuning, saves };
      }
      return launchNatively(startRun, load, watchers);
    },
  };
}
