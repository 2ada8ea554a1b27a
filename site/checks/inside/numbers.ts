/** Looks for NaN and Infinity where they ruin a game. Elsewhere, as in `best`, they may be meant. */
import { isNumberList, isNumbers } from "../../../core/kernel/state.ts";
import { countWork } from "../../../core/kernel/work-counter.ts";

const WATCHED_KEYS = ["x", "y", "score"];

export interface NonFinite {
  readonly path: string;
  readonly value: number;
}

/** In positions and scores. The states must be trees, as `findMisfit` makes sure. */
function listNonFinite(states: Record<string, object>): NonFinite[] {
  const found: NonFinite[] = [];
  function visit(parent: object, path: string): void {
    for (const key of WATCHED_KEYS) {
      const value: unknown = Reflect.get(parent, key);
      if (typeof value !== "number" || Number.isFinite(value)) continue;
      found.push({ path: `${path}.${key}`, value });
    }
    if (isNumberList(parent)) return;
    const isList = Array.isArray(parent);
    for (const key in parent) {
      countWork(1);
      const child: unknown = Reflect.get(parent, key);
      if (typeof child !== "object" || !child || Object.isFrozen(child) || isNumbers(child)) {
        continue;
      }
      visit(child, isList ? `${path}[${key}]` : `${path}.${key}`);
    }
  }
  for (const [name, state] of Object.entries(states)) visit(state, name);
  return found;
}

/** Gives a search for the first that the states do not have now. A starting Infinity is meant. */
export function watchNumbers(states: Record<string, object>) {
  const meant = listNonFinite(states).filter(({ value }) => !Number.isNaN(value));
  return (later: Record<string, object>): NonFinite | undefined =>
    listNonFinite(later).find(({ path, value }) =>
      !meant.some((each) => each.path === path && each.value === value)
    );
}
