/** Pong's numbers, and the ways to play. */

const SPEED = { min: 20, max: 20000, unit: "units/s" } as const;

export const KNOBS = {
  mode: {
    default: "wall",
    choices: ["wall", "computer", "two-players"],
    help: "Who or what is at the top.",
  },
  level: {
    default: "normal",
    choices: ["easy", "normal", "hard"],
    help: "How well the computer plays.",
  },
  lives: { default: 3, min: 1, max: 21, step: 1, help: "Misses that end a game against the wall." },
  targetScore: { default: 7, min: 1, max: 21, step: 1, help: "Points that win a match." },
  serveSpeed: { ...SPEED, default: 330, help: "The ball's speed at the serve." },
  speedUpPerHit: { ...SPEED, default: 18, min: 0, max: 500, help: "Speed for each return." },
  maxSpeed: { ...SPEED, default: 900, help: "The ball's top speed." },
  minVerticalSpeed: { ...SPEED, default: 150, max: 1000, help: "Least speed up or down." },
  batWidth: { default: 88, min: 56, max: 300, unit: "units", help: "How wide each bat starts." },
  batSpeed: { ...SPEED, default: 480, max: 3000, help: "How fast keys move a bat." },
  servePause: { default: 1.5, min: 0.1, max: 5, unit: "s", help: "The wait before each serve." },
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
