/** Sliders made from the plugins' declarations, and the same values as a file. */
import { useState } from "preact/hooks";
import { titleOf } from "../../../components/mod.ts";
import { MAX_CONFIG_BYTES, readConfig, writeConfig } from "../../../formats/mod.ts";
import { withTuning } from "../../../session/mod.ts";
import { KnobField, NextStep, type Outcome, saveFile, textFile } from "../../ui/mod.ts";
import type { ScreenProps } from "./screen.ts";

const FILE_NAME = "config.ini";

export function Tuning({ app, catalogue }: ScreenProps) {
  const { mode: { mix }, setup: { plugins, tuning } } = app.playing.value;
  const [news, setNews] = useState<Outcome>();
  const warnings = app.warnings.value;

  function set(plugin: string, key: string, value: number | string): void {
    app.changeMix(withTuning(mix, plugin, { ...mix.tuning?.[plugin], [key]: value })).catch(
      app.report,
    );
  }

  /** Goes back to the defaults, then lays `values` over them. */
  const replace = (values: typeof tuning) =>
    app.changeMix({ ...mix, mode: undefined, tuning: values });

  async function importFile(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    try {
      // One byte past the limit is enough to be refused, however large the file is.
      const bytes = await file.slice(0, MAX_CONFIG_BYTES + 1).arrayBuffer();
      const others = catalogue.filter((plugin) => !plugins.includes(plugin));
      const values = readConfig(new Uint8Array(bytes), plugins, others);
      if (!Object.keys(values).length) throw new Error("It sets no tuning.");
      await replace(values);
      setNews({ kind: "success", text: `Imported ${file.name}.` });
    } catch (error) {
      const cause = error instanceof Error ? error.message : error;
      setNews({
        kind: "problem",
        text: `Could not import ${file.name}, and nothing changed. ${cause}`,
      });
    }
    input.value = "";
  }

  const text = writeConfig(plugins, tuning);
  return (
    <>
      <p>A change starts a new run, with records of its own.</p>
      <div class="buttons">
        <button
          type="button"
          class="chip"
          onClick={() => replace({}).then(() => setNews(undefined))}
        >
          Reset
        </button>
        <label class="chip">
          Import
          {/* No `accept`, with which iOS greys out each type that it does not know. */}
          <input type="file" onChange={({ currentTarget }) => importFile(currentTarget)} />
        </label>
        <button
          type="button"
          class="chip"
          onClick={() => saveFile(textFile({ name: FILE_NAME, text })).then(setNews)}
        >
          Export
        </button>
        <NextStep after={news} onDone={setNews} />
      </div>
      <div class="news" role="status">
        {news && <p class={news.kind}>{news.text}</p>}
        {warnings.map((warning) => <p key={warning} class="problem">{warning}</p>)}
      </div>
      {plugins.filter((plugin) => plugin.tuning).map((plugin) => (
        <div key={plugin.name}>
          <h3>{titleOf(plugin)}</h3>
          <div class="knobs">
            {Object.entries(plugin.tuning ?? {}).map(([key, knob]) => (
              <KnobField
                key={key}
                name={key}
                knob={knob}
                value={tuning[plugin.name]?.[key] ?? knob.default}
                onChange={(value) => set(plugin.name, key, value)}
              />
            ))}
          </div>
        </div>
      ))}
    </>
  );
}
