/** "Did you mean…?", for any name that a person types. */

/** A name counts as mistyped with up to one typo for each this many letters. */
const LETTERS_PER_TYPO = 3;

/** The known name that `typed` is most likely a typo for, if any is near enough. */
export function suggest(typed: string, known: Iterable<string>): string | undefined {
  let nearest: string | undefined;
  let fewest = Infinity;
  for (const name of known) {
    const allowed = Math.max(1, Math.floor(name.length / LETTERS_PER_TYPO));
    if (Math.abs(name.length - typed.length) > allowed) continue;
    const edits = editDistance(typed.toLowerCase(), name.toLowerCase());
    if (edits <= allowed && edits < fewest) [nearest, fewest] = [name, edits];
  }
  return nearest;
}

/** Says that there is no such thing, then offers the nearest name, or else all of them. */
export function describeUnknown(kind: string, typed: string, known: readonly string[]): string {
  const problem = `There is no ${kind} "${typed}".`;
  const nearest = suggest(typed, known);
  if (nearest) return `${problem} Did you mean "${nearest}"?`;
  return known.length ? `${problem} Try: ${known.join(", ")}.` : problem;
}

/** Edit distance, where a typo is a letter added, dropped, changed or swapped with its neighbour. */
function editDistance(a: string, b: string): number {
  const edits = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    edits[i] = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      edits[i][j] = Math.min(
        edits[i - 1][j] + 1,
        edits[i][j - 1] + 1,
        edits[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1),
        swapped ? edits[i - 2][j - 2] + 1 : Infinity,
      );
    }
  }
  return edits[a.length][b.length];
}
