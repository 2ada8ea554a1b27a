// The offer and the shop.
import { type Box, clamp, type Game, type Pen, type Sprite } from "dino";
import { type ShopItem, shopItem } from "dino/quest";
import runner from "dino/runner";
import { coin } from "./upgrades-art.ts";
import { canAfford, levelOf, priceOf, type Save } from "./upgrades-save.ts";
import { LAYOUT, LEAVE, OFFER, originOf, PAGE_SIZE, pageOf } from "./upgrades-shop.ts";
import { type Shop, tileOf } from "./upgrades-shop.ts";

const FADE_TICKS = 10;
const MAX_ZOOM = 2;
/** Text sizes. */
const [SMALL, LARGE] = [10.5, 14];

/** Draws in the shop's own units, on a layer where each is `zoom` long. */
function createBrush(pen: Pen, left: number, top: number, zoom: number) {
  function rect({ x, y, w, h }: Box, colour: string, inset = 0): void {
    const [width, height] = [(w - 2 * inset) * zoom, (h - 2 * inset) * zoom];
    pen.rect(left + (x + inset) * zoom, top + (y + inset) * zoom, width, height, colour);
  }
  return {
    rect,
    /** A box with its corners cut. */
    panel({ x, y, w, h }: Box, colour: string, inset: number): void {
      rect({ x: x + 2, y, w: w - 4, h }, colour, inset);
      rect({ x, y: y + 2, w, h: h - 4 }, colour, inset);
    },
    /** Centred on `x, y`. */
    sprite(look: Sprite, x: number, y: number, scale = 1): void {
      pen.scale(scale * zoom);
      const [w, h] = [look.w * scale, look.h * scale];
      pen.sprite(look, left + (x - w / 2) * zoom, top + (y - h / 2) * zoom);
    },
    /** Centred in a box, from its top. */
    text(text: string | number, { x, y, w }: Omit<Box, "h">, colour: string, size = LARGE): void {
      const style = { colour, size: size * zoom, width: w * zoom, translate: true };
      pen.text(text, left + (x + w / 2) * zoom, top + y * zoom, { ...style, align: "centre" });
    },
  };
}
type Brush = ReturnType<typeof createBrush>;

export function drawOffer(game: Game, save: Save, pen: Pen): void {
  const opacity = Math.min(game.tick - OFFER.fromTick, OFFER.toTick - game.tick) / FADE_TICKS;
  if (opacity <= 0) return;
  const brush = createBrush(pen, OFFER.x, OFFER.y, 1);
  pen.layer("effects").key().opacity(Math.min(1, opacity));
  brush.panel({ ...OFFER, x: 0, y: 0 }, "night", 8);
  brush.sprite(coin, 28, 38);
  brush.text("Shop", { x: 38, y: 31, w: 76 }, "paper");
  brush.text("B", { x: 114, y: 33, w: 24 }, "accent", SMALL);
  if (!game.added(shopItem).some((item) => canAfford(save, item))) return;
  pen.circle(OFFER.x + OFFER.w - 10, OFFER.y + 10, 11, "danger");
  brush.text("!", { x: OFFER.w - 20, y: 3, w: 20 }, "paper");
}

export function drawShop(game: Game, shop: Shop, save: Save, pen: Pen): void {
  const { screen } = pen;
  const { window, leave, turnPage } = LAYOUT;
  const zoom = clamp(Math.min(screen.w / LAYOUT.w, screen.h / LAYOUT.h) * 0.96, 0.1, MAX_ZOOM);
  const [left, top] = [(screen.w - LAYOUT.w * zoom) / 2, (screen.h - LAYOUT.h * zoom) / 2];
  const origin = originOf(game.use(runner));
  pen.camera(origin.x - left / zoom, origin.y - top / zoom, screen.w / zoom, screen.h / zoom);

  // A frame so thick that it hides all but the window.
  const thickness = Math.max(pen.view.w, pen.view.h);
  const brush = createBrush(pen.layer("hud").key().outline(thickness * zoom), left, top, zoom);
  brush.rect(window, "night", 4 - thickness);
  pen.outline(0);

  const items = game.added(shopItem);
  const page = pageOf(shop.selected);
  brush.sprite(coin, 14, 24);
  brush.text(save.coins, { x: 28, y: 17, w: 12 * `${save.coins}`.length }, "accent");
  drawButton(brush, leave, "Run!", shop.selected === LEAVE);
  if (items.length > PAGE_SIZE) {
    drawButton(brush, turnPage, `${page + 1}/${pageOf(items.length - 1) + 1}>`, false);
  }
  items.forEach((item, index) => {
    if (pageOf(index) !== page) return;
    if (index === shop.selected) brush.panel(tileOf(index), "accent", -1);
    drawTile(brush, tileOf(index), item, save, pen.coarse);
  });
  drawDetails(brush, items[shop.selected], shop, save);
}

function drawButton(brush: Brush, box: Box, label: string, isLit: boolean): void {
  brush.panel(box, isLit ? "accent" : "paper", 3);
  if (!isLit) brush.panel(box, "night", 5);
  brush.text(label, { ...box, y: box.y + (box.h - LARGE) / 2 }, isLit ? "night" : "paper");
}

function drawTile(brush: Brush, box: Box, item: ShopItem, save: Save, coarse: boolean): void {
  const { x, y, w } = box;
  const { look, prices } = item;
  const level = levelOf(save, item);
  brush.panel(box, "night", 2);
  brush.panel({ ...box, h: 40 }, "horizon", 3);
  if (coarse) brush.text(item.title, { x, y: y + 8, w }, "ink", 9);
  else brush.sprite(look, x + w / 2, y + 20, Math.min(1.5, 28 / look.h, 48 / look.w));
  const step = Math.min(8, 32 / prices.length);
  for (let pip = 0; !item.hat && !coarse && pip < prices.length; pip++) {
    const pipBox = { x: x + 7, y: y + 36 - (pip + 1) * step, w: 7, h: step - 1 };
    brush.rect(pipBox, "ink");
    brush.rect(pipBox, pip < level ? "danger" : "paper", 1);
  }
  const owned = !item.hat ? "Max" : save.hat === item.name ? "Worn" : "Owned";
  const colour = canAfford(save, item) ? "accent" : "paper";
  brush.text(priceOf(save, item) ?? owned, { x, y: y + 42, w }, colour, SMALL);
}

function drawDetails(brush: Brush, item: ShopItem | undefined, shop: Shop, save: Save): void {
  const { buy, window } = LAYOUT;
  const title = { ...buy, y: window.y + 4 };
  const words = { x: buy.x + 4, y: window.y + 26, w: buy.w - 8 };
  brush.text(item?.title ?? "Shop", title, "accent");
  if (!item) {
    const help = shop.usesKeys ? "Arrows choose. B buys. Jump to run." : "Tap something to see it.";
    return brush.text(help, words, "paper", SMALL);
  }
  brush.text(item.description ?? (item.hat ? "Just for looks." : ""), words, "paper", SMALL);

  const price = priceOf(save, item);
  const note = (text: string) => brush.text(text, { ...buy, y: buy.y + 19 }, "accent");
  if (shop.pausedTicks) return note("Yours!");
  if (price === undefined && !item.hat) return note("Top level");
  if (price !== undefined && price > save.coins) return note(`${price - save.coins} more to go`);
  const wear = save.hat === item.name ? "Take off" : "Wear";
  drawButton(brush, buy, price === undefined ? wear : `Buy for ${price}`, true);
  if (shop.usesKeys) brush.text("B", { x: buy.x + 8, y: buy.y + 21, w: 14 }, "night", SMALL);
}
