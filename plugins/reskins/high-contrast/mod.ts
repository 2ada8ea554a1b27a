/**
 * A skin for low vision: solid shapes on black, with nothing else to look at. Blue, yellow and
 * white stay apart under the common kinds of colour blindness, and no meaning rests on them alone.
 * @module
 */
import type { Skin } from "dino";
import { BACKDROP } from "./backdrop.ts";
import { DINO } from "./dino.ts";
import { OBSTACLES } from "./obstacles.ts";
import { PONG } from "./pong.ts";

const BLACK = "#000000";
/** About 3:1 against black, and 7:1 against white. */
const SLATE = "#595959";
const YELLOW = "#ffe600";

export const highContrast: Skin = {
  name: "high-contrast",
  title: "High contrast",
  description: "Bold, solid shapes on black, for low vision.",
  palette: {
    // Ink both outlines white text and is what plugins draw in, so it must show against each.
    ink: SLATE,
    paper: "#ffffff",
    sky: BLACK,
    haze: BLACK,
    horizon: BLACK,
    sun: BLACK,
    sunset: BLACK,
    moonlight: BLACK,
    night: BLACK,
    far: BLACK,
    near: BLACK,
    ground: BLACK,
    soil: SLATE,
    deep: SLATE,
    leaf: YELLOW,
    forest: BLACK,
    ice: BLACK,
    mist: BLACK,
    hero: "#4db8ff",
    rival: "#ff9a3c",
    accent: YELLOW,
    danger: "#ff8577",
  },
  sprites: [...DINO, ...OBSTACLES, ...BACKDROP, ...PONG],
  offsets: {
    "dino-idle-hat": [[-4, 2]],
    "dino-run-hat": [[-4, 2], [-4, 4]],
    "dino-jump-hat": [[-4, 4]],
    "dino-duck-hat": [[-7, 0]],
    "dino-crash-hat": [[-4, 4], [-4, -2]],
  },
};
