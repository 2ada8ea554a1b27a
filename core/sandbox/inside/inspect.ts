/** A run's states as JSON can hold them. */
import { isNumbers } from "../../kernel/state.ts";
import { countWork } from "../../kernel/work-counter.ts";
import type { Run } from "../../run.ts";
import type { AbridgedList } from "../protocol.ts";

/** A list with more than `maxItems` is abridged, so that its length costs nothing. */
export function inspect(run: Run, maxItems = Infinity): unknown {
  function replace(_key: string, value: unknown): unknown {
    countWork(1);
    if (!Array.isArray(value) && !isNumbers(value)) return value;
    if (value.length <= maxItems) return isNumbers(value) ? [...value] : value;
    return { $length: value.length, $first: value.slice(0, maxItems) } satisfies AbridgedList;
  }
  const state = JSON.parse(JSON.stringify(run.states(), replace));
  return { tick: run.tick, state, events: run.events };
}
