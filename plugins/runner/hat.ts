/** Hats. The code that draws one comes with the hat, so a run without any does not load it. */
import { cos, type Game, type Pen, sin, type Slot, type Sprite } from "dino";
import { type Drawn, hats } from "./draw-dino.ts";

/** Where a hat's bottom edge is in each frame of a pose: ahead of its middle, and above its feet. */
const HEADS: Record<string, { ahead: number; above: number[] }> = {
  "dino-idle": { ahead: 6, above: [36] },
  "dino-run": { ahead: 6, above: [36, 38] },
  "dino-jump": { ahead: 6, above: [38] },
  "dino-duck": { ahead: 13, above: [20] },
  "dino-crash": { ahead: 6, above: [38, 32] },
};

/**
 * Puts a sprite on the dino's head, in any pose and skin, whenever your function gives one.
 *
 * ```ts
 * adds: [hat(() => fez)],
 * ```
 */
export function hat(choose: (game: Game) => Sprite | undefined): ReturnType<Slot<unknown>> {
  return hats({ choose, draw: drawHat });
}

/** The hat that is on, for a plugin that redraws the player. Of several, the last one wins. */
export function wornHat(game: Game): Sprite | undefined {
  return game.added(hats).map(({ choose }) => choose(game)).findLast(Boolean);
}

const copies = new WeakMap<Sprite, Record<string, Sprite>>();

/** Each pose has a copy with a name such as `dino-run-hat`, so that a skin's `offsets` can move it. */
function copyFor(hat: Sprite, pose: Sprite): Sprite {
  const byPose = copies.get(hat) ?? {};
  copies.set(hat, byPose);
  return byPose[pose.name] ??= { ...hat, name: `${pose.name}-hat` };
}

/** The pen is already turned and scaled as the dino is. */
function drawHat(game: Game, { pose, frame, x, y, size, angle }: Drawn, pen: Pen): void {
  const hat = wornHat(game);
  if (!hat) return;
  const { ahead, above } = HEADS[pose.name];
  const up = above.at(Math.floor(frame) % above.length) ?? 0;
  const [dx, dy] = [ahead, (pose.h - hat.h) / 2 - up];
  const left = x + (dx * cos(angle) - dy * sin(angle) - hat.w / 2) * size;
  const top = y + (dx * sin(angle) + dy * cos(angle) - hat.h / 2) * size;
  pen.sprite(copyFor(hat, pose), left, top, frame);
}
