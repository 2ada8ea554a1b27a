import { clamp, type Pen } from "dino";
import { DINO, FIELD, type Runner } from "./state.ts";

/** Seconds of the course ahead that a portrait screen shows. Fair play needs 0.9. */
const LOOK_AHEAD = 0.98;
/** The height that a jump needs on screen, with some ground under it. */
const LEAST_HEIGHT = 220;
/** How far down the screen the ground is. In portrait, thumbs need the room below it. */
const HORIZON = { portrait: 0.58, landscape: 0.8 };
/** A coarse screen has no dots to spare: it shows this much behind the dino, above and below. */
const CLOSE = { behind: 12, above: 176, below: 18 };
/** The crash shakes the picture by up to this many units, for this many seconds. */
const SHAKE = { units: 5, seconds: 0.25 };

/** Landscape shows the whole course. Portrait starts close, and draws back as the speed rises. */
export function aimCamera(runner: Runner, sinceCrash: number, pen: Pen): void {
  const { screen } = pen;
  const aspect = screen.w / screen.h;
  const portrait = aspect < 1;
  const ahead = DINO.x + DINO.w + (runner.framedSpeed || runner.speed) * LOOK_AHEAD;
  if (pen.coarse) {
    const left = DINO.x - CLOSE.behind;
    const w = Math.max(Math.min(ahead, FIELD.w) - left, (CLOSE.above + CLOSE.below) * aspect);
    const y = runner.groundY - w / aspect * CLOSE.above / (CLOSE.above + CLOSE.below);
    return pen.camera(Math.min(left, FIELD.w - w), y + shake(sinceCrash, pen), w, w / aspect);
  }
  const right = portrait ? clamp(ahead, FIELD.w / 3, FIELD.w) : FIELD.w;

  // A very wide screen sees more behind the dino, and never the wings where obstacles appear.
  const w = Math.max(right, LEAST_HEIGHT * aspect);
  const h = w / aspect;
  const y = runner.groundY - h * (portrait ? HORIZON.portrait : HORIZON.landscape);
  pen.camera(right - w, y + shake(sinceCrash, pen), w, h);
}

function shake(sinceCrash: number, pen: Pen): number {
  if (!sinceCrash || pen.reducedMotion) return 0;
  const direction = Math.floor(sinceCrash * 30) % 2 ? 1 : -1;
  return direction * SHAKE.units * Math.max(0, 1 - sinceCrash / SHAKE.seconds);
}
