/** `--no-sandbox`: does the sandbox's job in this process, with nothing held back from a guest. */

import { earlyVoice, escort, type Running } from "../../core/sandbox/inside/escort.ts";
import { replaceGlobals } from "../../core/sandbox/inside/globals.ts";
import type { Hatch } from "../../core/sandbox/protocol.ts";
import type { Guest, Sandbox, SandboxWatchers } from "../../core/sandbox/sandbox.ts";
import { loadPlugin } from "../../plugins/mod.ts";
import { type SimulatedRun, startLocally } from "./local-run.ts";

export function openUnguarded(): Pick<Sandbox, "describe"> & {
  start(...args: Parameters<Sandbox["start"]>): Promise<SimulatedRun>;
} {
  let onLog: SandboxWatchers["onLog"];
  const unwatched = () => {};
  const hatch: Hatch = {
    enter: unwatched,
    settle: unwatched,
    progress: unwatched,
    breach: unwatched,
    meter: unwatched,
    reload: unwatched,
    note: (json) => onLog?.(JSON.parse(json)),
  };
  const running: Running = {
    hatch,
    voice: earlyVoice(hatch, 0, "", true),
    rehearsing: true,
    tick: 0,
    checkFrame: unwatched,
  };
  const sizes = { add: unwatched, onHook: unwatched, measure: unwatched };
  let globalsReplaced = false;

  /** Guests get the same `Math.random`, `Date` and `console` as in the sandbox. */
  async function prepare(guests: readonly Guest[]) {
    const { prepareGuests } = await import("./unguarded-modules.ts");
    const evaluate = await prepareGuests(
      guests,
      (name) => running.voice = earlyVoice(hatch, 0, name, running.rehearsing),
    );
    if (!globalsReplaced) replaceGlobals(running);
    globalsReplaced = true;
    return evaluate;
  }

  return {
    async describe(guests, library = []) {
      return guests.map((await prepare([...guests, ...library]))());
    },

    async start({ plugins: listed, library = [], seed, tuning }, watchers = {}) {
      const entries = await Promise.all(
        listed.map((each) => typeof each === "string" ? loadPlugin(each) : each),
      );
      const builtIn = entries.filter((each) => "name" in each);
      const guests = entries.filter((each) => "source" in each);
      if (guests.length === 0) {
        return startLocally(() => ({ plugins: builtIn, seed, tuning }), watchers);
      }

      const evaluate = await prepare([...guests, ...library]);
      onLog = watchers.onLog;
      function load(isReal: boolean) {
        running.rehearsing = !isReal;
        const pluginOf = evaluate();
        const plugins = entries.map((each, index) =>
          "source" in each
            ? escort(pluginOf(each), seed, running, sizes, index)
            : escort(each, seed, running, sizes)
        );
        return { plugins, seed, tuning };
      }
      return startLocally(load, watchers);
    },
  };
}
