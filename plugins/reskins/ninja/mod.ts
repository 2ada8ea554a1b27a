/**
 * The ninja skin: a mountain temple at dawn, in jade mist and blossom.
 * @module
 */
import type { Skin } from "dino";
import * as course from "./course.ts";
import * as court from "./court.ts";
import * as hero from "./hero.ts";
import * as scenery from "./scenery.ts";
import * as sky from "./sky.ts";
import * as sounds from "./sounds.ts";

export const ninja: Skin = {
  name: "ninja",
  title: "Ninja",
  description: "Bamboo, lanterns and shuriken, in the mist below a great mountain.",
  palette: {
    ink: "#171a30",
    paper: "#fffaf0",
    sky: "#a5d8cc",
    haze: "#dfebd8",
    horizon: "#fde8de",
    sun: "#f7958c",
    sunset: "#cf3548",
    moonlight: "#8f9fe0",
    night: "#1d2b4d",
    far: "#b3c3da",
    near: "#8fbfb2",
    ground: "#6fae6c",
    soil: "#2f4a56",
    deep: "#223642",
    leaf: "#429a4f",
    forest: "#5aa58c",
    ice: "#86b6dc",
    mist: "#fdf1ec",
    hero: "#f0424b",
    rival: "#62a0ff", // It tints the moonlight too.
    accent: "#ffc94a",
    danger: "#cf3548",
  },
  sprites: [hero, course, sky, scenery, court].flatMap((sheet) => Object.values(sheet)),
  offsets: {
    "dino-idle-hat": [[-3, -2]],
    "dino-run-hat": [[1, -4], [1, 0]],
    "dino-jump-hat": [[-1, -2]],
    "dino-duck-hat": [[-14, -2]],
    "dino-crash-hat": [[-3, -2], [-3, 0]],
  },
  sounds: Object.values(sounds),
};
