/** Sliders for the numbers that a mix's plugins declare. */
import { useEffect, useState } from "preact/hooks";
import { titleOf } from "../../../components/mod.ts";
import { t, translate } from "../../../languages/mod.ts";
import {
  launch,
  type MixSetup,
  modeKeys,
  rulesOnly,
  tuningOf,
  usualValue,
  withMatchingMode,
  withValue,
} from "../../../session/mod.ts";
import type { App } from "../../state/mod.ts";
import { Button, KnobField, Section } from "../../ui/mod.ts";
import { ConfigFile } from "./config-file.tsx";
import type { PartProps } from "./editor.ts";

export function Tuning(props: PartProps) {
  const { app, editor, saved, setup } = props;
  const { game, plugins } = setup;
  const mix = withMatchingMode(saved.mix, game);
  const warnings = useWarnings(app, setup);
  const groups = plugins.map((plugin) => {
    const hidden = plugin.name === game.name ? modeKeys(game) : [];
    const knobs = Object.entries(plugin.tuning ?? {}).filter(([key]) => !hidden.includes(key));
    return { plugin, knobs };
  }).filter(({ knobs }) => knobs.length);
  if (!groups.length) return <p class="help">{t("This game has no numbers to change.")}</p>;

  const isTuned = plugins.some(({ name }) => mix.tuning?.[name]);
  const reset = () => editor.change((mix) => ({ ...withMatchingMode(mix, game), tuning: {} }));
  return (
    <>
      <div class="section">
        <div class="buttons">
          <Button icon="undo" disabled={!editor.canUndo()} onPress={editor.undo}>
            {t("Undo")}
          </Button>
          <Button icon="restart" disabled={!isTuned} onPress={reset}>{t("Reset all")}</Button>
        </div>
        <p class="help">
          {t("The mark shows the usual value. New numbers get their own records.")}
        </p>
      </div>
      {groups.map(({ plugin, knobs }) => (
        <Section
          key={plugin.name}
          icon={plugin.field ? "gamepad" : "puzzle"}
          title={titleOf(plugin)}
        >
          <div class="knobs">
            {knobs.map(([key, knob]) => (
              <KnobField
                key={key}
                name={key}
                knob={knob}
                value={tuningOf(mix, plugin)[key] ?? knob.default}
                usual={usualValue(mix, plugin, key)}
                onChange={(value) => editor.change((mix) => withValue(mix, plugin, key, value))}
              />
            ))}
          </div>
        </Section>
      ))}
      <ConfigFile {...props} />
      <div class="tuning-warnings" role="status">
        {warnings.map((text) => <p key={text} class="status problem">{translate(text)}</p>)}
      </div>
    </>
  );
}

/** What the plugins say against their tuning. They say it as a run starts, so this starts one. */
function useWarnings(app: App, setup: MixSetup): readonly string[] {
  const [warnings, setWarnings] = useState<readonly string[]>([]);
  useEffect(() => {
    let isCurrent = true;
    launch(rulesOnly({ ...setup, seed: 0 }), app.sandbox).then((run) => {
      if (isCurrent) setWarnings(run.warnings);
      run.close();
    }, () => isCurrent && setWarnings([])); // The play screen tells of a plugin that cannot start.
    return () => void (isCurrent = false);
  }, [setup]);
  return warnings;
}
