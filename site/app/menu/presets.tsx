import type { Plugin } from "../../../core/plugin.ts";
import type { Arcade } from "../arcade.ts";
import { presetOf } from "../line-up.ts";
import { Choice } from "./fields.tsx";
import { titleOf } from "./screen.ts";

/** Picks one of a game's presets. */
export function Presets({ arcade, game }: { arcade: Arcade; game: Plugin }) {
  const { settings } = arcade;
  const { name, presets = {} } = game;
  const chosen = presetOf(game, settings);
  if (!chosen) return null;

  function pick(preset: string): void {
    // The player's own values lie over the preset, so those that would hide it have to go.
    const decided = Object.values(presets).flatMap(({ tuning }) => Object.keys(tuning));
    const { [name]: own = {}, ...others } = settings.get("tuning");
    const kept = Object.entries(own).filter(([key]) => !decided.includes(key));
    arcade.choose({
      presets: { ...settings.get("presets"), [name]: preset },
      tuning: kept.length ? { ...others, [name]: Object.fromEntries(kept) } : others,
    });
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
