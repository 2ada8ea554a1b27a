/** Asks for a draft's new name, and writes it into the source. */
import { useState } from "preact/hooks";
import { t } from "../../../languages/mod.ts";
import {
  type Draft,
  MAX_TYPED_NAME_CHARACTERS,
  nameIn,
  titleOfDraft,
  toName,
  withName,
} from "../../state/drafts/mod.ts";

interface Props {
  draft: Draft;
  isTaken(name: string): boolean;
  onRenamed(source: string): void;
}

export function Rename({ draft, isTaken, onRenamed }: Props) {
  const [text, setText] = useState(titleOfDraft(draft));
  const [problem, setProblem] = useState("");

  function submit(event: Event): void {
    event.preventDefault();
    const typed = text.trim();
    if (typed === titleOfDraft(draft)) return onRenamed(draft.source);
    // Words in another script make a title, and the plugin keeps its name.
    const name = toName(typed) || draft.name;
    if (!typed) return setProblem(t("Type a name first."));
    if (isTaken(name)) {
      return setProblem(t("“{name}” is taken.", { name: typed }));
    }
    const source = withName(draft.source, name, typed === name ? undefined : typed);
    if (nameIn(source) !== name) {
      return setProblem("Its name belongs in definePlugin({ … }), and this project has none yet.");
    }
    if (source === draft.source) return setProblem(t("A name needs a letter from a to z."));
    onRenamed(source);
  }

  return (
    <form onSubmit={submit}>
      <div class="row">
        <input
          type="text"
          aria-label={t("Name")}
          value={text}
          maxLength={MAX_TYPED_NAME_CHARACTERS}
          spellcheck={false}
          enterKeyHint="done"
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <button type="submit" class="button">{t("Rename")}</button>
      </div>
      {problem && <p class="status problem" role="alert">{problem}</p>}
    </form>
  );
}
