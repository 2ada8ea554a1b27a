import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;
const POLL_MS = 25;

/**
 * Waits for something that nothing announces, such as a database's return, and gives it. With
 * `mayThrow`, an error also means "not yet".
 */
export async function until(find: () => unknown, mayThrow = false, patienceMs = PATIENCE_MS) {
  const deadline = performance.now() + patienceMs;
  for (let cause;; await sleep(POLL_MS)) {
    try {
      const found = await find();
      if (found) return found;
    } catch (error) {
      if (!mayThrow) throw error;
      cause = error;
    }
    if (performance.now() > deadline) throw new Error(`It never came true: ${find}`, { cause });
  }
}
