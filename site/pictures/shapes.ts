/** A frame's commands, as shapes that can be compared between runs. */
import * as F from "../../core/frame/frame.ts";
import { measureText } from "../../core/frame/mod.ts";
import { type Box, hashState } from "../../core/kernel/mod.ts";
import { distance, inset, intersection, union } from "./boxes.ts";

export interface Shape {
  /** The same in any run, for one sprite, or for one figure in one colour, on one layer. */
  readonly kind: string;
  readonly layer: F.Layer;
  readonly isSprite: boolean;
  /** The part of it that is on screen. */
  readonly box: Box;
}

/** The layers of what moves and matters, as against the backdrop. */
export const ACTION_LAYERS: readonly F.Layer[] = ["actors", "player", "effects"];

/** The reader must be given each frame of one run, in order, since a sprite is sent only once. */
export function createShapeReader(): (frame: F.Frame) => Shape[] {
  const sprites: string[] = [];
  return (frame) => {
    for (const asset of frame.assets) {
      sprites.push("pixels" in asset ? hashState(asset.pixels) : "");
    }
    const shapes: Shape[] = [];
    for (let at = 0; at < frame.length; at += F.STRIDE) {
      const command = frame.commands.subarray(at, at + F.STRIDE);
      const [figure, paint] = [command[F.SHAPE], command[F.PAINT]];
      if (figure === F.CLIP || figure === F.TINT) continue;
      const layer = F.LAYERS[command[F.LAYER]];
      const text = figure === F.TEXT ? frame.strings[paint + 1] : "";
      const box = intersection(boundsOf(command, text), layer === "hud" ? frame.hud : frame.camera);
      if (!box || !(command[F.OPACITY] > 0)) continue;
      const look = figure >= F.SPRITE ? sprites[paint] : frame.strings[paint];
      const kind = `${layer} ${figure} ${look} ${text.replace(/\d/g, "")}`;
      shapes.push({ kind, layer, isSprite: figure === F.SPRITE, box });
    }
    return shapes;
  };
}

function boundsOf(command: Float64Array, text: string): Box {
  const [x, y, w, h] = command.subarray(F.X, F.H + 1);
  if (command[F.SHAPE] === F.TEXT) {
    const size = measureText(text, { size: h, width: w });
    return { x: x - size.w * command[F.DETAIL], y, ...size };
  }
  const width = [F.LINE, F.SIDE].includes(command[F.SHAPE]) ? command[F.EXTRA] : 0;
  return {
    x: Math.min(x, x + w) - width / 2,
    y: Math.min(y, y + h) - width / 2,
    w: Math.abs(w) + width,
    h: Math.abs(h) + width,
  };
}

/** What is on the player's layer and joins its largest shape, or else the largest moving sprite. */
export function playerOf(shapes: readonly Shape[]): Box | undefined {
  const largestFirst = (among: Shape[]) =>
    among.map(({ box }) => box).sort((a, b) => b.w * b.h - a.w * a.h);
  const [largest, ...parts] = largestFirst(shapes.filter(({ layer }) => layer === "player"));
  if (!largest) return largestFirst(actionSprites(shapes))[0];
  return parts.sort((a, b) => distance(a, largest) - distance(b, largest)).reduce(
    (body, part) => intersection(inset(body, -1), part) ? union(body, part) : body,
    largest,
  );
}

export function actionSprites(shapes: readonly Shape[]): Shape[] {
  return shapes.filter(({ layer, isSprite }) => isSprite && ACTION_LAYERS.includes(layer));
}

export function byKind(shapes: readonly Shape[]): Map<string, Shape[]> {
  const groups = new Map<string, Shape[]>();
  for (const shape of shapes) {
    const group = groups.get(shape.kind);
    if (group) group.push(shape);
    else groups.set(shape.kind, [shape]);
  }
  return groups;
}
