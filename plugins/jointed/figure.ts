/**
 * A figure is a skeleton drawn with pixel maps. Each map is drawn twice, first swollen in ink and
 * then in colour, so that one outline goes round the whole body however it bends.
 */
import { defineSprite, type Pen, type Sprite } from "dino";
import { type Animator, drawPose, type Machine, type RagdollOptions } from "dino/animation";

type Palette = Readonly<Record<string, string>>;

/** What a hero's machine is told. */
export interface Moves {
  /** Of the ground, in units/s, for legs of the clips' length. */
  speed: number;
  grounded: boolean;
  ducking: boolean;
  rising: boolean;
  biting: boolean;
  startled: boolean;
  dazed: boolean;
}

export type Hero = Animator<Moves>;

/** What tells one jointed hero from another. */
export interface Figure {
  readonly machine: Machine<Moves>;
  /** Each bone's colours, which go over the outlines that its skeleton has. */
  readonly colours: Readonly<Record<string, Sprite>>;
  /** It sits on the bone called `hat`. */
  readonly hat: Sprite;
  /** How far above the joint of `head` the player's own hat sits, in units. */
  readonly hatHeight: number;
  /** The length of its legs, as a multiple of those that the clips were made for. */
  readonly stride: number;
  /** How far each joint of its ragdoll bends. */
  readonly limits: RagdollOptions["limits"];
}

/** One piece of a figure. */
export interface Part {
  readonly look: Sprite;
  readonly pivot: readonly [x: number, y: number];
  readonly colours: Sprite;
}

/** Field units along the side of a pixel. */
const PIXEL = 2;

/** Its joint is `x, y` pixels from the top-left corner of its maps, which have no outline. */
export function part(palette: Palette, x: number, y: number, ...maps: string[]): Part {
  const frames = maps.map(padded);
  const [rows] = frames;
  const isFilled = (x: number, y: number) => (rows[y]?.[x] ?? ".") !== ".";
  const isInked = (x: number, y: number) =>
    isFilled(x, y) || isFilled(x - 1, y) || isFilled(x + 1, y) || isFilled(x, y - 1) ||
    isFilled(x, y + 1);
  const outline = rows.map((row, y) => row.replace(/./g, (_, x) => isInked(x, y) ? "#" : "."));
  return {
    look: defineSprite({ palette: { "#": "ink" }, pixels: outline.join("\n") }),
    pivot: [(x + 1) * PIXEL, (y + 1) * PIXEL],
    colours: defineSprite({ palette, pixels: frames.map((rows) => rows.join("\n")) }),
  };
}

/** Leaves a pixel all round, for the outline. */
function padded(map: string): string[] {
  const rows = map.trim().split(/\s+/).map((row) => `.${row}.`);
  const blank = ".".repeat(rows[0].length);
  return [blank, ...rows, blank];
}

export function coloursOf(bones: Readonly<Record<string, object | Part>>): Figure["colours"] {
  return Object.fromEntries(
    Object.entries(bones).flatMap(([name, bone]) =>
      "colours" in bone ? [[name, bone.colours]] : []
    ),
  );
}

export function drawFigure(pen: Pen, animator: Hero, { colours }: Figure): void {
  drawPose(pen, animator);
  drawPose(pen, { ...animator, id: animator.id + 1 }, colours);
}
