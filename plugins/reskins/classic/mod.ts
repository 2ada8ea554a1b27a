/**
 * A skin like an old newspaper: black ink and its halftones on grey paper, with plain beeps.
 * @module
 */
import type { Skin } from "dino";
import { DINO } from "./dino.ts";
import { GROUND } from "./ground.ts";
import { OBSTACLES } from "./obstacles.ts";
import { PONG } from "./pong.ts";
import { SCENERY } from "./scenery.ts";
import { SOUNDS } from "./sounds.ts";

const INK = "#161616";
const NEWSPRINT = "#ececec";
const WHITE = "#ffffff";

export const classic: Skin = {
  name: "classic",
  title: "Classic",
  description: "A triceratops in ink on newsprint, with plain beeps.",
  palette: {
    ink: INK,
    paper: WHITE,
    sky: NEWSPRINT,
    haze: NEWSPRINT,
    horizon: NEWSPRINT,
    sun: WHITE,
    sunset: "#8c8c8c",
    moonlight: "#a8a8a8",
    night: "#262626",
    far: "#c4c4c4",
    near: "#9c9c9c",
    ground: NEWSPRINT,
    soil: "#868686",
    deep: "#747474",
    leaf: "#4a4a4a",
    forest: "#969696",
    ice: "#b4b4b4",
    mist: WHITE,
    hero: WHITE,
    rival: "#b4b4b4",
    accent: "#b0b0b0",
    danger: "#4a4a4a",
  },
  sprites: [...DINO, ...OBSTACLES, ...GROUND, ...SCENERY, ...PONG],
  offsets: {
    "dino-idle-hat": [[-6, 2]],
    "dino-run-hat": [[-6, 2], [-6, 4]],
    "dino-jump-hat": [[-6, 4]],
    "dino-duck-hat": [[-8, 2]],
    "dino-crash-hat": [[-6, 4], [-6, 2]],
  },
  sounds: SOUNDS,
};
