/** A draft's earlier versions, each to read and to go back to. */
import { useEffect, useState } from "preact/hooks";
import type { Checkpoint, Draft } from "../../../../formats/mod.ts";
import { type Drafts, MAX_CHECKPOINTS, sizeOfChange } from "../../../state/drafts/mod.ts";
import { Source } from "../../../ui/mod.ts";

export const WHEN = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

const REASONS: Record<Checkpoint["reason"], string> = {
  start: "As it began",
  rest: "Before a break",
  deletion: "Before a large change",
  restore: "Before a restore",
  clash: "From another tab or a backup",
};

interface Props {
  drafts: Drafts;
  draft: Draft;
  open(draft: Draft): void;
}

export function History({ drafts, draft, open }: Props) {
  const [history, setHistory] = useState<Checkpoint[]>();
  const [reading, setReading] = useState<Checkpoint>();
  useEffect(() => void drafts.history(draft.id).then(setHistory), [draft]);
  if (!history) return null;
  if (!history.length) return <p>No earlier versions yet. They gather here as you write.</p>;

  return (
    <>
      <ol class="versions" aria-label={`History of ${draft.name}`}>
        {history.map((version, index) => {
          const { source, at, reason } = version;
          const { added, removed } = sizeOfChange((history[index + 1] ?? version).source, source);
          const size = added || removed ? `+${added} −${removed}` : source.length;
          return (
            <li key={source}>
              <div class="row">
                <button
                  type="button"
                  class="entry"
                  aria-expanded={version === reading}
                  onClick={() => setReading(version === reading ? undefined : version)}
                >
                  <b>{REASONS[reason]}</b>
                  <small>{WHEN.format(at)} · {size} characters</small>
                </button>
                <button
                  type="button"
                  class="button"
                  onClick={() => open(drafts.restore(draft.id, source))}
                >
                  Restore
                </button>
              </div>
              {version === reading && <Source guest={{ file: draft.name, source }} />}
            </li>
          );
        })}
      </ol>
      <p>Tap a version to read it. Up to {MAX_CHECKPOINTS} are kept.</p>
    </>
  );
}
