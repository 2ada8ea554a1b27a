/** A project's earlier versions, each to compare with today's and to go back to. */
import { useMemo, useState } from "preact/hooks";
import { language, t } from "../../../languages/mod.ts";
import {
  type Checkpoint,
  type Draft,
  mainFileOf,
  MAX_CHECKPOINTS,
} from "../../state/drafts/mod.ts";
import { Button, Icon, Source } from "../../ui/mod.ts";
import { changesSince } from "./diff.ts";

const TAGS = { added: "ins", removed: "del", same: "span", gap: "span" } as const;
const SIGNS = { added: "+", removed: "−", same: " " };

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
  draft: Draft;
  /** Newest first. */
  history: readonly Checkpoint[];
  onRestore(version: Checkpoint): void;
}

export function History({ draft, history, onRestore }: Props) {
  const [reading, setReading] = useState<Checkpoint>();
  if (!history.length) {
    return <p class="help">{t("No earlier versions yet. They gather here as you write.")}</p>;
  }

  return (
    <>
      <ol class="versions">
        {history.map((version, index) => {
          const { at, reason } = version;
          return (
            <li key={index}>
              <div class="row">
                <button
                  type="button"
                  class="entry"
                  aria-expanded={version === reading}
                  onClick={() => setReading(version === reading ? undefined : version)}
                >
                  <span>
                    <b>{reasons()[reason]}</b> <small>{formatTime(at)}</small>
                  </span>
                </button>
                <Button onPress={() => onRestore(version)}>{t("Restore")}</Button>
              </div>
              {version === reading && <Changes version={version} draft={draft} />}
            </li>
          );
        })}
      </ol>
      <p class="help">
        {t("Tap a version to see what has changed since. Up to {count, number} are kept.", {
          count: MAX_CHECKPOINTS,
        })}
      </p>
    </>
  );
}

function Changes({ version, draft }: { version: Checkpoint; draft: Draft }) {
  const changes = useMemo(() => changesSince(version, draft), [version, draft]);
  return (
    <>
      <p class="diff-key">
        <span class="removed">− {t("Only in this version")}</span>{" "}
        <span class="added">+ {t("Added since")}</span>
      </p>
      {changes.map(({ file, lines }) => (
        <div key={file} class="diff" lang="en">
          <b>{file}</b>
          {lines.map(({ kind, number, text }, at) => {
            const Text = TAGS[kind];
            return (
              <div key={at} class={kind}>
                <small>{kind === "gap" ? "⋯" : `${number} ${SIGNS[kind]}`}</small>
                <Text>{text}</Text>
              </div>
            );
          })}
        </div>
      ))}
      <details class="fold">
        <summary>
          <Icon name="code" />
          {t("See the code")}
        </summary>
        <Source guest={{ ...version, file: mainFileOf(draft) }} />
      </details>
    </>
  );
}
