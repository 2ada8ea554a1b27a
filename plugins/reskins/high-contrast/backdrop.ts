/** A still line for the ground, and no scenery: whatever moves on screen matters. */
import { defineSprite } from "dino";

const HIDDEN = [
  ...["dust", "fossil", "tuft", "hills", "mountains", "cloud", "sun", "moon", "star"],
  ...["court", "court-plant", "court-rock"],
];

/** Rows of the ground's tile, which is 64 pixels wide. */
const rows = (pixel: string, count: number) => `${pixel.repeat(64)}\n`.repeat(count);

export const BACKDROP = [
  defineSprite({
    name: "ground",
    palette: { "#": "paper", o: "sky" },
    // The gap keeps feet and roots from merging with the line.
    pixels: rows("o", 1) + rows("#", 3) + rows(".", 10),
  }),
  ...HIDDEN.map((name) => defineSprite({ name, palette: {}, pixels: "." })),
];
