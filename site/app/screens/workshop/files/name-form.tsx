/** Asks for a file's name. */
import { useState } from "preact/hooks";
import type { SourceFile } from "../../../../../core/guest.ts";
import { t } from "../../../../languages/mod.ts";
import { MAX_TYPED_NAME_CHARACTERS } from "../../../state/drafts/mod.ts";
import { fileNameOf } from "./new-file.ts";

interface NameFormProps {
  name?: string;
  /** The text of its button. */
  action: string;
  others: readonly SourceFile[];
  onNamed(file: string): void;
}

export function NameForm({ name = "", action, others, onNamed }: NameFormProps) {
  const [text, setText] = useState(name);
  const [problem, setProblem] = useState("");

  function submit(event: Event): void {
    event.preventDefault();
    const named = fileNameOf(text, others);
    if ("file" in named) onNamed(named.file);
    else setProblem(named.problem);
  }

  return (
    <form onSubmit={submit}>
      <div class="row">
        <input
          type="text"
          aria-label={t("Name")}
          placeholder={t("Name")}
          value={text}
          maxLength={MAX_TYPED_NAME_CHARACTERS}
          autofocus={!name}
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          enterKeyHint="done"
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <button type="submit" class="button">{action}</button>
      </div>
      {problem && <p class="status problem" role="alert">{problem}</p>}
    </form>
  );
}
