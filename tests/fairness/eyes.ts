/** What a person makes of one picture: the dino, and the things in its way. */
import type { Box } from "dino";
import * as F from "../../core/frame/frame.ts";

const ACTORS = F.LAYERS.indexOf("actors");
const PLAYER = F.LAYERS.indexOf("player");
/** Sprites nearer to each other than this many units look like one obstacle. */
const TOUCHING = 1;

export interface Sight {
  readonly dino: Box;
  /** From left to right, and cut off where the screen ends. */
  readonly obstacles: readonly Box[];
}

/** Reads only where sprites are drawn: not their names, their keys or their hitboxes. */
export function look({ commands, length, camera }: F.Frame): Sight {
  const obstacles: Box[] = [];
  let dino: Box | undefined;
  for (let at = 0; at < length; at += F.STRIDE) {
    const layer = commands[at + F.LAYER];
    if (layer !== ACTORS && layer !== PLAYER) continue;
    const x = Math.max(commands[at + F.X], camera.x);
    const right = Math.min(commands[at + F.X] + commands[at + F.W], camera.x + camera.w);
    if (right <= x) continue;

    const shape = { x, y: commands[at + F.Y], w: right - x, h: commands[at + F.H] };
    const last = obstacles.at(-1);
    if (layer === PLAYER) dino ??= shape;
    else if (last && x < last.x + last.w + TOUCHING) extend(last, shape);
    else obstacles.push(shape);
  }
  if (!dino) throw new Error("The dino is not on the screen.");
  return { dino, obstacles };
}

function extend(box: Box, { x, y, w, h }: Box): void {
  const bottom = Math.max(box.y + box.h, y + h);
  box.w = Math.max(box.w, x + w - box.x);
  box.y = Math.min(box.y, y);
  box.h = bottom - box.y;
}
