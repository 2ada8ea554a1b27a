import { canLetter } from "../../../core/frame/mod.ts";
import { outlineOf, viewBoxOf } from "../../components/mod.ts";

/** The site's own words in capitals: in the game's pixel font, or the reader's if that lacks one. */
export function Lettering({ text }: { text: string }) {
  if (!canLetter(text.toUpperCase())) {
    return <span class="lettering plain">{text}</span>;
  }
  return (
    <>
      <svg class="lettering" viewBox={viewBoxOf(text)} aria-hidden="true">
        <path d={outlineOf(text.toUpperCase())} />
      </svg>
      <span class="unseen">{text}</span>
    </>
  );
}
