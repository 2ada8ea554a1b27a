/** A mix's tuning as the `config.ini` that the command line also reads. */
import { useState } from "preact/hooks";
import { MAX_CONFIG_BYTES, readConfig, writeConfig } from "../../../formats/mod.ts";
import { t } from "../../../languages/mod.ts";
import { withMatchingMode } from "../../../session/mod.ts";
import { messageOf } from "../../state/mod.ts";
import { Button, Icon, NextStep, type Outcome, saveFile, textFile } from "../../ui/mod.ts";
import type { PartProps } from "./editor.ts";

export function ConfigFile({ editor, setup }: PartProps) {
  const { game, plugins, tuning } = setup;
  const [outcome, setOutcome] = useState<Outcome>();

  async function importFile(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    const { name } = file;
    setOutcome(undefined);
    try {
      // One byte past the limit is enough to be refused, however large the file is.
      const bytes = await file.slice(0, MAX_CONFIG_BYTES + 1).arrayBuffer();
      const others = editor.plugins(setup).filter((plugin) => !plugins.includes(plugin));
      const values = readConfig(new Uint8Array(bytes), plugins, others);
      if (!Object.keys(values).length) throw new Error(t("It sets no tuning."));
      if (await editor.change((mix) => withMatchingMode({ ...mix, tuning: values }, game))) {
        setOutcome({ kind: "success", text: t("Imported {name}.", { name }) });
      }
    } catch (error) {
      const cause = messageOf(error);
      const text = t("Could not import {name}, and nothing changed. {cause}", { name, cause });
      setOutcome({ kind: "problem", text });
    }
    input.value = "";
  }

  const exportFile = () =>
    saveFile(textFile({ name: "config.ini", text: writeConfig(plugins, tuning) })).then(setOutcome);
  return (
    <details class="config-file">
      <summary>{t("Tuning as a file")}</summary>
      <div class="section">
        <div class="buttons">
          <label class="button">
            <Icon name="file" />
            <span>{t("Import")}</span>
            {/* No `accept`, with which iOS greys out each type that it does not know. */}
            <input type="file" onChange={({ currentTarget }) => importFile(currentTarget)} />
          </label>
          <Button icon="download" onPress={exportFile}>{t("Export")}</Button>
          <NextStep after={outcome} onDone={setOutcome} />
        </div>
        <div role="status">{outcome && <p class={`status ${outcome.kind}`}>{outcome.text}</p>}</div>
      </div>
    </details>
  );
}
