import { useState } from "preact/hooks";
import { t } from "../../../languages/mod.ts";
import { bytesOf } from "../../incoming/mod.ts";
import { readBackup, restoreInto } from "../../state/backup/mod.ts";
import { type App, messageOf } from "../../state/mod.ts";
import { Button, Icon, NextStep, type Outcome, saveBackup, Section } from "../../ui/mod.ts";

export function Backups({ app }: { app: App }) {
  const [outcome, setOutcome] = useState<Outcome>();

  function show(job: Promise<Outcome>): Promise<void> {
    setOutcome(undefined);
    return job.then(setOutcome, (error) => setOutcome({ kind: "problem", text: messageOf(error) }));
  }

  async function restore(file: File): Promise<Outcome> {
    return { kind: "success", text: await restoreInto(app, readBackup(await bytesOf(file))) };
  }

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const [file] = input.files ?? [];
    if (file) show(restore(file));
    // So that the same file can be chosen again.
    input.value = "";
  }

  return (
    <Section icon="file" title={t("Backup")}>
      <p>{t("Your mixes, records, projects and settings, in one file.")}</p>
      <div class="buttons">
        <Button icon="download" onPress={() => show(saveBackup(app))}>{t("Back up")}</Button>
        <label class="button">
          <Icon name="undo" />
          <span>{t("Restore")}</span>
          {/* No `accept`, with which iOS greys out each type that it does not know. */}
          <input type="file" onChange={pick} />
        </label>
        <NextStep after={outcome} onDone={setOutcome} />
      </div>
      <div role="status">
        {outcome && <p ref={reveal} class={`status ${outcome.kind}`}>{outcome.text}</p>}
      </div>
      <p class="help">
        {t(
          "Restoring adds to what is here, and keeps your choices. Keep the file to yourself: it can change what you have published.",
        )}
      </p>
    </Section>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
