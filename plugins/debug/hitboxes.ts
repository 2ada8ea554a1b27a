/** Finds each box in the rules' state, so that a mod gets its outlines with no code of its own. */
import { type Box, type Game, type Pen, probe } from "dino";

/** No palette names, since a skin must not be able to hide these. */
const COLOURS = { hitbox: "#ff00d4", whole: "#00e5ff" };
/** In CSS pixels. On a coarse screen, a line that is thinner than a dot is lost. */
const LINE_WIDTH = { usual: 1.5, coarse: 10 };
/** Each takes up to 8 of a frame's 10,000 commands, and the game must keep most of them. */
const MAX_BOXES = 300;

export function drawHitboxes(game: Game, pen: Pen): void {
  const probes = game.added(probe);
  const seen = new Set<unknown>();
  const width = LINE_WIDTH[pen.coarse ? "coarse" : "usual"] * pen.view.w / pen.screen.w;
  let room = MAX_BOXES;

  for (const name of game.rules) {
    const state = game.use<object>({ name });
    const shaper = probes.find(({ plugin, hitbox }) => plugin === name && hitbox);
    forEachBox(state, name, seen, (box, key) => {
      const hitbox = shaper ? shaper.hitbox?.(box, state) : box;
      if (!hitbox || !inSight(box, pen.view) || room-- <= 0) return;
      pen.key(key);
      if (hitbox !== box && !pen.coarse) outline(pen, box, COLOURS.whole, width / 2);
      outline(pen, hitbox, COLOURS.hitbox, width);
    });
  }
  for (const each of probes) {
    each.draw?.(game.use<object>({ name: each.plugin }), pen.layer("effects").opacity(1).key());
  }
}

/** A box's key is its id or else its path, so that its outline glides with its picture. */
function forEachBox(
  node: unknown,
  path: string,
  seen: Set<unknown>,
  visit: (box: Box, key: string | number) => void,
): void {
  if (typeof node !== "object" || !node || ArrayBuffer.isView(node) || seen.has(node)) return;
  seen.add(node);
  if (isBox(node)) visit(node, typeof node.id === "number" ? node.id : path);
  for (const [key, child] of Object.entries(node)) {
    if (typeof child === "object") forEachBox(child, `${path}.${key}`, seen, visit);
  }
}

function isBox(node: Partial<Box>): node is Box & { id?: unknown } {
  return [node.x, node.y, node.w, node.h].every(Number.isFinite);
}

/** Unlike `overlaps`, this counts a box of no size. */
function inSight({ x, y, w, h }: Box, view: Box): boolean {
  return x <= view.x + view.w && x + w >= view.x && y <= view.y + view.h && y + h >= view.y;
}

/** The line lies inside the box, so outlines meet just when their boxes do. */
function outline(pen: Pen, { x, y, w, h }: Box, colour: string, width: number): void {
  pen.rect(x, y, w, width, colour);
  pen.rect(x, y + h - width, w, width, colour);
  pen.rect(x, y, width, h, colour);
  pen.rect(x + w - width, y, width, h, colour);
}
