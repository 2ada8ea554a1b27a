/** Makes the code that people naturally write deterministic: `Math.random`, clocks and `console`. */
import type { Game } from "../../game.ts";
import { readThrown } from "../../kernel/fault.ts";
import { TICKS_PER_SECOND } from "../../kernel/time.ts";
import type { HostCalls } from "../protocol.ts";
import { structuredClone } from "./clone.ts";
import { createConsole } from "./console.ts";
import { atob, btoa, TextDecoder, TextEncoder } from "./encoding.ts";

/** What the globals stand for while one plugin runs. */
export type HookContext = Pick<Game, "tick" | "random" | "log">;

/** These would show when the garbage collector runs, or wait on a real clock. */
const REMOVED = ["WeakRef", "FinalizationRegistry", "SharedArrayBuffer", "Atomics"];

export function replaceGlobals(running: { readonly context: HookContext }): void {
  const nowMs = () => Math.floor(running.context.tick * 1000 / TICKS_PER_SECOND);
  Object.assign(Math, { random: () => running.context.random() });
  Object.assign(globalThis, {
    console: createConsole(running, nowMs),
    Date: dateFollowing(nowMs),
    performance: { now: nowMs, timeOrigin: 0 },
  });
  for (const name of REMOVED) Reflect.deleteProperty(globalThis, name);
}

/** Adds the harmless globals that each browser has, and QuickJS lacks. */
export function supplyGlobals(host: HostCalls): void {
  function queueMicrotask(callback: () => void): void {
    if (typeof callback !== "function") throw new TypeError("Give queueMicrotask a function.");
    // Nothing can catch what it throws, so that ends the run, and is not lost in the promise.
    Promise.resolve().then(() => void callback()).catch((thrown) => {
      const { message, place } = readThrown(thrown);
      host.abort(message, place);
    });
  }
  Object.assign(globalThis, {
    atob,
    btoa,
    queueMicrotask,
    structuredClone,
    TextDecoder,
    TextEncoder,
  });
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
