/** A draft's earlier versions, each to read and to go back to. */
import { useEffect, useState } from "preact/hooks";
import { language, t } from "../../../languages/mod.ts";
import {
  type Checkpoint,
  type Draft,
  type Drafts,
  MAX_CHECKPOINTS,
  sizeOfChange,
} from "../../state/drafts/mod.ts";
import { Button, Source } from "../../ui/mod.ts";

export function formatTime(timeMs: number): string {
  const parts = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" } as const;
  return new Date(timeMs).toLocaleString(language.value.tag, parts);
}

const reasons = (): Record<Checkpoint["reason"], string> => ({
  start: t("As it began"),
  rest: t("Before a break"),
  deletion: t("Before a large change"),
  restore: t("Before a restore"),
  clash: t("From another tab or a backup"),
});

interface Props {
  drafts: Drafts;
  draft: Draft;
  onRestore(source: string): void;
}

export function History({ drafts, draft, onRestore }: Props) {
  const [history, setHistory] = useState<Checkpoint[]>();
  const [reading, setReading] = useState<Checkpoint>();
  useEffect(() => void drafts.history(draft.id).then(setHistory), [draft]);
  if (!history) return null;
  if (!history.length) {
    return <p class="help">{t("No earlier versions yet. They gather here as you write.")}</p>;
  }

  return (
    <>
      <ol class="versions">
        {history.map((version, index) => {
          const { source, at, reason } = version;
          const { added, removed } = sizeOfChange((history[index + 1] ?? version).source, source);
          const size = added || removed
            ? t("+{added, number} −{removed, number} characters", { added, removed })
            : t("{count, plural, one {# character} other {# characters}}", {
              count: source.length,
            });
          return (
            <li key={source}>
              <div class="row">
                <button
                  type="button"
                  class="entry"
                  aria-expanded={version === reading}
                  onClick={() => setReading(version === reading ? undefined : version)}
                >
                  <span>
                    <b>{reasons()[reason]}</b> <small>{formatTime(at)} · {size}</small>
                  </span>
                </button>
                <Button onPress={() => onRestore(source)}>{t("Restore")}</Button>
              </div>
              {version === reading && <Source guest={{ file: draft.name, source }} />}
            </li>
          );
        })}
      </ol>
      <p class="help">
        {t("Tap a version to read it. Up to {count, number} are kept.", { count: MAX_CHECKPOINTS })}
      </p>
    </>
  );
}
