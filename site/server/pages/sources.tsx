/** The source of each file of an entry. */

import type { ComponentChild } from "preact";
import { filesOf, type Guest } from "../../../core/guest.ts";
import { highlight } from "../../manual/mod.ts";
import { t } from "../../languages/mod.ts";

/** Colouring runs on the request thread, so a page colours only this much. The rest is plain. */
const COLOURED_CHARACTERS = 8000;
/** Colouring takes far longer than the rest of the page, so the most recently read are kept. */
const KEPT_SOURCES = 100;

const kept = new Map<string, ComponentChild[]>();

/** An entry's own plugin comes last in its payload, and first here. */
export function Sources({ guests }: { guests: readonly Guest[] }) {
  let spare = COLOURED_CHARACTERS;
  const files = guests.flatMap(filesOf).toReversed().map(({ file, source }, index) => {
    const coloured = source.length <= spare;
    if (coloured) spare -= source.length;
    const lines = source.trimEnd().split(/\r\n?|\n/).length;
    return (
      <details key={index} class="file" open={index === 0}>
        <summary>
          {file} <small>{t("{lines, plural, one {# line} other {# lines}}", { lines })}</small>
        </summary>
        <pre tabIndex={0} role="group" aria-label={t("The source of {file}", { file })}>
          <code>{coloured ? colour(source) : source}</code>
        </pre>
      </details>
    );
  });
  return (
    <section class="sources">
      <h2>{t("Source")}</h2>
      {files}
    </section>
  );
}

function colour(source: string): ComponentChild[] {
  const pieces = kept.get(source) ?? highlight(source);
  kept.delete(source);
  kept.set(source, pieces);
  const [stalest] = kept.keys();
  if (kept.size > KEPT_SOURCES) kept.delete(stalest);
  return pieces;
}
