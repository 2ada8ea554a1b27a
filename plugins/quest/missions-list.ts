/** The runner's own missions, in the order in which they teach the game. */
import type { Game } from "dino";
import runner, { obstacleKind } from "dino/runner";

/** Missions that count the same thing, each with a higher goal than the last. */
export interface Series {
  /** `#` stands for the goal. */
  readonly title: string;
  /** The first one's rank. */
  readonly rank: number;
  readonly goals: readonly number[];
  readonly inOneRun?: boolean;
  /** Whether more follow the last goal, for ever. */
  readonly endless?: boolean;
  /** It needs an obstacle whose underside is in this range of heights. */
  readonly flyer?: readonly [least: number, most: number];
}

const TABLE = {
  jump: { title: "Tap to jump # times", rank: 1, goals: [3] },
  highJump: { title: "Hold to jump high # times", rank: 1, goals: [3, 25, 80] },
  duck: { title: "Duck # times", rank: 1, goals: [3, 30] },
  pass: { title: "Pass # obstacles", rank: 1, goals: [15, 80, 200], endless: true },
  dive: { title: "Duck in mid-air to dive # times", rank: 2, goals: [3, 20, 60] },
  score: { title: "Score # in one run", rank: 2, goals: [750, 2000, 4000, 8000], inOneRun: true },
  hopOver: { title: "Clear # obstacles with a tap", rank: 2, goals: [5, 25, 60] },
  duckJump: { title: "Jump out of a duck # times", rank: 2, goals: [3, 20] },
  nearMiss: { title: "Have # near misses", rank: 3, goals: [2, 10, 25], endless: true },
  tall: { title: "Clear # tall obstacles", rank: 3, goals: [10, 40, 100] },
  survive: { title: "Last # seconds in one run", rank: 3, goals: [30, 60, 120], inOneRun: true },
  rebound: { title: "Jump as you land # times", rank: 3, goals: [5, 25] },
  slide: { title: "Stay ducked for # seconds", rank: 4, goals: [15, 60] },
  points: { title: "Score # in all", rank: 4, goals: [5000, 15000], endless: true },
  diveOver: { title: "Dive just past # obstacles", rank: 4, goals: [5, 20, 50] },
  streak: { title: "Pass # obstacles in one run", rank: 5, goals: [25, 60], inOneRun: true },
  fly: { title: "Spend # seconds in the air", rank: 5, goals: [60, 180], endless: true },
  overFlyer: { title: "Jump over # flyers", rank: 5, goals: [3, 15], flyer: [1, 40] },
  underFlyer: { title: "Duck under # flyers", rank: 6, goals: [2, 10], flyer: [24, 40] },
  daring: { title: "Have # near misses in one run", rank: 7, goals: [3, 8], inOneRun: true },
} satisfies Record<string, Series>;

export type OwnName = keyof typeof TABLE;

/** It keeps these names apart from those that other plugins choose. */
export const PREFIX = "runner/";
export const OWN = new Map<string, Series>(
  Object.entries(TABLE).map(([name, series]) => [PREFIX + name, series]),
);

/** After the list, an endless goal grows by a fifth of the last one each time. */
export function goalAt({ goals, endless }: Series, level: number): number | undefined {
  const last = goals[goals.length - 1];
  return goals[level] ?? (endless ? last + last / 5 * (level - goals.length + 1) : undefined);
}

export function isPossible(game: Game, { flyer }: Series): boolean {
  if (!flyer) return true;
  const { baseSpeed, maxSpeed, speedUpPerScore } = game.use(runner).tuning;
  const topSpeed = speedUpPerScore ? maxSpeed : Math.min(baseSpeed, maxSpeed);
  return game.added(obstacleKind).some(({ altitude = 0, minSpeed = 0, weight = 1, vy }) =>
    weight > 0 && !vy && minSpeed <= topSpeed &&
    [altitude].flat().some((height) => height >= flyer[0] && height < flyer[1])
  );
}
