/** Chooses the moment and the crop of a run's picture. */
import type { Frame, Layer } from "../../core/frame/mod.ts";
import type { Box } from "../../core/kernel/mod.ts";
import { addedShapes, type Baseline } from "./baseline.ts";
import { union } from "./boxes.ts";
import { bestCrop, type Crop, cropAround } from "./crop.ts";
import type { Moment } from "./play.ts";
import { ACTION_LAYERS, actionSprites, type Shape } from "./shapes.ts";

/** What a picture can show, from the least telling to the most. */
const SUBJECTS = ["start", "game", "hud", "leap", "scenery", "shapes"] as const;
const SCENERY_LAYERS: readonly Layer[] = ["sky", "scenery"];
/** Before this, a game may still be counting in. */
const FIRST_GAME_TICK = 120;
/** A leap is news when it beats the plain game's by this many of the player's heights. */
const NOTABLE_LEAP = 0.5;

export interface Shot extends Crop {
  readonly subject: typeof SUBJECTS[number];
  readonly frame: Frame;
}

export interface Choice extends Shot {
  /** What the mods changed that no still can show. */
  readonly unseen?: "time" | "sound";
}

/** Without a baseline, the subject is the game itself. */
export async function choose(moments: AsyncIterable<Moment>, baseline?: Baseline): Promise<Choice> {
  let best: Shot | undefined;
  let start: Box | undefined;
  let unseen: Choice["unseen"];

  function shoot({ frame, shapes, player }: Moment): Shot {
    start ??= player;
    const whole = { frame, box: frame.camera, score: frame.tick };
    const closeUp = (subjects: readonly Shape[]) =>
      bestCrop(frame.camera, {
        subjects,
        others: actionSprites(shapes).filter((each) => !subjects.includes(each)),
        player,
      });
    if (!frame.tick) return { ...whole, subject: "start" };

    const added = baseline ? addedShapes(shapes, baseline) : [];
    const inField = added.filter(({ layer }) => layer !== "hud");
    if (isNewScenery(added, frame.camera)) return { ...whole, subject: "scenery" };
    if (inField.length) return { frame, subject: "shapes", ...closeUp(inField) };
    if (baseline && player && start && player.y < baseline.playerTop - NOTABLE_LEAP * player.h) {
      const box = union(player, start);
      return { frame, subject: "leap", box: cropAround(box, frame.camera), score: box.h };
    }
    if (added.length) return { ...whole, subject: "hud" };
    if (frame.tick < FIRST_GAME_TICK) return { ...whole, subject: "start" };
    const action = shapes.filter(({ layer }) => ACTION_LAYERS.includes(layer));
    return { frame, subject: "game", ...closeUp(action) };
  }

  for await (const moment of moments) {
    const { frame } = moment;
    const shot = shoot(moment);
    if (!best || isBetter(shot, best)) best = shot;
    if (baseline && frame.timeScale !== 1) unseen = "time";
    if (baseline && !baseline.hasSound && frame.cues.length) unseen ??= "sound";
  }
  if (!best) throw new Error("Cannot choose a picture: the run drew no frame.");
  return { ...best, unseen };
}

/** Whether the additions are a backdrop, which is best seen whole, with no new actor before it. */
function isNewScenery(added: readonly Shape[], camera: Box): boolean {
  const area = added.filter(({ layer }) => SCENERY_LAYERS.includes(layer))
    .reduce((sum, { box }) => sum + box.w * box.h, 0);
  return area > camera.w * camera.h / 4 && !actionSprites(added).length;
}

function isBetter(a: Shot, b: Shot): boolean {
  return (SUBJECTS.indexOf(a.subject) - SUBJECTS.indexOf(b.subject) || a.score - b.score) > 0;
}
