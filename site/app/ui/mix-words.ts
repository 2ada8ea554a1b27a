/** What a player reads of a mix. */
import type { Plugin } from "../../../core/mod.ts";
import { titleOf } from "../../components/mod.ts";
import { t, translate } from "../../languages/mod.ts";
import {
  createCatalogue,
  hasQuest,
  type Mix,
  type MixSetup,
  QUEST_MIX,
  requirementsOf,
  switchedMods,
  usualPlugins,
} from "../../session/mod.ts";
import type { SavedMix } from "../state/mixes/mod.ts";

/** The mods that a mix adds to its game. */
export function addedMods(mix: Mix, { plugins }: Pick<MixSetup, "plugins">): Plugin[] {
  const usual = usualPlugins(createCatalogue(mix.guests), mix.game);
  const switched = switchedMods(mix);
  return plugins.filter(({ name }) => switched.includes(name) && !usual.includes(name));
}

/** A sentence about Dino Quest, or else about the mix's game. */
export function describeMix(mix: Mix, { game }: Pick<MixSetup, "game">): string {
  return hasQuest(mix)
    ? t("Cross wild lands, beat bosses, do missions, and spend your coins.")
    : translate(game.description ?? "");
}

/** To a player, Dino Quest is a game of its own. */
export function nameOfGame(mix: Mix, game: Pick<Plugin, "name" | "title">): string {
  return hasQuest(mix) ? t("Dino Quest") : titleOf(game);
}

/** Its own name, or else one that says what it holds. */
export function nameOfMix(
  { kind, name, mix }: Pick<SavedMix, "kind" | "name" | "mix">,
  setup: Pick<MixSetup, "game" | "plugins">,
): string {
  if (name) return name;
  // Dino Quest's mods go by its name together.
  const quest = hasQuest(mix) ? t("Dino Quest") : undefined;
  const game = quest ?? titleOf(setup.game);
  const added = addedMods(mix, setup);
  const mods = added
    .filter(({ name }) => !quest || !QUEST_MIX.mods.includes(name)).map(titleOf);
  const [first, second, ...rest] = quest && mods.length ? [quest, ...mods] : mods;
  // A project of many plugins goes by the one that requires the others.
  const main = added.find((mod) =>
    added.every(({ name }) => [mod, ...requirementsOf(mod)].some((each) => each.name === name))
  );
  if (rest.length && main) return titleOf(main);
  if (rest.length) return t("{first} + {count} more", { first, count: rest.length + 1 });
  if (first) return second ? `${first} + ${second}` : first;
  return kind === "plain" ? game : t("{game} remix", { game });
}
