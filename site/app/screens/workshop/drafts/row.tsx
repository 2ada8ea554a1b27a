/** One draft in the list: a tap opens it, and its other actions fold out. */
import { useState } from "preact/hooks";
import type { Draft } from "../../../../formats/mod.ts";
import type { Drafts } from "../../../state/drafts/mod.ts";
import { History, WHEN } from "./history.tsx";
import { Rename } from "./rename.tsx";

interface Props {
  drafts: Drafts;
  draft: Draft;
  current: boolean;
  taken(): string[];
  open(draft: Draft): void;
  onChange(draft: Draft): void;
}

export function Row({ drafts, draft, current, taken, open, onChange }: Props) {
  const [unfolded, setUnfolded] = useState(false);
  const [panel, setPanel] = useState<"history" | "rename">();
  const { id, name, source, editedAt } = draft;
  const toggle = (which: typeof panel) => ({
    "aria-expanded": panel === which,
    onClick: () => setPanel(panel === which ? undefined : which),
  });

  function onRenamed(renamed: string): void {
    setPanel(undefined);
    onChange(drafts.save(id, renamed));
  }

  return (
    <li aria-current={current}>
      <div class="row">
        <button type="button" class="entry" onClick={() => open(draft)}>
          <b>{name}</b>
          <small>{current && "Open now · "}{WHEN.format(editedAt)}</small>
        </button>
        <button
          type="button"
          class="button"
          aria-label={`More for ${name}`}
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        >
          More
        </button>
      </div>
      {unfolded && (
        <div class="tools">
          <div class="buttons">
            <button type="button" class="button" {...toggle("history")}>History</button>
            <button type="button" class="button" {...toggle("rename")}>Rename</button>
            <button
              type="button"
              class="button"
              onClick={() => open(drafts.create(source, { taken: taken() }))}
            >
              Duplicate
            </button>
            <button
              type="button"
              class="button danger"
              onClick={() => onChange(drafts.setDeleted(id, true))}
            >
              Delete
            </button>
          </div>
          {panel === "history" && <History drafts={drafts} draft={draft} open={open} />}
          {panel === "rename" && <Rename draft={draft} taken={taken()} onRenamed={onRenamed} />}
        </div>
      )}
    </li>
  );
}
