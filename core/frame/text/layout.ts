/** Breaks text into lines and measures it, with the same result on each device. */
import type { Size } from "../../kernel/boxes.ts";
import { ADVANCE, CAP_HEIGHT } from "../font.ts";
import { MAX_TEXT_LENGTH } from "../frame.ts";
import type { TextStyle } from "../pen.ts";
import { cellsOf, clustersOf, isWide } from "./clusters.ts";

export interface Line {
  readonly clusters: readonly string[];
  readonly cells: number;
}

/** Font pixels from the top of one line to the top of the next. */
export const LINE_PITCH = 11;
/** A host lays out no more than this for one picture, so that its cost has a bound. */
export const MAX_CHARACTERS_LAID_OUT = 100_000;

const ROUNDING_ERROR = 1e-6;
/** Punctuation that may not start a line, and that may not end one. */
const CLOSERS = "!),.:;?]、。！），：；？」』】〉》ー々";
const OPENERS = "([（「『【〈《";

/**
 * How much room `pen.text` takes for a text, from the top of its capitals to the foot of its last
 * line. It is the same on each device, so rules may use it.
 */
export function measureText(text: string | number, style: TextStyle = {}): Size {
  const { size = 14, width = 0 } = style;
  const lines = layOut(String(text), size, width);
  const cells = Math.max(...lines.map((line) => line.cells));
  return {
    w: widthOf(cells) * size / CAP_HEIGHT,
    h: ((lines.length - 1) * LINE_PITCH + CAP_HEIGHT) * size / CAP_HEIGHT,
  };
}

/** In font pixels. The last letter needs no gap after it. */
export function widthOf(cells: number): number {
  return Math.max(0, cells * ADVANCE - 1);
}

/** A `width` of 0 breaks only where the text does. There is always at least one line. */
export function layOut(text: string, size: number, width: number): Line[] {
  const room = width > 0 ? (width / size * CAP_HEIGHT + 1) / ADVANCE + ROUNDING_ERROR : Infinity;
  return withinLimit(text).split(/\r?\n/).flatMap((part) => wrap(clustersOf(part), room));
}

/** A text that reaches the limit may have been cut inside its last cluster, which is left out. */
function withinLimit(text: string): string {
  if (text.length < MAX_TEXT_LENGTH) return text;
  const cut = text.slice(0, MAX_TEXT_LENGTH).replace(/[\ud800-\udbff]$/, "");
  return clustersOf(cut).slice(0, -1).join("");
}

/** Breaks between words where it can, and inside a word that is too long for a line. */
function wrap(clusters: readonly string[], room: number): Line[] {
  const widths = clusters.map(cellsOf);
  const lines: Line[] = [];
  let start = 0;
  do {
    let end = start;
    let lastBreak = 0;
    for (let cells = 0; end < clusters.length; end++) {
      if (end > start && mayBreak(clusters[end - 1], clusters[end])) lastBreak = end;
      cells += widths[end];
      if (cells > room && end > start) break;
    }
    const isWrapped = end < clusters.length;
    let next = end = isWrapped && lastBreak || end;
    while (isWrapped && end > start && clusters[end - 1] === " ") end--;
    while (clusters[next] === " ") next++;
    const cells = widths.slice(start, end).reduce((sum, width) => sum + width, 0);
    lines.push({ clusters: clusters.slice(start, end), cells });
    start = next;
  } while (start < clusters.length);
  return lines;
}

function mayBreak(before: string, after: string): boolean {
  if (before === " " || after === " " || before === "\u200b") return true;
  if (CLOSERS.includes(after) || OPENERS.includes(before)) return false;
  return isWide(before) || isWide(after) || (before === "-" && after > "9");
}
