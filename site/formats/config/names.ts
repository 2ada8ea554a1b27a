/** Matches the names that people type to the declared ones. */
import { excerpt } from "../../../core/text.ts";
import { describeUnknown, suggest } from "../../../core/suggest.ts";

/** `maxSpeed`, `MAX_SPEED`, `max-speed` and `Max speed` are one name. */
function normalise(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}

/** The known name that was meant, in its own spelling. An exact match comes first. */
export function findName(typed: string, known: readonly string[]): string | undefined {
  const folded = normalise(typed);
  return known.includes(typed) ? typed : known.find((name) => normalise(name) === folded);
}

/** Says that there is no such name, and what may have been meant. */
export function describeUnknownName(kind: string, typed: string, known: readonly string[]): string {
  // Underscores and the like are no typos, so the nearest name is sought without them.
  const nearest = findName(suggest(normalise(typed), known.map(normalise)) ?? typed, known);
  const unknown = describeUnknown(kind, excerpt(typed), nearest ? [] : [...new Set(known)]);
  return nearest ? `${unknown} Did you mean "${nearest}"?` : unknown;
}
