/** The runner's numbers. */

/** The tuning keys, with their classic values. */
export const KNOBS = {
  gravity: {
    title: "Gravity",
    default: 1800,
    min: 50,
    max: 20000,
    unit: "units/s²",
    help: "How hard the dino falls.",
  },
  jumpVelocity: {
    title: "Jump power",
    default: 680,
    min: 50,
    max: 5000,
    unit: "units/s",
    help: "Speed at take-off.",
  },
  baseSpeed: {
    title: "Starting speed",
    default: 320,
    min: 20,
    max: 20000,
    unit: "units/s",
    help: "How fast a run begins.",
  },
  maxSpeed: {
    title: "Top speed",
    default: 900,
    min: 20,
    max: 20000,
    unit: "units/s",
    help: "How fast a run can get.",
  },
  speedUpPerScore: {
    title: "Speed-up",
    default: 0.05,
    min: 0,
    max: 10,
    unit: "units/s",
    help: "Extra speed for each point.",
  },
  spawnMinGap: {
    title: "Shortest gap",
    default: 0.6,
    min: 0,
    max: 60,
    unit: "s",
    help: "Least time between obstacles.",
  },
  spawnMaxGap: {
    title: "Longest gap",
    default: 1.5,
    min: 0,
    max: 60,
    unit: "s",
    help: "Most time between obstacles.",
  },
  hitboxShrinkX: {
    title: "Side mercy",
    default: 4,
    min: 0,
    max: 10,
    unit: "units",
    help: "How far you may brush into things, sideways.",
  },
  hitboxShrinkY: {
    title: "Top mercy",
    default: 2,
    min: 0,
    max: 10,
    unit: "units",
    help: "How far you may brush into things, up or down.",
  },
};

/** The live values of the runner's tuning keys. */
export type RunnerTuning = Record<keyof typeof KNOBS, number>;

export const PRESETS = {
  classic: { help: "Starts easy, gets hard.", tuning: {} },
  sprint: { help: "Top speed in a minute.", tuning: { speedUpPerScore: 0.14 } },
  gentle: {
    help: "Slower, with wider gaps.",
    tuning: {
      baseSpeed: 280,
      maxSpeed: 520,
      speedUpPerScore: 0.03,
      spawnMinGap: 1.2,
      spawnMaxGap: 2.4,
    },
  },
};
