/**
 * Native functions: pure loops of ours that the sandbox runs in its worker, at the browser's speed,
 * and not in its interpreter. Each `export function` of a file named `*.native.ts` is one, and the
 * build wraps it with {@link native}. Anywhere but in the sandbox it is a plain call.
 *
 * It takes numbers, booleans, strings and typed arrays that do not overlap, and gives a number or
 * nothing. It may write to those arrays, and keeps nothing from one call to the next.
 */

export type NativeCaller = (name: string, values: unknown[]) => unknown;

let caller: NativeCaller | undefined;

/** The sandbox calls this once, before any guest has run. */
export function setNativeCaller(call: NativeCaller): void {
  caller = call;
}

/** The result's `inWorker` is for callers that have a quicker way when it is not true. */
export function native(name: string, code: (...values: unknown[]) => unknown): typeof code {
  const call = (...values: unknown[]) => caller ? caller(name, values) : code(...values);
  return Object.defineProperty(call, "inWorker", { get: () => caller !== undefined });
}
