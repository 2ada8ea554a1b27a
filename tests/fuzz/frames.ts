/** What comes out of the sandbox as a frame, all the way to pixels and to the loudspeaker. */

import assert from "node:assert/strict";
import { createFlashGuard } from "../../core/frame/flash.ts";
import { createFrame, plainView } from "../../core/frame/frame.ts";
import { createFrames } from "../../core/frame/frames.ts";
import { plainResources } from "../../core/frame/resources.ts";
import { createRaster } from "../../core/frame/raster.ts";
import { startRun } from "../../core/run.ts";
import { createPictures } from "../../core/sandbox/host/pictures.ts";
import { definePlugin, defineSound, defineSprite } from "dino";
import { shapeAsBlock } from "../core/block-shaper.ts";
import { anyNumber, mutateData, mutateText } from "./mutate.ts";
import { attempt, type Target } from "./target.ts";

const SCREEN = { ...plainView(24, 16), pixelRatio: 1 };
const flag = defineSprite({ palette: { r: "red", b: "blue" }, pixels: ["rb", "br"], scale: 9 });
const ding = defineSound({ pitch: 440 });
const CORNERS = [{ x: 1, y: 1 }, { x: 20, y: 4 }, { x: 9, y: 15 }];

const painter = definePlugin({
  name: "painter",
  field: { w: 24, h: 16 },
  init: (game) => game.play(ding),
  draw(_game, _state, pen) {
    pen.key(1).rect(1, 1, 9, 9, "danger");
    pen.circle(9, 9, 4, "#f80");
    pen.line(0, 0, 20, 9);
    pen.text("Hi 🦖", 2, 2);
    pen.turn(1).sprite(flag, 3, 3);
    pen.tile(flag, 0, 8);
    pen.clip({ x: 2, y: 2, w: 18, h: 12 }).tint("red", 0.5).sprite(flag, 5, 5);
    pen.polygon(CORNERS, "leaf");
    pen.outline(1).polygon(CORNERS);
    pen.circle(9, 9, 6);
    pen.rect(3, 3, 9, 9);
    pen.text("Cafe\u0301 שלום\n恐竜", 12, 2, { size: 7, width: 20, turn: 1, align: "centre" });
  },
});

export const frames: Target = () => {
  const frame = createFrame();
  startRun({ plugins: [painter], seed: 1 }).draw(SCREEN, frame);
  const claim = JSON.parse(JSON.stringify({ ...frame, commands: undefined }));
  const [guard, screen] = [
    createFlashGuard({ shaper: shapeAsBlock }),
    createRaster(SCREEN.w, SCREEN.h),
  ];
  const shown = createFrames();

  return (dice) => {
    const commands = frame.commands.slice(0, frame.length - (dice.oneIn(9) ? dice.below(30) : 0));
    const number = () => dice.pick([NaN, Infinity, anyNumber(dice), anyNumber(dice)]);
    dice.upTo(8, () => commands[dice.below(commands.length)] = number());
    const whole = JSON.stringify(dice.oneIn(3) ? claim : mutateData(dice, claim));
    const json = dice.oneIn(10) ? mutateText(dice, whole) : whole;
    const accepted = attempt("Error", () => createPictures().accept({ json, commands }));
    if (!accepted) return false;

    const { tick, score, timeScale, camera, hud, cues } = accepted;
    const numbers = [{ tick, score, timeScale }, camera, hud, ...cues].flatMap(Object.values);
    assert.ok([...numbers, ...commands.subarray(0, accepted.length)].every(Number.isFinite));
    const resources = plainResources();
    resources.learn(accepted.assets);
    shown.push(accepted);
    guard.begin(screen, SCREEN)(shown, 0.5, resources, { viewport: SCREEN.safe });
    guard.end();
    return true;
  };
};
