/** The pen, as a plugin sees it. `render.ts` makes it. */
import type { Box, Size } from "../kernel/boxes.ts";
import type { Entity } from "../kernel/scene.ts";
import type { Layer } from "./frame.ts";
import type { TileMap } from "./map.ts";
import type { Sprite } from "./sprite.ts";

/** How to write a text. */
export interface TextStyle {
  /** Without one, text is light with a dark outline, which reads on any background. */
  readonly colour?: string;
  /** Whether to outline it in ink. */
  readonly outline?: boolean;
  /** The height of a capital letter. Multiples of 7 are the crispest. Default 14. */
  readonly size?: number;
  /** Which part of the text is at `x`. Default `left`. */
  readonly align?: "left" | "centre" | "center" | "right";
  /** Wraps the text, so that no line is wider than this. */
  readonly width?: number;
  /** Turns the text clockwise about its centre, in radians. */
  readonly turn?: number;
  /** Shows it in the player's language, if the arcade knows these words. Numbers may differ. */
  readonly translate?: boolean;
}

/**
 * Draws in field units. A colour is a CSS colour, or a name from the arcade's palette, such as
 * `ink`, `paper`, `accent` or `danger`, which skins restyle.
 *
 * Each `draw` starts on the `effects` layer, fully opaque and with no key, clip or tint. The methods that return
 * the pen change that for whatever is drawn next.
 */
export interface Pen {
  /** The part of the field that is on screen. On most screens it reaches past the field's edges. */
  readonly view: Readonly<Box>;
  /** The size of the `hud` layer: the screen in CSS pixels, less any notches. */
  readonly screen: Size;
  /** Whether the player has asked for less movement: leave out shakes and flashes. */
  readonly reducedMotion: boolean;
  /** Whether the screen may be only 80 dots across, as a terminal is: come close, and be bold. */
  readonly coarse: boolean;
  /** Whether the player has paused, and so has time to read. */
  readonly paused: boolean;

  /** Draws an entity, gliding between ticks: as a box of a colour, or a sprite standing in it. */
  entity(entity: Entity, look: Sprite | string, frame?: number): void;
  /** Draws a sprite from its top-left corner. `frame` wraps round, so `game.tick / 8` animates. */
  sprite(sprite: Sprite, x: number, y: number, frame?: number): void;
  /** Repeats a sprite right across the screen, with the corner of one copy at `x, y`. */
  tile(sprite: Sprite, x: number, y: number, frame?: number): void;
  /** Draws a tile map from its top-left corner. `frame` animates its tiles, as it does a sprite. */
  map(map: TileMap, x?: number, y?: number, frame?: number): void;
  /** Fills a rectangle. */
  rect(x: number, y: number, w: number, h: number, colour?: string): void;
  /** Fills a circle round `x, y`. */
  circle(x: number, y: number, radius: number, colour?: string): void;
  /** Draws a straight line, 2 units wide unless told. */
  line(x1: number, y1: number, x2: number, y2: number, colour?: string, width?: number): void;
  /** Fills the shape that has these corners, of which there may be 256. */
  polygon(points: readonly { readonly x: number; readonly y: number }[], colour?: string): void;
  /**
   * Writes text in any script, with its top at `y`. `"\n"` starts a new line. The style may be just
   * a colour.
   */
  text(text: string | number, x: number, y: number, style?: TextStyle | string): void;

  /** Picks a layer: `sky`, `scenery`, `ground`, `actors`, `player`, `effects` or `hud`. */
  layer(name: Layer): Pen;
  /** Sets the opacity, from 0 to 1. */
  opacity(amount: number): Pen;
  /** Mirrors sprites from left to right. */
  flip(flipped?: boolean): Pen;
  /** Turns sprites clockwise about their centres, in radians. */
  turn(angle: number): Pen;
  /** Draws sprites larger or smaller. */
  scale(factor: number): Pen;
  /** Draws only the edges of rectangles, circles and polygons, 2 wide unless told. 0 fills again. */
  outline(width?: number): Pen;
  /** Hides whatever is drawn outside a box. With no box, all of it shows again. */
  clip(box?: Readonly<Box>): Pen;
  /** Mixes a colour into sprites and maps, from 0 to 1, the default. No colour turns it off. */
  tint(colour?: string, amount?: number): Pen;
  /**
   * Says that what follows is one thing, which glides from where the last tick drew it under the
   * same key. A new key is a teleport, and no key turns gliding off.
   */
  key(key?: string | number): Pen;
  /** Fits this part of the field, centred, in the screen. The default is the whole field. */
  camera(x: number, y: number, w: number, h: number): void;
}
