/**
 * A camera that follows a box. It is plain data: keep it in your state, `follow` with it in
 * `update`, and `lookThrough` it at the start of `draw`.
 * @module
 */
import { type Box, clamp, type Pen } from "dino";

type Size = Pick<Readonly<Box>, "w" | "h">;

/** The part of the field that each screen shows. Most screens show more round it. */
export interface Camera extends Box {
  /** The middle part, in which the target can move without moving the camera. */
  deadZone: Size;
  /** The world, from 0, 0. The camera shows nothing beyond it, unless the screen is larger. */
  bounds?: Size;
}

/** Makes a camera of this size, in field units. Its dead zone is a quarter of each side by default. */
export function createCamera({ w, h }: Size, deadZone: Size = { w: w / 4, h: h / 4 }): Camera {
  if (!(w > 0 && h > 0)) throw new Error("Give createCamera a size, such as { w: 320, h: 180 }.");
  return { x: 0, y: 0, w, h, deadZone: { ...deadZone } };
}

/** Moves a camera just enough to keep a box's centre in the dead zone. `bounds` can be a map. */
export function follow(camera: Camera, target: Readonly<Box>, bounds?: Size): void {
  const { w, h, deadZone } = camera;
  const x = target.x + (target.w - w) / 2;
  const y = target.y + (target.h - h) / 2;
  camera.x = clamp(camera.x, x - deadZone.w / 2, x + deadZone.w / 2);
  camera.y = clamp(camera.y, y - deadZone.h / 2, y + deadZone.h / 2);
  camera.bounds = bounds && { w: bounds.w, h: bounds.h };
  Object.assign(camera, widen(camera, camera));
}

/** Aims the pen. What a screen shows beyond the camera's box is kept inside the bounds too. */
export function lookThrough(camera: Camera, pen: Pen): void {
  const { screen } = pen;
  const unitsPerPixel = Math.max(camera.w / screen.w, camera.h / screen.h);
  const { x, y, w, h } = widen(camera, {
    w: screen.w * unitsPerPixel,
    h: screen.h * unitsPerPixel,
  });
  pen.camera(x, y, w, h);
}

/** What each screen that is held this way is sure to show. Rules may use it, unlike `pen.view`. */
export function sureToShow(camera: Camera, orientation: "portrait" | "landscape"): Box {
  const side = Math.max(camera.w, camera.h);
  return widen(
    camera,
    orientation === "portrait" ? { w: camera.w, h: side } : { w: side, h: camera.h },
  );
}

/** A box of this size about the camera's centre, moved into the bounds, or centred on them. */
function widen(camera: Camera, { w, h }: Size): Box {
  const fit = (start: number, length: number, bound?: number) => {
    if (bound === undefined) return start;
    return length < bound ? clamp(start, 0, bound - length) : (bound - length) / 2;
  };
  const x = fit(camera.x + (camera.w - w) / 2, w, camera.bounds?.w);
  const y = fit(camera.y + (camera.h - h) / 2, h, camera.bounds?.h);
  return { x, y, w, h };
}
