/** The pixel font's letters that are not on its sheet: those with an accent, or upside down. */
import { ACCENTS, canLetter, SMALL_TOP, TURNED } from "../accents.ts";
import { CELL, glyphRows } from "../font.ts";
import type { Bitmap } from "../renderer.ts";

/** The rows that such a letter has above the usual cell, for a capital's accent and its outline. */
export const ACCENT_ROWS = 3;

const MAX_CACHED = 512;
const NEIGHBOURS = [-1, 0, 1];

/** For a cluster that is not ASCII: whether the pixel font can draw it. */
export function isAccented(cluster: string): boolean {
  return canLetter(cluster.normalize());
}

export function createAccentedGlyphs(): (
  cluster: string,
  fill: string,
  outline?: string,
) => Bitmap {
  const cache = new Map<string, Bitmap>();
  return (cluster, fill, outline) => {
    const key = `${cluster} ${fill} ${outline}`;
    if (cache.size >= MAX_CACHED) cache.clear();
    const bitmap = cache.get(key) ??
      { rows: rowsOf(cluster), colours: { "#": fill, ...outline && { o: outline } } };
    cache.set(key, bitmap);
    return bitmap;
  };
}

function rowsOf(cluster: string): string[] {
  const [base, mark] = cluster.normalize("NFD");
  const letter = glyphRows((TURNED[base] ?? base).charCodeAt(0));
  const accent = ACCENTS[mark] ?? [];
  const accentTop = (base === base.toUpperCase() ? 1 : SMALL_TOP) - accent.length - 1;

  function isInked(x: number, y: number): boolean {
    if (base in TURNED) return letter[CELL.h - 2 - y]?.[CELL.w - 1 - x] === "#";
    // The accent takes the place of the dot on an i.
    const isDot = base === "i" && y < SMALL_TOP;
    return !isDot && letter[y]?.[x] === "#" || accent[y - accentTop]?.[x] === "#";
  }
  function pixelAt(x: number, y: number): string {
    if (isInked(x, y)) return "#";
    return NEIGHBOURS.some((dy) => NEIGHBOURS.some((dx) => isInked(x + dx, y + dy))) ? "o" : ".";
  }
  return Array.from(
    { length: ACCENT_ROWS + CELL.h },
    (_, row) => Array.from({ length: CELL.w }, (_, x) => pixelAt(x, row - ACCENT_ROWS)).join(""),
  );
}
