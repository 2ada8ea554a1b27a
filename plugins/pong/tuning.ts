/** Pong's numbers, and the ways to play. */

const SPEED = { min: 20, max: 20000, unit: "units/s" } as const;

export const KNOBS = {
  mode: {
    title: "Opponent",
    default: "wall",
    choices: ["wall", "computer", "two-players"],
    choiceTitles: { "two-players": "A friend" },
    help: "Who or what is at the top.",
  },
  level: {
    title: "Computer's skill",
    default: "normal",
    choices: ["easy", "normal", "hard"],
    help: "How well the computer plays.",
  },
  lives: {
    title: "Lives",
    default: 3,
    min: 1,
    max: 21,
    step: 1,
    help: "Misses that end a game against the wall.",
  },
  targetScore: {
    title: "Points to win",
    default: 7,
    min: 1,
    max: 21,
    step: 1,
    help: "Points that win a match.",
  },
  serveSpeed: {
    title: "Serve speed",
    ...SPEED,
    default: 330,
    help: "The ball's speed at the serve.",
  },
  speedUpPerHit: {
    title: "Speed-up",
    ...SPEED,
    default: 18,
    min: 0,
    max: 500,
    help: "Speed for each return.",
  },
  maxSpeed: {
    title: "Top speed",
    ...SPEED,
    default: 900,
    help: "The ball's top speed.",
  },
  minVerticalSpeed: {
    title: "Slowest climb",
    ...SPEED,
    default: 150,
    max: 1000,
    help: "Least speed up or down.",
  },
  batWidth: {
    title: "Bat width",
    default: 88,
    min: 56,
    max: 300,
    unit: "units",
    help: "How wide each bat starts.",
  },
  batSpeed: {
    title: "Bat speed",
    ...SPEED,
    default: 480,
    max: 3000,
    help: "How fast keys move a bat.",
  },
  servePause: {
    title: "Serve pause",
    default: 1.5,
    min: 0.1,
    max: 5,
    unit: "s",
    help: "The wait before each serve.",
  },
} as const;

type ValueOf<Knob> = Knob extends { choices: readonly (infer Choice)[] } ? Choice : number;

/** The live values of Pong's tuning keys. */
export type PongTuning = { -readonly [Key in keyof typeof KNOBS]: ValueOf<typeof KNOBS[Key]> };

export const PRESETS = {
  wall: { title: "Wall", help: "Keep the egg up. You have three lives.", tuning: {} },
  easy: {
    title: "Easy",
    help: "Against a sleepy computer.",
    tuning: { mode: "computer", level: "easy" },
  },
  normal: {
    title: "Normal",
    help: "Against a steady computer.",
    tuning: { mode: "computer", level: "normal" },
  },
  hard: {
    title: "Hard",
    help: "Against a sharp computer.",
    tuning: { mode: "computer", level: "hard" },
  },
  "two-players": {
    title: "Two players",
    help: "One at each end.",
    tuning: { mode: "two-players" },
  },
};
