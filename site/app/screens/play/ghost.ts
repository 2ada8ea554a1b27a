/** A ghost: a recorded run, laid over the player's own. It knows no game. */
import * as F from "../../../../core/frame/frame.ts";
import { playBack, type Replay } from "../../../../core/replay/mod.ts";
import type { HostedRun, Pane } from "../../../../core/stage/mod.ts";
import { t } from "../../../languages/mod.ts";
import { recordingOf } from "../../../session/mod.ts";

const OPACITY = 0.6;
const PLAYER_LAYER = F.LAYERS.indexOf("player");
/** Once its run or the player's has ended, it fades for this many ticks. */
const FADE_TICKS = 30;
/** Its label's size and height above it, in field units. */
const LABEL = { size: 12, rise: 18, key: -1 };

/** A pane for a replay's run, which is seen through the camera of the frame that `host` gives. */
export function ghostPane(run: HostedRun, replay: Replay, host: () => F.Frame): Pane {
  const input = playBack(recordingOf(replay, run.plan));
  let { ticks } = replay;
  let [hostSteps, steps, modalTicks] = [0, 0, 0];
  const fading: HostedRun = {
    ...run,
    step() {
      if (host().over) ticks = Math.min(ticks, steps);
      // To keep level on the course, it waits while the player is in a shop, and hurries through
      // its own visit.
      const due = ++hostSteps - host().modalTicks + modalTicks;
      while (steps < Math.min(due, ticks + FADE_TICKS)) run.step(input.sample(++steps, 0));
    },
    draw(view, spare, deliver) {
      const presence = Math.min(1, 1 - (steps - ticks) / FADE_TICKS);
      run.draw(view, spare, (frame) => {
        modalTicks = frame.modalTicks;
        Object.assign(frame.camera, host().camera);
        fade(frame, host(), presence);
        deliver(frame);
      });
    },
  };
  // The rest of its world would only double the player's.
  return { run: fading, input: playBack([]), ghost: true, layers: ["player"], opacity: OPACITY };
}

/** What the player exactly covers is left out, so that the ghost never tints them. */
function fade(frame: F.Frame, host: F.Frame, presence: number): void {
  const { commands, length } = frame;
  let first = -1;
  let strings = 0;
  for (let at = 0; at < length; at += F.STRIDE) {
    if (commands[at + F.SHAPE] < F.SPRITE) strings = Math.max(strings, commands[at + F.PAINT] + 2);
    if (commands[at + F.LAYER] !== PLAYER_LAYER) continue;
    const covered = at < host.length && isInPlace(commands, host.commands, at);
    commands[at + F.OPACITY] *= covered ? 0 : presence;
    if (first < 0 && !covered) first = at;
  }
  if (first < 0) return;
  // Colour alone would not tell everyone which is the ghost.
  frame.strings[strings] = "paper";
  const score = frame.score === host.score ? "" : frame.score;
  frame.strings[strings + 1] = t("Ghost {score}", { score }).trim().toUpperCase();
  label(frame, first, strings, presence);
}

function isInPlace(a: Float64Array, b: Float64Array, at: number): boolean {
  return a[at + F.X] === b[at + F.X] && a[at + F.Y] === b[at + F.Y] && a[at + F.H] === b[at + F.H];
}

/** Adds a text, centred above the command that starts at `over`. */
function label(frame: F.Frame, over: number, paint: number, presence: number): void {
  const at = frame.length;
  frame.length += F.STRIDE;
  if (frame.length > frame.commands.length) {
    const roomier = new Float64Array(2 * frame.length);
    roomier.set(frame.commands);
    frame.commands = roomier;
  }
  const commands = frame.commands.fill(0, at, frame.length);
  commands[at + F.SHAPE] = F.TEXT;
  commands[at + F.LAYER] = PLAYER_LAYER;
  commands[at + F.KEY] = LABEL.key;
  commands[at + F.PAINT] = paint;
  commands[at + F.DETAIL] = 0.5;
  commands[at + F.FLAG] = F.OUTLINED;
  commands[at + F.X] = commands[over + F.X] + commands[over + F.W] / 2;
  commands[at + F.Y] = commands[over + F.Y] - LABEL.rise;
  commands[at + F.H] = LABEL.size;
  commands[at + F.OPACITY] = presence;
}
