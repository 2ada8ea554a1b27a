/**
 * Splits text into clusters, which are what a reader takes for one character, and says how wide
 * each is. The ranges are written out since `Intl` and `\p{…}` differ between devices, and rules
 * may measure text.
 */

const range = String.raw;
/** The scripts of India lie in nine blocks, which have their signs at the same places. */
const INDIC_BLOCKS = [0x900, 0x980, 0xa00, 0xa80, 0xb00, 0xb80, 0xc00, 0xc80, 0xd00];

function indic(...places: [first: number, last: number][]): string {
  return INDIC_BLOCKS.flatMap((block) =>
    places.map((ends) => ends.map((end) => String.fromCharCode(block + end)).join("-"))
  ).join("");
}

/** Vowel signs that belong to the letter before them, and stand beside it. */
const SPACING_MARKS = indic([0x03, 0x03], [0x3e, 0x40], [0x49, 0x4c]) +
  range`\u0dcf-\u0dd1\u0dd8-\u0ddf\u0e33\u0eb3\u102b\u102c\u1031\u17b6\u17be-\u17c5`;
const MARKS = [
  range`\u0300-\u036f\u0483-\u0489\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f`, // Accents.
  range`\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7`, // Hebrew.
  range`\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06dc\u06df-\u06e4\u06e7\u06e8\u06ea-\u06ed`, // Arabic.
  indic([0x00, 0x02], [0x3a, 0x3c], [0x41, 0x4d], [0x51, 0x57], [0x62, 0x63]),
  range`\u0d81-\u0d83\u0dca-\u0ddf\u0f71-\u0f84\u0f8d-\u0fbc`, // Sinhala and Tibetan.
  range`\u0e31\u0e34-\u0e3a\u0e47-\u0e4e\u0eb1\u0eb4-\u0ebc\u0ec8-\u0ece`, // Thai and Lao.
  range`\u102b-\u103e\u17b4-\u17d3`, // Burmese and Khmer.
  range`\u1160-\u11ff\u302a-\u302f\u3099\u309a`, // Parts of Korean and Japanese syllables.
  range`\u200c\u200d\ufe00-\ufe0f\u{1f3fb}-\u{1f3ff}\u{e0020}-\u{e01ef}`, // Joiners and variants.
].join("");
const INVISIBLES = range`\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff`;
/** Each of these joins two consonants into one shape. */
const VIRAMAS = indic([0x4d, 0x4d]) + range`\u1039\u17d2`;
const CONSONANTS = indic([0x15, 0x39]) + range`\u1000-\u1021\u1780-\u17a2`;
const PICTURES = range`\u2190-\u2bff\u{1f000}-\u{1faff}`;
const FLAG = range`[\u{1f1e6}-\u{1f1ff}]{2}`;
const WIDE_CHARACTERS = [
  range`\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f`, // East Asian scripts.
  range`\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3ffff}`,
  range`\ufe0f\u{1f000}-\u{1faff}\u231a\u231b\u23e9-\u23ec\u23f0\u23f3\u25fd\u25fe`, // Emoji.
  range`\u2614\u2615\u2648-\u2653\u267f\u2693\u26a1\u26aa\u26ab\u26bd\u26be\u26c4\u26c5\u26ce`,
  range`\u26d4\u26ea\u26f2\u26f3\u26f5\u26fa\u26fd\u2705\u270a\u270b\u2728\u274c\u274e`,
  range`\u2753-\u2755\u2757\u2795-\u2797\u27b0\u27bf\u2b1b\u2b1c\u2b50\u2b55`,
].join("");

const CLUSTER = new RegExp(
  range`(?:${FLAG}|[^])(?:\u200d[${PICTURES}]|[${VIRAMAS}]\u200d?[${CONSONANTS}]|[${SPACING_MARKS}${MARKS}])*`,
  "gu",
);
const WIDE = new RegExp(`[${WIDE_CHARACTERS}]`, "u");
const SPACING = new RegExp(`[${SPACING_MARKS}]`, "u");
const WIDTHLESS = new RegExp(`[${MARKS}${INVISIBLES}]`, "u");

export function clustersOf(text: string): string[] {
  return text.match(CLUSTER) ?? [];
}

/** Whether it is an emoji, or of an East Asian script. */
export function isWide(cluster: string): boolean {
  return WIDE.test(cluster);
}

/** A cell is as wide as a letter of the pixel font. */
export function cellsOf(cluster: string): number {
  if (cluster.length === 1 && cluster <= "~") return 1;
  if (isWide(cluster)) return 2;
  return [...cluster].filter((part) => SPACING.test(part) || !WIDTHLESS.test(part)).length;
}
