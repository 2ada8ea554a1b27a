/** Asks for a draft's new name, and writes it into the source. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Draft } from "../../../../formats/mod.ts";
import { MAX_TYPED_NAME_CHARACTERS, nameIn, toName, withName } from "../../../state/drafts/mod.ts";

interface Props {
  draft: Draft;
  taken: readonly string[];
  onRenamed(source: string): void;
}

export function Rename({ draft, taken, onRenamed }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState("");
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);

  function submit(event: Event): void {
    event.preventDefault();
    const typed = input.current?.value.trim() ?? "";
    if (typed === draft.name) return onRenamed(draft.source);
    const name = toName(typed);
    if (!name) return setProblem("A name needs a letter from a to z.");
    if (name !== draft.name && taken.includes(name)) return setProblem(`"${name}" is taken.`);
    const source = withName(draft.source, name, typed === name ? undefined : typed);
    if (nameIn(source) === name) onRenamed(source);
    else setProblem("Its name belongs in definePlugin({ … }), and this draft has none yet.");
  }

  return (
    <form onSubmit={submit}>
      <div class="row">
        <input
          ref={input}
          type="text"
          aria-label="New name"
          defaultValue={draft.name}
          maxLength={MAX_TYPED_NAME_CHARACTERS}
          spellcheck={false}
          enterKeyHint="done"
        />
        <button type="submit" class="button">Save</button>
      </div>
      <p class="problem" role="alert">{problem}</p>
    </form>
  );
}
