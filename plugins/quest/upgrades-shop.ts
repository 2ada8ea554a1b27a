// The shop's rules. Rules cannot see the screen, so the shop is a part of the field, and `draw`
// aims the camera at it.
import { type Box, defineSound, type Game, overlaps, type Sprite } from "dino";
import { Equipped, type ShopItem, shopItem } from "dino/quest";
import runner, { floorBelow, Landed, type Runner } from "dino/runner";
import { levelOf, priceOf, type Save } from "./upgrades-save.ts";

/** It comes too late for the taps of a restart, and goes before the first obstacle arrives. */
export const OFFER = { x: 170, y: 196, w: 150, h: 76, fromTick: 18, toTick: 132 };
/** These are measured from the shop's top left corner. The dino shows through `window`. */
export const LAYOUT = {
  w: 320,
  h: 344,
  turnPage: { x: 128, y: 0, w: 72, h: 48 },
  leave: { x: 208, y: 0, w: 112, h: 48 },
  window: { x: 0, y: 232, w: 80, h: 112 },
  buy: { x: 80, y: 292, w: 240, h: 52 },
};
const TILE = { top: 52, w: 80, h: 58 };
const COLUMNS = 4;
export const PAGE_SIZE = 12;
/** A double tap must not buy two levels. */
export const PAUSE_TICKS = 30;
/** The selection when it is on the button that leaves. */
export const LEAVE = -1;

const click = defineSound({ wave: "triangle", pitch: 660, seconds: 0.05, volume: 0.3 });
const chime = defineSound({ pitch: [784, 988, 1319, 1568], seconds: 0.3, volume: 0.3 });

export interface Shop {
  mode: "closed" | "offered" | "open";
  /** An item's index, or `LEAVE`. */
  selected: number;
  /** Whether the pointer went down in the shop, and not on the offer. */
  touched: boolean;
  usesKeys: boolean;
  pausedTicks: number;
}

export function closedShop(): Shop {
  return { mode: "closed", selected: LEAVE, touched: false, usesKeys: false, pausedTicks: 0 };
}

/** Where the shop's corner is in the field. */
export function originOf({ player, groundY }: Runner): { x: number; y: number } {
  return { x: player.x + (player.w - LAYOUT.window.w) / 2, y: groundY + 20 - LAYOUT.h };
}

export const pageOf = (index: number): number => Math.floor(Math.max(0, index) / PAGE_SIZE);

export function tileOf(index: number): Box {
  const row = Math.floor(index % PAGE_SIZE / COLUMNS);
  return { x: index % COLUMNS * TILE.w, y: TILE.top + row * TILE.h, w: TILE.w, h: TILE.h };
}

/** In the shop, a hat that is not yet owned is tried on. */
export function chooseHat(game: Game, shop: Shop, save: Save): Sprite | undefined {
  const items = game.added(shopItem);
  const selected: ShopItem | undefined = items[shop.selected];
  if (selected?.hat && !levelOf(save, selected)) return selected.look;
  return items.find((item) => item.hat && item.name === save.hat)?.look;
}

export function updateShop(game: Game, shop: Shop, save: Save): void {
  if (shop.mode === "offered") return offer(game, shop);
  if (shop.mode === "closed") return;
  const before = shop.selected;
  shop.pausedTicks = Math.max(0, shop.pausedTicks - 1);
  // A tap is also a jump, which here must mean nothing.
  if (game.input.pointerStart) readPointer(game, shop, save);
  else readKeys(game, shop, save);
  if (shop.selected !== before) game.play(click);
}

/** A tap is also a jump. With the dino off its feet as the runner moves, this one makes none. */
export function preventJump(game: Game, shop: Shop): void {
  if (shop.mode === "offered" && isAskedFor(game)) game.use(runner).player.grounded = false;
}

function isAskedFor({ input, tick }: Game): boolean {
  if (tick > OFFER.toTick || tick < OFFER.fromTick) return false;
  return input.pressed("shop") || input.pointerPressed && isIn(OFFER, input.pointer);
}

function offer(game: Game, shop: Shop): void {
  if (game.tick > OFFER.toTick) shop.mode = "closed";
  if (!isAskedFor(game)) return;
  shop.mode = "open";
  shop.usesKeys = game.input.pressed("shop");
  game.play(click);

  // It leaves the shop on its feet, so that it cannot come down on the first obstacle.
  const run = game.use(runner);
  run.player.jumpBuffer = 0;
  const floorY = floorBelow(game, run, run.player);
  if (run.player.grounded || floorY === Infinity) return;
  Object.assign(run.player, { y: floorY - run.player.h, vy: 0, grounded: true });
  game.emit(Landed);
}

function isIn(box: Box, point?: { x: number; y: number }): boolean {
  return !!point && overlaps(box, { ...point, w: 1, h: 1 });
}

function readPointer(game: Game, shop: Shop, save: Save): void {
  const { pointerPressed, pointerStart, pointerEnd } = game.input;
  if (pointerPressed) Object.assign(shop, { touched: true, usesKeys: false });
  if (!shop.touched || !pointerEnd) return;
  const { x, y } = originOf(game.use(runner));
  const isTapped = (box: Box) =>
    [pointerStart, pointerEnd].every((at) => isIn({ ...box, x: x + box.x, y: y + box.y }, at));

  const items = game.added(shopItem);
  const page = pageOf(shop.selected);
  const tile = items.findIndex((_, index) => pageOf(index) === page && isTapped(tileOf(index)));
  if (tile >= 0) shop.selected = tile;
  else if (isTapped(LAYOUT.buy)) choose(game, shop, save);
  else if (isTapped(LAYOUT.leave)) leave(shop);
  else if (isTapped(LAYOUT.turnPage) && items.length > PAGE_SIZE) {
    shop.selected = page < pageOf(items.length - 1) ? (page + 1) * PAGE_SIZE : 0;
  }
}

/** Jump goes up, and at last out. It never buys, however often it is pressed. */
function readKeys(game: Game, shop: Shop, save: Save): void {
  const { pressed } = game.input;
  const last = game.added(shopItem).length - 1;
  const at = shop.selected;
  if (at === LEAVE && (pressed("jump") || pressed("shop"))) leave(shop);
  else if (pressed("shop")) choose(game, shop, save);
  else if (pressed("jump")) shop.selected = Math.max(LEAVE, at - COLUMNS);
  else if (pressed("duck")) shop.selected = at === LEAVE ? 0 : Math.min(last, at + COLUMNS);
  else if (pressed("next")) shop.selected = at === last ? LEAVE : at + 1;
  else if (pressed("previous")) shop.selected = at === LEAVE ? last : at - 1;
}

function leave(shop: Shop): void {
  Object.assign(shop, closedShop());
}

/** Buys the selected item, or puts a hat on or takes it off. */
function choose(game: Game, shop: Shop, save: Save): void {
  const item: ShopItem | undefined = game.added(shopItem)[shop.selected];
  if (!item || shop.pausedTicks) return;
  const price = priceOf(save, item);
  if (item.hat && levelOf(save, item)) {
    save.hat = save.hat === item.name ? "" : item.name;
    game.play(click);
  } else if (price !== undefined && price <= save.coins) {
    const level = levelOf(save, item) + 1;
    save.coins -= price;
    save.levels[item.name] = level;
    if (item.hat) save.hat = item.name;
    shop.pausedTicks = PAUSE_TICKS;
    game.emit(Equipped, { item: item.name, level });
    game.play(chime);
  }
}
