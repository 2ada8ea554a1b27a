/**
 * Measures each plugin's state now and then, and ends the run when one is over the limit. The host
 * is told of any notable state, since an instance that exceeds a limit can be asked nothing more.
 */
import { isNumberList, isNumbers } from "../../kernel/state.ts";
import { countWork } from "../../kernel/work-counter.ts";
import { MAX_STATE_BYTES, NOTABLE_STATE, STATE_BYTES } from "../limits.ts";
import type { HostCalls, StateSize } from "../protocol.ts";

/**
 * A state is looked at on ticks 1, 2, 4 and so on up to this, and then this often. A built-in
 * plugin's is large only if a guest adds to it, and looking costs as much as playing many ticks.
 */
const GAP_TICKS = { guest: 32, builtIn: 512 };

interface Effort {
  /** A longer list, or a wider object, is estimated from this many of its values. */
  readonly list: number;
  readonly object: number;
  readonly visits: number;
}

/** Takes a few milliseconds at most. Only an exact figure ends a run. */
const SAMPLED: Effort = { list: 8, object: 64, visits: 500 };
/** So many objects are over the limit whatever they hold, and visits take memory too. */
const MAX_OBJECTS = MAX_STATE_BYTES / STATE_BYTES.object;
const EXACT: Effort = { list: Infinity, object: Infinity, visits: MAX_OBJECTS };

/** Watches the states of one run. */
export interface SizeWatch {
  add(plugin: string, state: object, isGuest: boolean): void;
  /** Told of each hook, and measures when that is due. */
  onHook(tick: number): void;
  measure(tick: number): void;
}

type Size = Omit<StateSize, "plugin" | "tick">;

export function createSizeWatch(host: HostCalls): SizeWatch {
  const states = new Map<string, { state: object; gapTicks: number }>();
  const noted = new Set<string>();
  let lastTick = 0;

  function measureOne(plugin: string, state: object, tick: number, effort: Effort): void {
    let size = sizeOf(state, effort);
    if (size.bytes > MAX_STATE_BYTES && effort !== EXACT) size = sizeOf(state, EXACT);
    // One that has shrunk is told once more, to clear it.
    const wasNoted = noted.delete(plugin);
    if (isNotable(size)) noted.add(plugin);
    else if (!wasNoted) return;
    host.note(JSON.stringify({ size: { ...size, plugin, tick } }));
    // The host words this from the note.
    if (size.bytes > MAX_STATE_BYTES) host.abort("A state is too large.", "");
  }

  return {
    add(plugin, state, isGuest) {
      states.set(plugin, { state, gapTicks: isGuest ? GAP_TICKS.guest : GAP_TICKS.builtIn });
      measureOne(plugin, state, lastTick, EXACT);
    },
    onHook(tick) {
      if (tick === lastTick) return;
      lastTick = tick;
      if (!isDue(tick, GAP_TICKS.guest)) return;
      for (const [plugin, { state, gapTicks }] of states) {
        if (noted.has(plugin) || isDue(tick, gapTicks)) measureOne(plugin, state, tick, SAMPLED);
      }
    },
    measure(tick) {
      states.forEach(({ state }, plugin) => measureOne(plugin, state, tick, EXACT));
    },
  };
}

function isDue(tick: number, gapTicks: number): boolean {
  return tick % gapTicks === 0 || gapTicks % tick === 0;
}

function isNotable({ bytes, depth, cyclic }: Size): boolean {
  return cyclic || bytes >= NOTABLE_STATE.bytes || depth >= NOTABLE_STATE.depth;
}

interface Visit {
  readonly node: object;
  readonly parent?: Visit;
  /** The key of the state that it is under. */
  readonly part?: string;
  readonly depth: number;
  /** How many objects this one stands for, as a sample. */
  readonly weight: number;
}

/** Breadth first, since the state may be too deep for the stack. It calls no getter. */
function sizeOf(state: object, effort: Effort): Size {
  const visits: Visit[] = [{ node: state, depth: 0, weight: 1 }];
  const seen = new Set([state]);
  const parts = new Map<string, number>();
  const add = (part = "", bytes: number) => parts.set(part, (parts.get(part) ?? 0) + bytes);
  let cyclic = false;

  for (const visit of visits) {
    const { node, depth } = visit;
    if (isNumbers(node)) {
      add(visit.part, (STATE_BYTES.object + node.byteLength) * visit.weight);
      continue;
    }
    const keys = Array.isArray(node) ? undefined : Object.keys(node);
    const length: number = keys?.length ?? Reflect.get(node, "length");
    const bytes = (STATE_BYTES.object + STATE_BYTES.value * length) * visit.weight;
    add(visit.part, bytes);
    // A list that is over the limit by its length alone may be too long to walk.
    if (effort === EXACT && (bytes > MAX_STATE_BYTES || isNumberList(node))) continue;

    const samples = Math.min(length, keys ? effort.object : effort.list);
    const weight = visit.weight * length / samples;
    for (let sample = 0; sample < samples; sample++) {
      const index = Math.floor(sample * length / samples);
      const key = keys?.[index] ?? index;
      const child: unknown = Object.getOwnPropertyDescriptor(node, key)?.value;
      const part = visit.part ?? String(key);
      countWork(1);
      if (typeof child === "string") add(part, child.length * weight);
      if (typeof child !== "object" || child === null) continue;
      if (seen.has(child)) cyclic ||= isWithin(visit, child);
      else if (visits.length < effort.visits) {
        seen.add(child);
        visits.push({ node: child, parent: visit, part, depth: depth + 1, weight });
      } else add(part, STATE_BYTES.object * weight);
    }
  }
  const [[largest]] = [...parts].sort((a, b) => b[1] - a[1]);
  const total = [...parts.values()].reduce((sum, each) => sum + each);
  return { bytes: Math.round(total), largest, depth: visits[visits.length - 1].depth, cyclic };
}

function isWithin(visit: Visit, ancestor: object): boolean {
  for (let at: Visit | undefined = visit; at; at = at.parent) if (at.node === ancestor) return true;
  return false;
}
