/** What a player reads of a mix. */
import type { Plugin } from "../../../core/mod.ts";
import { titleOf } from "../../components/mod.ts";
import { t } from "../../languages/mod.ts";
import {
  createCatalogue,
  isService,
  type Mix,
  type MixSetup,
  usualPlugins,
} from "../../session/mod.ts";
import type { SavedMix } from "../state/mixes/mod.ts";

/** The mods that a mix adds to its game. */
export function addedMods(mix: Mix, { plugins }: Pick<MixSetup, "plugins">): Plugin[] {
  const usual = usualPlugins(createCatalogue(mix.guests), mix.game);
  return plugins.filter(({ name }) =>
    mix.mods?.includes(name) && !usual.includes(name) && !isService(name)
  );
}

/** Its own name, or else one that says what it holds. */
export function nameOfMix(
  { kind, name, mix }: Pick<SavedMix, "kind" | "name" | "mix">,
  setup: Pick<MixSetup, "game" | "plugins">,
): string {
  if (name) return name;
  const game = titleOf(setup.game);
  const [first, second, ...rest] = addedMods(mix, setup).map(titleOf);
  if (rest.length) return t("{first} + {count} more", { first, count: rest.length + 1 });
  if (first) return second ? `${first} + ${second}` : first;
  return kind === "plain" ? game : t("{game} remix", { game });
}
