/**
 * The host's side of the sandbox. Each job gets a worker in which no guest has run, and the next
 * one is made ready while that job goes on.
 * @module
 */
import type { SandboxFiles } from "../protocol.ts";
import type { Sandbox } from "../sandbox.ts";
import { checkInside } from "./check.ts";
import { type Instance, spawn } from "./instance.ts";
import { searchInside } from "./search.ts";
import { startSandboxedRun } from "./run.ts";
import { loadInstance, type WorkerPool } from "./load.ts";

/**
 * `loadFiles` is called at the first job, and again at the next if it failed. The last spare
 * worker is never used, so `keepSpare` only pays where a core is idle or someone waits on each job.
 */
export function createSandbox(
  loadFiles: () => Promise<SandboxFiles>,
  { keepSpare = true, workerType = "module" }: { keepSpare?: boolean; workerType?: WorkerType } =
    {},
): Sandbox {
  const instances = new Set<Instance>();
  let loadingPool: Promise<WorkerPool> | undefined;
  let workerUrl = "";
  let closed = false;

  function createPool(sandboxFiles: SandboxFiles): WorkerPool {
    // Only a worker from a blob is bound by the page's own policy, on hosts that send no headers.
    workerUrl = URL.createObjectURL(new Blob([sandboxFiles.worker], { type: "text/javascript" }));
    let spare: Instance | undefined;
    let likely: readonly string[] = [];

    function prepare(names: readonly string[], instance?: Instance): Instance {
      const ready: Instance = instance ??
        spawn(sandboxFiles, { url: workerUrl, type: workerType }, () => instances.delete(ready));
      instances.add(ready);
      // Whatever goes wrong here is told to the next caller.
      ready.send([{ op: "install", names }]).catch(() => {});
      return ready;
    }

    return {
      runtime: sandboxFiles.runtime,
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

  function pool(): Promise<WorkerPool> {
    return loadingPool ??= loadFiles().then(createPool, (error) => {
      loadingPool = undefined;
      throw error;
    });
  }

  const sandbox: Sandbox = {
    async describe(guests, library) {
      const setup = { plugins: guests, library, seed: 0 };
      const { instance, loaded } = await loadInstance(await pool(), setup);
      instance.close();
      return [...loaded.manifests];
    },
    start: async (setup, watchers = {}) => startSandboxedRun(await pool(), setup, watchers),
    check: async (setup, options) => checkInside(await pool(), setup, options),
    judge: async (setup, ticks, signal) => searchInside(await pool(), setup, ticks, signal),
    close() {
      closed = true;
      for (const instance of instances) instance.close();
      if (workerUrl) URL.revokeObjectURL(workerUrl);
    },
  };
  return sandbox;
}
