/** What the debug tools show of the rules' world: each phase's counts, and shapes and contacts. */
import { atan2, cos, overlaps, type Pen, probe, sin } from "dino";
import type { Body } from "./body.ts";
import { isTouching } from "./contact.ts";
import { cornersOf, drawLoop, type Point } from "./draw.ts";
import type { SyncState } from "./sync.ts";
import { findBody, type World } from "./world.ts";

/** No palette names, since a skin must not be able to hide these. */
const COLOURS = {
  dynamic: "#00b818",
  asleep: "#6f7f8f",
  kinematic: "#0060ff",
  static: "#101010",
  sensor: "#ffffff",
  contact: "#ff1800",
  joint: "#8000ff",
};
/** In CSS pixels. On a coarse screen, a line that is thinner than a dot is lost. */
const LINE_WIDTH = { usual: 1.5, coarse: 10 };
/** In line widths. */
const NORMAL_LENGTH = 7;
/** A frame has 10,000 commands, and the game and the hitboxes must keep most of them. */
const MAX = { sides: 2000, contacts: 500, joints: 200 };
const SIDES_OF_A_HALF_CIRCLE = 6;

export const PROBE = probe({
  plugin: "physics",
  read: ({ world }: SyncState) => ({ bodies: world.bodies.length, ...world.counts }),
  // The boxes in this state are only notes on other plugins' things.
  hitbox: () => undefined,
  draw({ world }: SyncState, pen) {
    const width = LINE_WIDTH[pen.coarse ? "coarse" : "usual"] * pen.view.w / pen.screen.w;
    drawBodies(world, pen, width);
    drawJoints(world, pen, width);
    for (const contact of world.contacts.filter(isTouching).slice(0, MAX.contacts)) {
      const { a, b, x, y, normalX, normalY } = contact;
      const length = NORMAL_LENGTH * width;
      pen.key(`${a} on ${b}`).circle(x, y, 1.5 * width, COLOURS.contact);
      pen.line(x, y, x + normalX * length, y + normalY * length, COLOURS.contact, width);
    }
  },
});

function drawBodies({ bodies }: World, pen: Pen, width: number): void {
  let room = MAX.sides;
  for (const body of bodies) {
    const { x, y, type, shape: { reach } } = body;
    if (!overlaps({ x: x - reach, y: y - reach, w: 2 * reach, h: 2 * reach }, pen.view)) continue;
    const outline = outlineOf(body);
    if ((room -= outline.length) < 0) return;
    const look = body.sensor ? "sensor" : type === "dynamic" && body.asleep ? "asleep" : type;
    drawLoop(pen.key(`body ${body.id}`), outline, COLOURS[look], width);
  }
}

/** Round ends become short sides. A circle gets a spoke, which shows that it turns. */
function outlineOf(body: Body): Point[] {
  const corners = cornersOf(body);
  const { radius } = body.shape;
  if (!radius) return corners;
  const [from, to = from] = corners;
  const along = to === from ? body.angle : atan2(to.y - from.y, to.x - from.x);
  const ends = [to, from].flatMap(({ x, y }, half) =>
    Array.from({ length: SIDES_OF_A_HALF_CIRCLE + 1 }, (_, side) => {
      const angle = along + Math.PI * (half - 0.5 + side / SIDES_OF_A_HALF_CIRCLE);
      return { x: x + radius * cos(angle), y: y + radius * sin(angle) };
    })
  );
  return to === from ? [...ends, from] : ends;
}

function drawJoints(world: World, pen: Pen, width: number): void {
  function anchor(id: number | undefined, x: number, y: number): Point {
    const on = id === undefined ? undefined : findBody(world, id);
    if (!on) return { x, y };
    return { x: on.x + on.cos * x - on.sin * y, y: on.y + on.sin * x + on.cos * y };
  }
  for (const { id, a, ax, ay, b, bx, by } of world.joints.slice(0, MAX.joints)) {
    const [from, to] = [anchor(a, ax, ay), anchor(b, bx, by)];
    pen.key(`joint ${id}`).line(from.x, from.y, to.x, to.y, COLOURS.joint, width);
    pen.circle(to.x, to.y, 2 * width, COLOURS.joint);
  }
}
