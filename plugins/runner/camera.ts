/** What each screen shows of the course. */
import { type Box, clamp, type Pen } from "dino";
import { DINO, FIELD, type Runner } from "./state.ts";

/** Seconds of the course ahead that a portrait screen shows. Fair play needs 0.9. */
const LOOK_AHEAD = 0.98;
/** The height that a jump needs on screen, with some ground under it. */
const LEAST_HEIGHT = 220;
/** How far down the screen the ground is. In portrait, thumbs need the room below it. */
const HORIZON = { portrait: 0.58, small: 0.7, landscape: 0.8 };
/** Half of an upright phone is within these: CSS pixels across, and its width over its height. */
const SMALL = { w: 600, aspect: 1.45 };
/** A coarse screen has no dots to spare: it shows this much behind the dino, above and below. */
const CLOSE = { behind: 12, above: 176, below: 18 };
/** The crash shakes the picture by up to this many units, for this many seconds. */
const SHAKE = { units: 5, seconds: 0.25 };

/** Landscape shows the whole course. A narrow screen starts close, and draws back with speed. */
export function aimCamera(runner: Runner, sinceCrash: number, pen: Pen): void {
  const { screen } = pen;
  const aspect = screen.w / screen.h;
  const isSmall = screen.w < SMALL.w && aspect < SMALL.aspect;
  const shape = aspect < 1 ? "portrait" : isSmall ? "small" : "landscape";
  const ahead = furthestNeeded(runner);
  if (pen.coarse) {
    const left = DINO.x - CLOSE.behind;
    const w = Math.max(Math.min(ahead, FIELD.w) - left, (CLOSE.above + CLOSE.below) * aspect);
    const y = runner.groundY - w / aspect * CLOSE.above / (CLOSE.above + CLOSE.below);
    return pen.camera(Math.min(left, FIELD.w - w), y + shake(sinceCrash, pen), w, w / aspect);
  }
  const right = shape === "landscape" ? FIELD.w : clamp(ahead, FIELD.w / 3, FIELD.w);

  // A very wide screen sees more behind the dino, and never the wings where obstacles appear.
  const w = Math.max(right, LEAST_HEIGHT * aspect);
  const h = w / aspect;
  const y = runner.groundY - h * HORIZON[shape];
  pen.camera(right - w, y + shake(sinceCrash, pen), w, h);
}

/** The x that a narrow screen must see up to. */
function furthestNeeded({ framedSpeed, speed }: Runner): number {
  return DINO.x + DINO.w + (framedSpeed || speed) * LOOK_AHEAD;
}

/**
 * The part of the field that is in view just now on any screen at all, or on any that is held one
 * way. It depends only on the run, so rules may use it, as they may not use `pen.view`.
 */
export function sureToShow(
  runner: Runner,
  orientation: "any" | "portrait" | "landscape" = "any",
): Box {
  const ahead = furthestNeeded(runner);
  const narrow = clamp(ahead, FIELD.w / 3, FIELD.w);
  const across = (w: number, h: number, horizon: number) => (
    { x: 0, y: runner.groundY - h * horizon, w, h }
  );
  if (orientation === "landscape") return across(FIELD.w, LEAST_HEIGHT, HORIZON.landscape);
  if (orientation === "portrait") return across(narrow, narrow, HORIZON.portrait);
  if (orientation !== "any") {
    throw new Error(
      `There is no orientation "${orientation}". Try "any", "portrait" or "landscape".`,
    );
  }
  const x = DINO.x - CLOSE.behind;
  const above = Math.min(CLOSE.above, narrow / SMALL.aspect * HORIZON.small);
  return { x, y: runner.groundY - above, w: clamp(ahead, x, FIELD.w) - x, h: above + CLOSE.below };
}

function shake(sinceCrash: number, pen: Pen): number {
  if (!sinceCrash || pen.reducedMotion) return 0;
  const direction = Math.floor(sinceCrash * 30) % 2 ? 1 : -1;
  return direction * SHAKE.units * Math.max(0, 1 - sinceCrash / SHAKE.seconds);
}
