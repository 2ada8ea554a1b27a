/**
 * The host's side of the sandbox. Each job gets a worker in which no guest has run, and the next
 * one is made ready while that job goes on.
 * @module
 */
import type { Kit } from "../protocol.ts";
import type { Sandbox } from "../sandbox.ts";
import { checkInside } from "./check.ts";
import { type Instance, spawn } from "./instance.ts";
import { judgeInside } from "./judge.ts";
import { startSandboxedRun } from "./run.ts";
import { openSession, type Supply } from "./session.ts";

/**
 * `loadKit` is called at the first job, and again at the next if it failed. The last spare worker is
 * never used, so `keepSpare` only pays where a core is idle or someone waits on each job.
 */
export function createSandbox(loadKit: () => Promise<Kit>, { keepSpare = true } = {}): Sandbox {
  const instances = new Set<Instance>();
  let supplying: Promise<Supply> | undefined;
  let workerUrl = "";
  let closed = false;

  function supplyFrom(kit: Kit): Supply {
    // Only a worker from a blob is bound by the page's own policy, on hosts that send no headers.
    workerUrl = URL.createObjectURL(new Blob([kit.worker], { type: "text/javascript" }));
    let spare: Instance | undefined;
    let likely: readonly string[] = [];

    function prepare(names: readonly string[], instance?: Instance): Instance {
      const ready: Instance = instance ?? spawn(kit, workerUrl, () => instances.delete(ready));
      instances.add(ready);
      // Whatever goes wrong here is told to the next caller.
      ready.send([{ op: "install", names }]).catch(() => {});
      return ready;
    }

    return {
      firmware: kit.firmware,
      onStall: (files) => sandbox.onStall?.(files),
      take(builtIn) {
        if (closed) throw new Error("The sandbox is closed.");
        const taken = prepare(builtIn, spare && instances.has(spare) ? spare : undefined);
        if (builtIn.length) likely = builtIn;
        if (keepSpare) spare = prepare(likely);
        return taken;
      },
    };
  }

  function supply(): Promise<Supply> {
    return supplying ??= loadKit().then(supplyFrom, (error) => {
      supplying = undefined;
      throw error;
    });
  }

  const sandbox: Sandbox = {
    async describe(guests, library) {
      const setup = { plugins: guests, library, seed: 0 };
      const { instance, cast } = await openSession(await supply(), setup);
      instance.close();
      return [...cast.manifests];
    },
    start: async (setup, watchers = {}) => startSandboxedRun(await supply(), setup, watchers),
    check: async (setup, signal) => checkInside(await supply(), setup, signal),
    judge: async (setup, ticks, signal) => judgeInside(await supply(), setup, ticks, signal),
    close() {
      closed = true;
      for (const instance of instances) instance.close();
      URL.revokeObjectURL(workerUrl);
    },
  };
  return sandbox;
}
