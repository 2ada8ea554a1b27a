/** What withdrawing takes away, and what it leaves. Each list of copies is newest first. */
import { t } from "../languages/mod.ts";
import type { Copy } from "./wire.ts";

/**
 * An entry's versions that are not withdrawn. A copy with its name counts, although it replaced
 * nothing: one that is sent before the last was answered cannot say what it replaces.
 */
export function versionsOf(id: string, copies: readonly Copy[]): Copy[] {
  const entry = copies.find((copy) => copy.id === id);
  const related = copies.filter(({ name, family }) =>
    name === entry?.name || family === entry?.family
  );
  const families = new Set(related.map(({ family }) => family));
  return copies.filter(({ family, status }) => families.has(family) && status !== "withdrawn");
}

/** What stays public if this version alone goes. `label` tells the reader which copy is meant. */
export function describeRemaining(
  id: string,
  versions: readonly Copy[],
  label: (copy: Copy) => string,
): string {
  const open = versions.filter(({ status }) => status === "public");
  const others = open.filter((copy) => copy.id !== id);
  if (others.length === 0) return t("No other version stays public.");
  const stay = t(
    "{count, plural, one {# other version stays} other {# other versions stay}} public.",
    { count: others.length },
  );
  const family = open.find((copy) => copy.id === id)?.family;
  const [listed, next] = open.filter((copy) => copy.family === family);
  if (listed?.id !== id || !next) return stay;
  return `${stay} ${t("The gallery lists {version} in its place.", { version: label(next) })}`;
}
