/** A skin is data. The host applies it, so rules never see it and no hitbox can change. */
import { defineSlot, type Slot } from "../kernel/slots.ts";
import type { Sound } from "./sound.ts";
import type { Sprite } from "./sprite.ts";

/** Replaces sprites, colours and sounds by name. Whatever it leaves out falls back. */
export interface Skin {
  /** Lower-case words joined by hyphens. */
  readonly name: string;
  /** What menus call it. Default: its name. */
  readonly title?: string;
  /** One sentence that says how it looks. */
  readonly description?: string;
  /** Another skin's name, to fall back on before the defaults. */
  readonly basedOn?: string;
  /** New colours for names in the arcade's palette, such as `sky`. */
  readonly palette?: Readonly<Record<string, string>>;
  /** Each stands, bottom-centred, wherever the sprite of the same name would have been drawn. */
  readonly sprites?: readonly Sprite[];
  /** Moves the sprite of each name by `[x, y]` field units: one pair for each frame, repeating. */
  readonly offsets?: Readonly<Record<string, readonly (readonly [x: number, y: number])[]>>;
  /** Each plays in place of the sound of the same name. */
  readonly sounds?: readonly Sound[];
  /** The name of a cosmetic plugin, which is in the run for as long as this skin is selected. */
  readonly plugin?: string;
}

/**
 * Offers a skin, which players can pick in the settings.
 *
 * ```ts
 * adds: [skin({ name: "mars", palette: { sky: "#d9825b", soil: "#6b2a1a" } })],
 * ```
 */
export const skin: Slot<Skin> = /* @__PURE__ */ defineSlot("skin");
