/** Puts `player.hat` on the dino's head. */
import { cos, type Pen, sin, type Sprite } from "dino";

/** Where a hat's bottom edge is in each frame of a pose: ahead of its middle, and above its feet. */
const HEADS: Record<string, { ahead: number; above: number[] }> = {
  "dino-idle": { ahead: 6, above: [36] },
  "dino-run": { ahead: 6, above: [36, 38] },
  "dino-jump": { ahead: 6, above: [38] },
  "dino-duck": { ahead: 13, above: [20] },
  "dino-crash": { ahead: 6, above: [38, 32] },
};

/** A picture of the dino, as it has been drawn. */
interface Drawn {
  readonly pose: Sprite;
  readonly frame: number;
  /** Its centre, which it turns about. */
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly angle: number;
}

const copies = new WeakMap<Sprite, Record<string, Sprite>>();

/** Each pose has a copy with a name such as `dino-run-hat`, so that a skin's `offsets` can move it. */
function copyFor(hat: Sprite, pose: Sprite): Sprite {
  const byPose = copies.get(hat) ?? {};
  copies.set(hat, byPose);
  return byPose[pose.name] ??= { ...hat, name: `${pose.name}-hat` };
}

/** The pen is already turned and scaled as the dino is. */
export function drawHat(hat: Sprite, { pose, frame, x, y, size, angle }: Drawn, pen: Pen): void {
  const { ahead, above } = HEADS[pose.name];
  const up = above.at(Math.floor(frame) % above.length) ?? 0;
  const [dx, dy] = [ahead, (pose.h - hat.h) / 2 - up];
  const left = x + (dx * cos(angle) - dy * sin(angle) - hat.w / 2) * size;
  const top = y + (dx * sin(angle) + dy * cos(angle) - hat.h / 2) * size;
  pen.sprite(copyFor(hat, pose), left, top, frame);
}
