import type { Plugin } from "../../../../core/mod.ts";
import { titleOf } from "../../../components/mod.ts";
import { modeOf, withMode } from "../../../session/mod.ts";
import { type App, saveOwnMix } from "../../state/mod.ts";
import { Choice } from "../../ui/mod.ts";

/** Picks one of a game's presets. */
export function Presets({ app, game }: { app: App; game: Plugin }) {
  const { settings } = app;
  const { name, presets = {} } = game;
  const playing = app.playing.value.mode.mix;
  const { [name]: tuning = {} } = settings.get("tuning");
  const mix = playing.game === name
    ? playing
    : { game: name, mode: settings.get("presets")[name], tuning: { [name]: tuning } };
  const chosen = modeOf(mix, game);
  if (!chosen) return null;

  function pick(mode: string): void {
    const next = withMode(mix, game, mode);
    if (mix === playing) app.changeMix(next).catch(app.report);
    else saveOwnMix(settings, app.catalogue.value, mix, next);
  }

  const options = Object.entries(presets).map(([value, { title }]) => ({
    value,
    label: titleOf({ name: value, title }),
  }));
  return (
    <Choice
      legend={`${titleOf(game)} mode`}
      options={options}
      value={chosen}
      help={presets[chosen].help}
      onChange={pick}
    />
  );
}
