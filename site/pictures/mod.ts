/**
 * Pictures of mixes, for the app's cards and the gallery's thumbnails. A mix is played for some
 * seconds and compared with the plain game, to find the moment and the crop that show what its mods
 * add. Nothing here touches the DOM or Deno.
 * @module
 */
export { CARD_SIZE, keyOf } from "./card.ts";
export { drawCardPicture } from "./draw-card.ts";
export { drawPicture, type PictureOptions } from "./draw.ts";
export type { drawBuiltInPictures } from "./built-in.ts";
