/** What to send to a terminal that shows one grid, so that it shows another. */
import type { Capabilities } from "./capabilities.ts";
import { paletteCode, trueColourCode } from "./colour.ts";
import { COVERED, type Grid } from "./grid.ts";

export const CSI = "\x1b[";
/** A terminal that knows these shows all that is between them at once, with no tearing. */
const UPDATE = { begin: `${CSI}?2026h`, end: `${CSI}?2026l` };
const OF_ONE_CELL = /^[ -~▀▄█]$/;

/** With nothing `shown`, the screen may hold anything. Gives "" if nothing has changed. */
export function diff(shown: Grid | undefined, next: Grid, capabilities: Capabilities): string {
  if (!capabilities.controls) return shown && lines(shown) === lines(next) ? "" : lines(next);

  const { columns, characters, foregrounds, backgrounds } = next;
  const coloured = capabilities.colours !== "none";
  const codeOf = capabilities.colours === "true" ? trueColourCode : paletteCode;
  const pen = { cell: -1, foreground: "", background: "" };
  /** A terminal that cannot join an emoji's parts spills them over the cells before this one. */
  let spillEnd = 0;
  let output = shown ? "" : `${CSI}m${CSI}2J`;

  function isShown(cell: number): boolean {
    if (shown?.characters[cell] !== characters[cell]) return false;
    return !coloured || shown.backgrounds[cell] === backgrounds[cell] &&
        (characters[cell] === " " || shown.foregrounds[cell] === foregrounds[cell]);
  }

  function recolour(cell: number): string {
    const background = codeOf(backgrounds[cell]);
    const foreground = characters[cell] === " " ? pen.foreground : codeOf(foregrounds[cell]);
    const codes = [];
    if (foreground !== pen.foreground) codes.push(`38;${pen.foreground = foreground}`);
    if (background !== pen.background) codes.push(`48;${pen.background = background}`);
    return codes.length ? `${CSI}${codes.join(";")}m` : "";
  }

  for (let cell = 0; cell < characters.length; cell++) {
    if (characters[cell] === COVERED || (cell >= spillEnd && isShown(cell))) continue;
    const parts = characters[cell].length > 1 ? [...characters[cell]].length : 1;
    if (parts > 1) spillEnd = Math.max(spillEnd, cell + 2 * parts);
    const column = cell % columns;
    if (cell !== pen.cell || column === 0) {
      output += `${CSI}${Math.floor(cell / columns) + 1};${column + 1}H`;
    }
    output += (coloured ? recolour(cell) : "") + characters[cell];
    // Terminals disagree on the width of other characters, and so on where the cursor is now.
    pen.cell = OF_ONE_CELL.test(characters[cell]) ? cell + 1 : -1;
  }
  return output && UPDATE.begin + output + UPDATE.end;
}

/** A whole screenful, which scrolls the last one away. The last column is left, lest it wrap. */
function lines({ columns, rows, characters }: Grid): string {
  const line = (row: number) => characters.slice(row * columns, (row + 1) * columns - 1).join("");
  return Array.from({ length: rows }, (_, row) => `\r\n${line(row).trimEnd()}`).join("");
}
