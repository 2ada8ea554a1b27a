/** Makes the code that people naturally write deterministic: `Math.random`, `Date` and `console`. */
import type { Game } from "../../game.ts";
import { TICKS_PER_SECOND } from "../../kernel/time.ts";

/** What the globals stand for while one plugin runs. */
export type HookContext = Pick<Game, "tick" | "random" | "log">;

const CONSOLE_METHODS = ["log", "info", "warn", "error", "debug"];
/** These would show when the garbage collector runs, or wait on a real clock. */
const REMOVED = ["WeakRef", "FinalizationRegistry", "SharedArrayBuffer", "Atomics", "performance"];

export function replaceGlobals(running: { readonly context: HookContext }): void {
  const log = (...values: unknown[]) => running.context.log(...values);
  const nowMs = () => Math.floor(running.context.tick * 1000 / TICKS_PER_SECOND);
  Object.assign(Math, { random: () => running.context.random() });
  Object.assign(globalThis, {
    console: Object.fromEntries(CONSOLE_METHODS.map((method) => [method, log])),
    Date: dateFollowing(nowMs),
  });
  for (const name of REMOVED) Reflect.deleteProperty(globalThis, name);
}

function dateFollowing(nowMs: () => number): object {
  const RealDate = globalThis.Date;
  const { prototype, parse, UTC } = RealDate;
  function TickDate(...parts: unknown[]): unknown {
    if (!new.target) return new RealDate(nowMs()).toString();
    const time = parts.length > 1 ? Reflect.apply(UTC, undefined, parts) : parts[0];
    return Reflect.construct(RealDate, [parts.length ? time : nowMs()], new.target);
  }

  // Local time is UTC, so that a run is the same in each time zone.
  for (const key of Object.getOwnPropertyNames(prototype)) {
    if (/^[gs]etUTC/.test(key)) {
      Reflect.set(prototype, key.replace("UTC", ""), Reflect.get(prototype, key));
    } else if (/^to(Locale)?(Date|Time)?String$/.test(key)) {
      Reflect.set(prototype, key, prototype.toUTCString);
    }
  }
  Object.assign(prototype, { constructor: TickDate, getTimezoneOffset: () => 0 });
  return Object.assign(TickDate, { prototype, parse, UTC, now: nowMs });
}
