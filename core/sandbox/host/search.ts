/** Runs the search in an instance of its own, a step at a time, until it ends or time is up. */
import type { SearchResult } from "../search.ts";
import type { SandboxSetup } from "../sandbox.ts";
import { ViolationError } from "./instance.ts";
import { loadInstance, type WorkerPool } from "./load.ts";
import { read, SEARCHED } from "./schemas.ts";

export async function searchInside(
  pool: WorkerPool,
  chosen: SandboxSetup,
  ticks: number,
  signal: AbortSignal,
): Promise<SearchResult> {
  const { instance, loaded, setup } = await loadInstance(pool, chosen);
  let result: SearchResult = { answer: "undecided", tick: 0 };
  signal.addEventListener("abort", instance.close);
  try {
    for (let done = false; !done && !signal.aborted;) {
      const { answers } = await instance.send([{ op: "search", setup, ticks }]);
      ({ done, value: result } = read(SEARCHED, JSON.parse(answers[0].json)));
    }
    const { fault } = result;
    return fault ? { ...result, fault: { ...fault, place: loaded.locate(fault.place) } } : result;
  } catch (error) {
    if (signal.aborted) return result;
    if (!(error instanceof ViolationError)) throw error;
    return { ...result, line: undefined, fault: loaded.blame(error.violation) };
  } finally {
    signal.removeEventListener("abort", instance.close);
    instance.close();
  }
}
