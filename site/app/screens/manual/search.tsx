/** The manual's search. A result opens over it, so Back returns to the list. */
import type { ComponentChild } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../../../languages/mod.ts";
import { type Manual, passagesOf, searchManual, termsOf } from "../../../manual/mod.ts";
import { Frame } from "../../ui/mod.ts";
import type { Visit } from "./reader.tsx";

interface Props {
  pages: Manual;
  go(visit: Visit): void;
  onBack(): void;
  onClose(): void;
}

export function Search({ pages, go, onBack, onClose }: Props) {
  const passages = useMemo(() => passagesOf(pages), [pages]);
  const [query, setQuery] = useState("");
  const terms = termsOf(query);
  const results = searchManual(passages, query);
  const advice = terms.length
    ? t("Nothing found. The manual is in English: try one short word.")
    : t("Type a word or a name, such as {examples}.", { examples: "jump, sprite, pen.circle" });
  return (
    <Frame title={t("Manual")} {...{ onBack, onClose }}>
      <div class="manual-search">
        <input
          type="search"
          aria-label={t("Search the manual")}
          placeholder={t("Search the manual")}
          autofocus
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
        <p class="help" role="status">{results.length ? "" : advice}</p>
        <ol lang="en">
          {results.map(({ page, anchor, pageTitle, heading, text, excerpt }) => (
            <li key={`${page}#${anchor}`}>
              <button
                type="button"
                class="card"
                onClick={() =>
                  go({ page, anchor, passage: text })}
              >
                <b>{marked(heading, terms)}</b>{" "}
                {heading !== pageTitle && <small>{pageTitle}</small>}{" "}
                <span>{marked(excerpt, terms)}</span>
              </button>
            </li>
          ))}
        </ol>
      </div>
    </Frame>
  );
}

/** A term has only letters and digits, so it is safe in a pattern. */
function marked(text: string, terms: readonly string[]): ComponentChild[] {
  return text.split(new RegExp(`(${terms.join("|")})`, "i"))
    .map((piece, index) => index % 2 ? <mark key={index}>{piece}</mark> : piece);
}
