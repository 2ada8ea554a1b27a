/**
 * Estimates the size of each plugin's state now and then, and tells the host of a large one. An
 * instance that exceeds a limit can be asked nothing more, so the figures must be out before that.
 */
import { isNumbers } from "../../kernel/state.ts";
import { NOTABLE_STATE } from "../limits.ts";
import type { HostCalls, StateSize } from "../protocol.ts";

/** Measurements start a tick apart, and the gap doubles up to this. */
const MAX_GAP_TICKS = 32;
/** A longer list, or a wider object, is estimated from this many of its values. */
const SAMPLES = { list: 8, object: 64 };
/** Objects visited in one measurement, which keeps it to a few milliseconds. */
const MAX_VISITS = 500;
/** A state is growing once it has been larger at this many measurements in a row. */
const RISES = 2;

/** Watches the states of one run. */
export interface SizeWatch {
  add(plugin: string, state: object): void;
  /** Told of each hook, and measures when that is due. */
  onHook(tick: number): void;
  measure(tick: number): void;
}

type Estimate = Pick<StateSize, "values" | "depth" | "cyclic">;

interface Watched {
  readonly plugin: string;
  readonly state: object;
  last?: StateSize;
  rises: number;
}

export function createSizeWatch(host: HostCalls): SizeWatch {
  const watched = new Map<string, Watched>();
  let lastTick = 0;
  /** The bot goes back in time, so this counts the ticks that were played. */
  let played = 0;
  let dueAt = 1;

  function measureOne(each: Watched, tick: number): void {
    const { plugin, state, last } = each;
    const found = estimate(state);
    if (last && tick > last.tick) each.rises = found.values > last.values ? each.rises + 1 : 0;
    const size = each.last = { ...found, plugin, tick, growing: each.rises >= RISES };
    // One that has shrunk is told once more, to clear it.
    if (isNotable(size) || (last && isNotable(last))) host.note(JSON.stringify({ size }));
  }

  function measure(tick: number): void {
    for (const each of watched.values()) measureOne(each, tick);
  }

  return {
    measure,
    add(plugin, state) {
      const each = { plugin, state, rises: 0 };
      watched.set(plugin, each);
      measureOne(each, lastTick);
    },
    onHook(tick) {
      if (tick === lastTick) return;
      lastTick = tick;
      if (++played < dueAt) return;
      dueAt += Math.min(dueAt, MAX_GAP_TICKS);
      measure(tick);
    },
  };
}

function isNotable({ values, depth, cyclic }: Estimate): boolean {
  return cyclic || values >= NOTABLE_STATE.values || depth >= NOTABLE_STATE.depth;
}

interface Visit {
  readonly node: object;
  readonly parent?: Visit;
  readonly depth: number;
  /** How many objects this one stands for, as a sample. */
  readonly weight: number;
}

/** Breadth first, since the state may be too deep for the stack. It calls no getter. */
function estimate(state: object): Estimate {
  const visits: Visit[] = [{ node: state, depth: 0, weight: 1 }];
  const seen = new Set([state]);
  let values = 0;
  let cyclic = false;

  for (const visit of visits) {
    const { node, depth } = visit;
    const keys = Array.isArray(node) || isNumbers(node) ? undefined : Object.keys(node);
    const length: number = keys?.length ?? Reflect.get(node, "length");
    values += length * visit.weight;
    if (isNumbers(node)) continue;

    const samples = Math.min(length, keys ? SAMPLES.object : SAMPLES.list);
    const weight = visit.weight * length / samples;
    for (let sample = 0; sample < samples; sample++) {
      const index = Math.floor(sample * length / samples);
      const child: unknown = Object.getOwnPropertyDescriptor(node, keys?.[index] ?? index)?.value;
      if (typeof child === "string") values += child.length * weight;
      if (typeof child !== "object" || child === null) continue;
      if (seen.has(child)) cyclic ||= isWithin(visit, child);
      else if (visits.length < MAX_VISITS) {
        seen.add(child);
        visits.push({ node: child, parent: visit, depth: depth + 1, weight });
      }
    }
  }
  return { values: Math.round(values), depth: visits[visits.length - 1].depth, cyclic };
}

function isWithin(visit: Visit, ancestor: object): boolean {
  for (let at: Visit | undefined = visit; at; at = at.parent) if (at.node === ancestor) return true;
  return false;
}
