/** Finds the part of a frame that shows its subjects best. */
import { type Box, clamp } from "../../core/mod.ts";
import { distance, inset, shareInside, union } from "./boxes.ts";
import { byKind, type Shape } from "./shapes.ts";

/** A crop is judged at a card's shape, since a wider picture is cut to that on a card. */
const ASPECT = 3 / 2;
/** The heights that are tried, as shares of the camera's. */
const HEIGHTS = [0.2, 0.25, 0.3, 0.4, 0.6, 0.8, 1];
/** A shape reads well on a card once its side is this share of the picture's height. */
const READABLE = { subject: 0.3, player: 0.2 };
/** What is this near an edge, as a share of the height, counts as cut off. */
const MARGIN = 0.06;
/** Rectangles, circles and lines say less than a sprite: all together, at most this much of one. */
const FIGURES = 0.8;
/** What the game's own sprites count for beside a mod's. */
const CONTEXT = 0.3;
/** A crop is at least this many times as high as the player is long, so that there is a scene. */
const ROOM = 2.2;
/** A crop without the player keeps this share of its score. */
const WITHOUT_PLAYER = 0.5;
/** Two shapes that share this much of each one's area look like one. */
const ALIKE = 0.4;
/** These bound the work on a crowded frame. */
const MAX_KINDS = 12;
const MAX_OF_A_KIND = 6;

export interface Crop {
  readonly box: Box;
  readonly score: number;
}

export interface Scene {
  readonly subjects: readonly Shape[];
  /** What is good to have in the picture too. */
  readonly others: readonly Shape[];
  readonly player?: Box;
}

/** Each crop that is tried is centred on a subject, on the player, or between the two. */
export function bestCrop(camera: Box, scene: Scene): Crop {
  const { player } = scene;
  const subjects = nearestKinds(scene.subjects, player ?? camera);
  const others = nearestKinds(scene.others, player ?? camera);
  const boxes = subjects.flat().map(({ box }) => box);
  const centres = player
    ? [player, ...boxes.map((box) => union(box, player)), ...subjects.map(([{ box }]) => box)]
    : boxes;
  const leastHeight = player ? ROOM * Math.max(player.w, player.h) : 0;

  let best: Crop = { box: camera, score: 0 };
  for (const h of HEIGHTS.map((share) => share * camera.h).filter((h) => h >= leastHeight)) {
    for (const centre of centres) {
      const box = centredOn(centre, h, ASPECT, camera);
      const shown = valueOf(subjects, box);
      // The rest can break a tie, but cannot make up for a subject that is out of the picture.
      const context = Math.min(shown, valueOf(others, box)) * CONTEXT;
      const score = (shown + context) * (player ? playerFactor(player, box) : 1);
      if (score > best.score) best = { box, score };
    }
  }
  return {
    box: best.box,
    score: best.score * (player ? 1 - shareHidden(player, subjects) / 2 : 1),
  };
}

/** The closest crop that has all of this box. */
export function cropAround(box: Box, camera: Box): Box {
  return centredOn(box, Math.min(camera.h, box.h / (1 - 4 * MARGIN)), ASPECT, camera);
}

/** A box of this height and shape, as near to the target's centre as the camera allows. */
export function centredOn(target: Box, h: number, aspect: number, camera: Box): Box {
  const w = h * aspect;
  return {
    x: clamp(target.x + (target.w - w) / 2, camera.x, camera.x + camera.w - w),
    y: clamp(target.y + (target.h - h) / 2, camera.y, camera.y + camera.h - h),
    w,
    h,
  };
}

/** Grouped by kind. A shape that lies on another, and so adds little, is left out. */
function nearestKinds(shapes: readonly Shape[], to: Box): Shape[][] {
  const nearestFirst = shapes.toSorted((a, b) => distance(a.box, to) - distance(b.box, to));
  const kept: Shape[] = [];
  return [...byKind(nearestFirst).values()].slice(0, MAX_KINDS).map((group) =>
    group.slice(0, MAX_OF_A_KIND).filter((shape) => {
      const isDetail = kept.some(({ box, kind }) =>
        shape.isSprite
          ? kind === shape.kind && shareInside(shape.box, box) > 0
          : Math.min(shareInside(shape.box, box), shareInside(box, shape.box)) > ALIKE
      );
      if (!isDetail) kept.push(shape);
      return !isDetail;
    })
  ).filter(({ length }) => length);
}

/** Each kind of shape counts for more than another of the same. */
function valueOf(kinds: readonly Shape[][], crop: Box): number {
  const inner = inset(crop, crop.h * MARGIN);
  const valueOfOne = ({ box }: Shape) =>
    shareInside(box, inner) ** 2 * readability(box, crop.h * READABLE.subject);
  let [sprites, figures] = [0, 0];
  for (const group of kinds) {
    const value = group.map(valueOfOne).sort((a, b) => b - a)
      .reduce((sum, each, index) => sum + each / (index + 1), 0);
    if (group[0].isSprite) sprites += value;
    else figures += value;
  }
  return sprites + FIGURES * figures / (figures + 1);
}

/** From 0 to 1: the player should be whole, and large enough to know. */
function playerFactor(player: Box, crop: Box): number {
  const shown = shareInside(player, inset(crop, crop.h * MARGIN)) ** 4;
  return (WITHOUT_PLAYER + (1 - WITHOUT_PLAYER) * shown) *
    readability(player, crop.h * READABLE.player) ** 0.75;
}

function shareHidden(player: Box, kinds: readonly Shape[][]): number {
  const covers = kinds.flat().filter(({ layer, isSprite }) => layer === "effects" && !isSprite);
  return Math.min(1, covers.reduce((sum, { box }) => sum + shareInside(player, box), 0));
}

function readability({ w, h }: Box, readableSide: number): number {
  return Math.min(1, Math.sqrt(w * h) / readableSide);
}
