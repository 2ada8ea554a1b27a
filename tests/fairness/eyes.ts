/** What a person makes of one picture: the dino, and the things in its way. */
import type { Box } from "dino";
import * as F from "../../core/frame/frame.ts";
import { pterodactyl } from "../../plugins/pterodactyls/art.ts";
import { BOSSES } from "../../plugins/quest/bosses-list.ts";
import { REGIONS } from "../../plugins/quest/terrain-regions.ts";
import { board } from "../../plugins/quest/terrain-springboards.ts";
import { cactusSmall, cactusTall } from "../../plugins/runner/art-cacti.ts";

const ACTORS = F.LAYERS.indexOf("actors");
const PLAYER = F.LAYERS.indexOf("player");
/** Shapes nearer to each other than this many units look like one. */
const TOUCHING = 1;
/** The lip of a pit is this many units wide. A ledge or a gap has to be wider, to look like one. */
const LIP_W = 10;
/** A rectangle with less opacity than this only tints what is behind it. */
const FAINT = 0.5;

/** The pictures that it has learnt to avoid. Coins, scenery and a boss's body are not among them. */
const HARMFUL = new Set<unknown>([
  cactusSmall,
  cactusTall,
  pterodactyl,
  ...REGIONS.flatMap(({ obstacles }) => obstacles ? Object.values(obstacles) : [])
    .map(({ look }) => look),
  ...BOSSES.flatMap(({ attacks }) => attacks).map(({ look }) => look),
]);

export interface Thing extends Box {
  /** A gap is a part of a pit that has to be jumped. */
  readonly is: "obstacle" | "gap" | "springboard";
}

export interface Sight {
  readonly dino: Box;
  /** From left to right, and cut off where the screen ends. */
  readonly things: readonly Thing[];
}

type Shapes = Record<"dino" | "obstacles" | "springboards" | "pits" | "ledges", Box[]>;

/**
 * Takes each frame of one run. It reads only what is drawn, and where: no keys, hitboxes or state.
 */
export function createEyes(): (frame: F.Frame) => Sight {
  const assets: F.Asset[] = [];

  function recognise({ commands, strings }: F.Frame, at: number): keyof Shapes | undefined {
    const [layer, shape] = [commands[at + F.LAYER], commands[at + F.SHAPE]];
    const paint = commands[at + F.PAINT];
    if (layer === PLAYER) return "dino";
    if (layer !== ACTORS) return;
    if (shape === F.SPRITE && HARMFUL.has(assets[paint])) return "obstacles";
    if (shape === F.SPRITE && assets[paint] === board) return "springboards";
    if (shape !== F.RECT || commands[at + F.OPACITY] < FAINT) return;
    if (strings[paint] === "night") return "pits";
    if (strings[paint] === "paper" && commands[at + F.W] > LIP_W) return "ledges";
  }

  return (frame) => {
    const { commands, length, camera } = frame;
    assets.push(...frame.assets);
    const shapes: Shapes = { dino: [], obstacles: [], springboards: [], pits: [], ledges: [] };
    for (let at = 0; at < length; at += F.STRIDE) {
      const kind = recognise(frame, at);
      if (!kind) continue;
      const x = Math.max(commands[at + F.X], camera.x);
      const right = Math.min(commands[at + F.X] + commands[at + F.W], camera.x + camera.w);
      if (right <= x) continue;

      const shape = { x, y: commands[at + F.Y], w: right - x, h: commands[at + F.H] };
      const last = shapes[kind].at(-1);
      const hasParts = kind === "obstacles" || kind === "pits";
      if (hasParts && last && x < last.x + last.w + TOUCHING) extend(last, shape);
      else shapes[kind].push(shape);
    }
    return makeSense(shapes);
  };
}

function makeSense({ dino: [dino], obstacles, springboards, pits, ledges }: Shapes): Sight {
  if (!dino) throw new Error("The dino is not on the screen.");
  const named = (is: Thing["is"], boxes: Box[]) => boxes.map((box): Thing => ({ is, ...box }));
  const ground = [
    ...named("springboard", springboards),
    ...named("gap", pits.flatMap((pit) => gapsIn(pit, ledges))),
  ].filter(({ x }) => x > dino.x);
  return { dino, things: [...named("obstacle", obstacles), ...ground].sort((a, b) => a.x - b.x) };
}

/** Where the way across a pit is open, or steps up. */
function gapsIn(pit: Box, ledges: readonly Box[]): Box[] {
  const gaps: Box[] = [];
  const end = pit.x + pit.w;
  let edge = { x: pit.x, y: pit.y };
  for (const { x, y, w } of ledges) {
    if (x >= end || x + w <= pit.x) continue;
    if (x > edge.x + LIP_W || y < edge.y) gaps.push({ ...edge, w: x - edge.x, h: 0 });
    edge = { x: x + w, y };
  }
  if (end > edge.x + LIP_W) gaps.push({ ...edge, w: end - edge.x, h: 0 });
  return gaps;
}

function extend(box: Box, { x, y, w, h }: Box): void {
  const bottom = Math.max(box.y + box.h, y + h);
  box.w = Math.max(box.w, x + w - box.x);
  box.y = Math.min(box.y, y);
  box.h = bottom - box.y;
}
