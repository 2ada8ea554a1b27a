/** Headings in the game's own pixel font, with no font file to wait for. */
import { outlineOf, viewBoxOf } from "../../components/mod.ts";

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
