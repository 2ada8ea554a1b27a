/** Headings in the game's own pixel font, with no font file to wait for. */
import { ADVANCE, CELL, glyphRows } from "../../../core/frame/mod.ts";

const SVG = "http://www.w3.org/2000/svg";

/** Fills an element with a picture of the text, one `em` high, and the text itself for readers. */
export function letter(element: HTMLElement, text: string): void {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", viewBoxOf(text));
  picture.setAttribute("aria-hidden", "true");
  picture.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", outlineOf(text));

  const words = Object.assign(document.createElement("span"), { textContent: text });
  element.replaceChildren(picture, words);
}

export function viewBoxOf(text: string): string {
  return `0 0 ${[...text].length * ADVANCE + 1} ${CELL.h}`;
}

/** The text as the data of an SVG path. */
export function outlineOf(text: string): string {
  let outline = "";
  [...text].forEach((character, index) =>
    glyphRows(character.charCodeAt(0)).forEach((row, y) => {
      for (const { 0: run, index: x } of row.matchAll(/#+/g)) {
        outline += `M${index * ADVANCE + x} ${y}h${run.length}v1h-${run.length}z`;
      }
    })
  );
  return outline;
}
