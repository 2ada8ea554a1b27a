/** Makes this process's locale methods ignore the locale, exactly as those of QuickJS do. */

export function replaceLocaleMethods(): void {
  const { toLowerCase, toUpperCase } = String.prototype;
  Object.assign(String.prototype, {
    toLocaleLowerCase: toLowerCase,
    toLocaleUpperCase: toUpperCase,
    localeCompare,
  });
  // A list asks each of its items, so it follows these.
  for (const prototype of [Number.prototype, BigInt.prototype]) {
    Object.assign(prototype, { toLocaleString: Object.prototype.toLocaleString });
  }
}

/** The difference between the first code points that differ, or else which text is longer. */
function localeCompare(this: string, other: unknown): number {
  const [ours, theirs] = [this, other].map((text) =>
    Array.from(String(text).normalize(), (character) => character.codePointAt(0) ?? 0)
  );
  const at = ours.findIndex((code, index) => index < theirs.length && code !== theirs[index]);
  return at < 0 ? Math.sign(ours.length - theirs.length) : ours[at] - theirs[at];
}
