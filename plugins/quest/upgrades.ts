// Banks coins between runs, and sells what plugins add with `shopItem`.
import { definePlugin, type Game, type Sprite } from "dino";
import coins, { CoinCollected } from "dino/coins";
import { Equipped, Rewarded, shopItem } from "dino/quest";
import runner, { hat } from "dino/runner";
import * as abilities from "./upgrades-abilities.ts";
import { drawOffer, drawShop } from "./upgrades-draw.ts";
import { checkItems, ITEMS } from "./upgrades-items.ts";
import { Banked, MISSIONS } from "./upgrades-missions.ts";
import { freshSave, levelOf, repairSave } from "./upgrades-save.ts";
import { chooseHat, closedShop, preventJump, updateShop } from "./upgrades-shop.ts";

const upgrades = definePlugin({
  name: "upgrades",
  title: "Upgrades",
  description: "Bank your coins, and buy abilities and hats.",
  requires: [runner, coins],
  // The shop is drawn over their labels.
  after: ["terrain", "bosses", "missions"],
  pointer: true,
  actions: {
    shop: { keys: ["KeyB"], secondKeys: ["Enter"], buttons: [1], touch: "none" },
    previous: { keys: ["KeyA"], secondKeys: ["ArrowLeft"], buttons: [14], touch: "none" },
    next: { keys: ["KeyD"], secondKeys: ["ArrowRight"], buttons: [15], touch: "none" },
  },
  adds: [...ITEMS.map(shopItem), ...MISSIONS, hat(hatOf)],
  save: freshSave,
  state: () => ({ shop: closedShop(), abilities: abilities.freshState() }),

  init(game, state) {
    const items = game.added(shopItem);
    const { save } = state;
    checkItems(items);
    repairSave(save);
    if (save.coins || Object.keys(save.levels).length) state.shop.mode = "offered";
    for (const item of items) {
      const level = levelOf(save, item);
      if (level) game.emit(Equipped, { item: item.name, level });
    }

    // Each coin is banked at once, so a run that is abandoned loses none.
    function bank(coins: number): void {
      if (!Number.isSafeInteger(coins) || coins < 0) {
        throw new Error(`Cannot bank ${coins} coins. Give Rewarded a whole number, from 0 up.`);
      }
      save.coins += coins;
      game.emit(Banked, { coins });
    }
    game.on(CoinCollected, () => bank(abilities.coinWorth(game, state.abilities)));
    game.on(Rewarded, ({ coins }) => bank(coins));
    abilities.listen(game, state.abilities);
  },
  modal: ({ shop }) => shop.mode === "open",
  preUpdate: (game, { shop }) => preventJump(game, shop),
  update(game, state) {
    if (state.shop.mode !== "open") abilities.update(game, state.abilities);
    updateShop(game, state.shop, state.save);
  },
  draw(game, state, pen) {
    if (game.over) return;
    if (state.shop.mode === "offered") drawOffer(game, state.save, pen);
    if (state.shop.mode === "open") drawShop(game, state.shop, state.save, pen);
    else abilities.draw(game, state.abilities, pen);
  },
  resultLine: ({ save }) => `Bank ${save.coins}`,
});

function hatOf(game: Game): Sprite | undefined {
  const { shop, save } = game.use(upgrades);
  return chooseHat(game, shop, save);
}

export default upgrades;
