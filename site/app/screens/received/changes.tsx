/** How a mix differs from its plain game, in a player's words. */
import type { Plugin } from "../../../../core/mod.ts";
import { titleOf } from "../../../components/mod.ts";
import { language, t, translate } from "../../../languages/mod.ts";
import { type Mix, type MixSetup, modeOf, tuningOf } from "../../../session/mod.ts";
import { addedMods, Icon, type IconName } from "../../ui/mod.ts";

interface Change {
  readonly icon: IconName;
  readonly title: string;
  readonly detail?: string;
  readonly author?: string;
}

interface Props {
  mix: Mix;
  setup: MixSetup;
  /** What stands just above the list. A lone change does not repeat it. */
  heading?: string;
}

export function Changes({ mix, setup, heading }: Props) {
  const all = listChanges(mix, setup);
  const isNamedAbove = all.length === 1 && all[0].title === heading;
  const changes = all.filter(({ detail, author }) => !isNamedAbove || detail || author);
  if (!changes.length) return null;
  return (
    <ul class="changes" aria-label={t("What it changes")}>
      {changes.map(({ icon, title, detail, author }, index) => (
        <li key={index}>
          <Icon name={icon} />
          <div>
            {!isNamedAbove && <b>{title}</b>}
            {detail && <p>{detail}</p>}
            {author && <small>{t("by {author}", { author })}</small>}
          </div>
        </li>
      ))}
    </ul>
  );
}

function listChanges(mix: Mix, setup: MixSetup): Change[] {
  const { game, plugins, skin } = setup;
  const changes: Change[] = [];
  if (mix.guests?.some(({ name }) => name === game.name)) changes.push(ofPlugin("gamepad", game));

  const mode = modeOf(mix, game);
  if (mode && mode !== modeOf({ game: game.name }, game)) {
    const { title, help } = game.presets?.[mode] ?? {};
    const detail = help && translate(help);
    changes.push({ icon: "gamepad", title: titleOf({ name: mode, title }), detail });
  }
  changes.push(...addedMods(mix, setup).map((mod) => ofPlugin("puzzle", mod)));
  for (const name of mix.without ?? []) {
    changes.push({ icon: "minus", title: t("Switched off: {mod}", { mod: titleOf({ name }) }) });
  }
  changes.push(...plugins.flatMap((plugin) => ofTuning(mix, plugin)));
  if (skin && mix.skin) {
    changes.push({ icon: "palette", title: t("Look: {skin}", { skin: titleOf(skin) }) });
  }
  if (mix.seed !== undefined) changes.push({ icon: "flag", title: t("The same course each time") });
  return changes;
}

function ofPlugin(icon: IconName, plugin: Plugin): Change {
  const { description, author } = plugin;
  return { icon, title: titleOf(plugin), detail: description && translate(description), author };
}

function ofTuning(mix: Mix, plugin: Plugin): Change[] {
  const ofMode = tuningOf({ ...mix, tuning: {} }, plugin);
  return Object.entries(tuningOf(mix, plugin)).flatMap(([name, value]): Change[] => {
    const usual = ofMode[name] ?? plugin.tuning?.[name]?.default;
    if (usual === undefined || value === usual) return [];
    return [{
      icon: "sliders",
      title: t("{setting}: {value}", { setting: titleOf({ name }), value: wordsFor(value) }),
      detail: t("Usually {value}", { value: wordsFor(usual) }),
    }];
  });
}

function wordsFor(value: number | string): string {
  return typeof value === "number"
    ? value.toLocaleString(language.value.tag, { maximumSignificantDigits: 6 })
    : titleOf({ name: value });
}
