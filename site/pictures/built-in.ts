/** The pictures that the app ships with. The build bundles this file, and runs it. */
import { isPartOfSkin, skinsOf } from "../../core/assets/mod.ts";
import type { Raster } from "../../core/frame/mod.ts";
import { TEMPLATES } from "../../plugins/templates/mod.ts";
import { createCatalogue, gameOf, hasSwitch, type Mix, QUEST_MIX } from "../session/mod.ts";
import { CARD_SIZE, keyOf } from "./card.ts";
import { drawCardPicture } from "./draw-card.ts";
import { drawStart } from "./draw.ts";
import { drawQuest } from "./quest.ts";

/** Each game, each mod in its game, and each skin in the first game. */
export async function builtInMixes(): Promise<Mix[]> {
  const { games, names, load } = createCatalogue();
  const [front] = Object.keys(games);
  const plugins = await Promise.all(names.map(load));
  const mods = plugins
    .filter((plugin) => hasSwitch(plugin) && !isPartOfSkin(plugin, plugins));
  return [
    ...Object.keys(games).map((game) => ({ game })),
    ...mods.map((mod) => ({ game: gameOf([mod]) ?? front, mods: [mod.name] })),
    ...skinsOf(plugins.filter(({ name }) => games[front].includes(name))).map(({ name }) => ({
      game: front,
      skin: name,
    })),
  ];
}

/** Each with its key. `group` picks the games' pictures, or those of the mods and skins. */
export async function* drawBuiltInPictures(
  group: "games" | "mods",
): AsyncGenerator<[key: string, picture: Raster]> {
  for (const mix of await builtInMixes()) {
    const own = mix.mods || mix.skin ? "mods" : "games";
    if (own === group) yield [keyOf(mix), await drawCardPicture(mix, { size: CARD_SIZE })];
  }
  if (group === "mods") return;
  yield [keyOf(QUEST_MIX), await drawQuest(CARD_SIZE)];
  for (const game of TEMPLATES) {
    yield [keyOf({ game: game.name }), await drawStart(game, CARD_SIZE)];
  }
}
