/** Reads a sprite out of its definition, and makes the edits that change it. */
import { defineSprite } from "../../../../../../core/frame/mod.ts";
import { t } from "../../../../../languages/mod.ts";
import { type Edit, insertItem, lineBreakBefore, replace, setProperties } from "../edits.ts";
import { codeLike, type Palette, type Rows, writeRows } from "../grid/mod.ts";
import { follow, isList, itemsOf, propertiesOf, stringOf, textOf, type Value } from "../literal.ts";

export interface SpriteInSource {
  readonly palette: Palette;
  /** All of one size. */
  readonly frames: readonly Rows[];
  /** The two properties, and each frame, as they are written. */
  readonly written: { readonly palette: Value; readonly pixels: Value; readonly frames: Value[] };
}

/** Throws, in words for the author, if it is malformed or is not written out in full. */
export function readSprite(definition: Value): SpriteInSource {
  const properties = propertiesOf(definition);
  const [colours, pixels] = [properties.get("palette"), properties.get("pixels")];
  if (!colours || !pixels) throw new Error(t("A sprite needs both a palette and pixels."));

  const palette = Object.fromEntries(
    [...propertiesOf(colours)].map(([letter, value]) => [letter, stringOf(value)]),
  );
  const frames = isList(pixels) ? itemsOf(pixels) : [pixels];
  const checked = defineSprite({ palette, pixels: frames.map(stringOf) });
  return {
    palette,
    frames: checked.pixels.map((frame) => frame.split("\n")),
    written: { palette: colours, pixels, frames },
  };
}

export function setFrame({ written }: SpriteInSource, index: number, rows: Rows): Edit[] {
  return writeRows(written.frames[index], rows);
}

export function changeFrames(sprite: SpriteInSource, change: (rows: Rows) => Rows): Edit[] {
  // Frames that name one constant are one piece of text, which can be written only once.
  const edits = sprite.frames.map((rows, index) => {
    const { module, node } = follow(sprite.written.frames[index]);
    return [`${module.file} ${node.from}`, setFrame(sprite, index, change(rows))] as const;
  });
  return [...new Map(edits).values()].flat();
}

/** Puts a new frame after the one at `index`. */
export function addFrame({ written }: SpriteInSource, index: number, rows: Rows): Edit[] {
  const { pixels, frames } = written;
  const code = codeLike(frames[index], rows);
  if (isList(pixels)) return insertItem(pixels, index + 1, code);
  const items = [textOf(pixels), code];
  if (!code.includes("\n")) return replace(pixels, `[${items.join(", ")}]`);
  const line = lineBreakBefore(pixels);
  const lines = items.map((item) => `${line}  ${item.replaceAll("\n", "\n  ")},`);
  return replace(pixels, `[${lines.join("")}${line}]`);
}

export function setColours({ written }: SpriteInSource, colours: Palette): Edit[] {
  const codes = Object.entries(colours).map(([letter, colour]) => [letter, JSON.stringify(colour)]);
  return codes.length ? setProperties(written.palette, Object.fromEntries(codes)) : [];
}
