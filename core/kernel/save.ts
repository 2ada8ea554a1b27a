/** A save is the part of a plugin's state that outlives the run. */
import { copyState } from "./state.ts";

/** Plain data, as JSON carries it. */
export type Save = Readonly<Record<string, unknown>>;

/** By plugin name. */
export type Saves = Readonly<Record<string, Save>>;

export function isRecord(value: unknown): value is Save {
  return !!value && Object.getPrototypeOf(value) === Object.prototype;
}

/** Defaults that are no object are kept as they are, for the check of saves to refuse. */
export function startingSave(defaults: unknown, stored?: Save): unknown {
  return isRecord(defaults) ? withDefaults(defaults, { ...stored }) : defaults;
}

/** A copy of `stored`, in which each key that it lacks has its default, in inner objects too. */
function withDefaults(defaults: unknown, stored: unknown): unknown {
  if (!isRecord(stored) || !isRecord(defaults)) return copyState(stored);
  return Object.fromEntries(
    Object.entries({ ...defaults, ...stored })
      .map(([key, value]) => [key, withDefaults(defaults[key], value)]),
  );
}
