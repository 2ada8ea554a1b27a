/** What `game.use(runner)` gives. Lengths are field units, and speeds are units a second. */
import type { Box, Entity } from "dino";
import { KNOBS, type RunnerTuning } from "./tuning.ts";

export const FIELD = { w: 960, h: 360 };
export const GROUND_Y = 300;
export const DINO = { x: 80, w: 40, h: 40, duckingH: 24 };

/** The dino. */
export interface Player extends Box {
  /** Vertical speed. Up is negative. */
  vy: number;
  /** Whether its feet are on the ground, or on a ledge. */
  grounded: boolean;
  /** Whether it is low on the ground. */
  ducking: boolean;
  /** Whether it is falling fast, because duck was pressed in mid-air. */
  diving: boolean;
  /** @internal Whether letting go of jump would still trim this rise. */
  rising: boolean;
  /** How far it moved down in this tick. Unlike `vy`, it is still above 0 in the tick of landing. */
  dy: number;
  /** @internal How far above the ground it last stood. Only a run that has `floor` keeps it. */
  stoodAt?: number;
  /** Ticks left in which a press of jump still counts. Set it to 0 to forget the press. */
  jumpBuffer: number;
  /** @internal Ticks since it last landed. It stops counting at a quarter of a second. */
  sinceLanding: number;
}

/** Something to get past. A group of cacti is one obstacle. */
export interface Obstacle extends Entity {
  /** The name of its kind. */
  kind: string;
  /** Its own horizontal speed, on top of the ground's. */
  vx?: number;
  /** Its own vertical speed. It stops at the ground. */
  vy?: number;
  /** Whether it has been scored. */
  passed?: boolean;
  /** Whether it has hit the dino. Each obstacle hits only once. */
  hit?: boolean;
}

/** A gap in the ground. It is in the `pits` of `"dino/floor"`. */
export interface Pit extends Pick<Entity, "id" | "removed" | "x" | "w"> {
  /** Whether a bridge lies over it, so that it counts as ground. A cancelled fall lays one. */
  bridged?: boolean;
  /** Whether your own `draw` shows it, in place of the usual picture. */
  hidden?: boolean;
}

/** The runner's state. */
export interface Runner {
  /** The live tuning. Change it at any time. */
  tuning: RunnerTuning;
  /** How fast the ground moves. It is worked out before each tick: change it in `preUpdate`. */
  speed: number;
  /** Distance, obstacles passed and `bonus`, together. */
  score: number;
  /** Add to this for points that count in the score, but do not speed the game up. */
  bonus: number;
  /** Where the ground is. */
  groundY: number;
  /** The dino. */
  player: Player;
  /** The obstacles, oldest first. */
  obstacles: Obstacle[];
  /** How far the ground has moved, wrapped round so that it never loses precision. */
  scroll: number;
  /** Whether the run ended in a crash. */
  crashed: boolean;
  /** What the spawner will do next. */
  course: {
    /** Ground to cover before the next obstacle appears. Add to it to leave a gap. */
    untilNext: number;
    /** @internal */
    lastKind: string;
    /** @internal How many of that kind there have been in a row. */
    streak: number;
  };
  /** @internal The scorer's own notes. */
  tally: { earned: number; shown: number; milestones: number; milestoneTick: number };
  /** @internal The speed that the portrait camera is framing, which trails the real one. */
  framedSpeed: number;
}

/** Ticks for which the dino remembers a landing. */
export const LANDING_TICKS = 15;

export function freshState(): Omit<Runner, "tuning"> {
  return {
    speed: KNOBS.baseSpeed.default,
    score: 0,
    bonus: 0,
    groundY: GROUND_Y,
    player: {
      x: DINO.x,
      y: GROUND_Y - DINO.h,
      w: DINO.w,
      h: DINO.h,
      vy: 0,
      grounded: true,
      ducking: false,
      diving: false,
      rising: false,
      dy: 0,
      jumpBuffer: 0,
      sinceLanding: LANDING_TICKS,
    },
    obstacles: [],
    scroll: 0,
    crashed: false,
    course: { untilNext: 0, lastKind: "", streak: 0 },
    tally: { earned: 0, shown: 0, milestones: 0, milestoneTick: 0 },
    framedSpeed: 0,
  };
}
