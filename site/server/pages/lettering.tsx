import { outlineOf, viewBoxOf } from "../../components/mod.ts";

/** The site's own words in the game's pixel font, which has only ASCII. They show in capitals. */
export function Lettering({ text }: { text: string }) {
  return (
    <>
      <svg class="lettering" viewBox={viewBoxOf(text)} aria-hidden="true">
        <path d={outlineOf(text.toUpperCase())} />
      </svg>
      <span class="unseen">{text}</span>
    </>
  );
}
