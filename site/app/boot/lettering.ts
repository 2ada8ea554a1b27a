/** Words in the game's own pixel font, with no font file to wait for. */
import { canLetter } from "../../../core/frame/mod.ts";
import { outlineOf, viewBoxOf } from "../../components/mod.ts";

const SVG = "http://www.w3.org/2000/svg";

/**
 * Fills an element with a picture of each word, one `em` high, and the text itself for readers. A
 * script that the font lacks is shown as text. `--letters` lets a style sheet make a long text fit.
 */
export function letter(element: HTMLElement, text: string): void {
  const words = Object.assign(document.createElement("span"), { textContent: text });
  element.replaceChildren(...text && canLetter(text) ? text.split(" ").map(pictureOf) : [], words);
  element.style.setProperty("--letters", `${text.length}`);
}

function pictureOf(word: string): SVGElement {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", viewBoxOf(word));
  picture.setAttribute("aria-hidden", "true");
  picture.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", outlineOf(word));
  return picture;
}
