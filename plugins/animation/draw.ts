/** Drawing a pose. It only reads, and each bone has a key, so poses glide between ticks. */
import { cos, type Pen, sin, type Sprite } from "dino";
import type { Animator } from "./animator.ts";

/** Draws a creature on the pen's layer. `looks` replaces bones' own, and `null` hides one. */
export function drawPose<P, Name extends string>(
  pen: Pen,
  animator: Animator<P, Name>,
  looks?: { readonly [Bone in NoInfer<Name>]?: Sprite | string | null },
): void {
  const { id, machine, pose, memory: { facing, scale } } = animator;
  pen.flip(facing < 0).scale(scale);
  for (const { name, tip, pivot, width, look: own } of machine.skeleton.backToFront) {
    const look = looks?.[name] === undefined ? own : looks[name];
    if (!look) continue;
    const { x, y, angle, frame } = pose[name];
    const stroke = typeof look === "string";
    // From the joint to the stroke's far end, or to the sprite's centre, which the pen turns about.
    const dx = (stroke ? tip[0] : pivot ? look.w / 2 - pivot[0] : 0) * scale * facing;
    const dy = (stroke ? tip[1] : pivot ? look.h / 2 - pivot[1] : 0) * scale;
    const c = cos(angle);
    const s = sin(angle);
    const toX = x + dx * c - dy * s;
    const toY = y + dx * s + dy * c;

    // Turning round changes the key, so that limbs do not slide through the body. So does another
    // look, which lets one pose be drawn twice: an outline, say, and then its colours.
    pen.key(`${id}${facing < 0 ? "<" : ">"}${name}${look === own ? "" : "*"}`);
    if (stroke) {
      pen.circle(x, y, width * scale / 2, look);
      if (!dx && !dy) continue;
      pen.line(x, y, toX, toY, look, width * scale);
      pen.circle(toX, toY, width * scale / 2, look);
    } else {
      pen.turn(angle).sprite(look, toX - look.w * scale / 2, toY - look.h * scale / 2, frame);
    }
  }
  pen.key().flip(false).scale(1).turn(0);
}
