/** One run's place on a stage: its input, its share of the screen, and its last two frames. */
import type { FlashGuard } from "../frame/flash.ts";
import { type Frame, type Layer, plainView, type View } from "../frame/frame.ts";
import { createFrames, type Frames } from "../frame/frames.ts";
import { plainResources, type RunResources } from "../frame/resources.ts";
import type { Presenter } from "../frame/presenter.ts";
import type { Speaker } from "../frame/speaker.ts";
import type { Box } from "../kernel/boxes.ts";
import type { InputSource } from "./controls.ts";
import type { HostedRun } from "./hosted.ts";

/** The whole surface that a stage draws on. */
export interface Screen extends View {
  /** Device pixels to a CSS pixel. */
  readonly pixelRatio: number;
}

export interface Pane {
  readonly run: HostedRun;
  readonly input: InputSource;
  /** Its share of the screen, in fractions of the width and height. Default: all of it. */
  readonly area?: Readonly<Box>;
  /** Default: all of them. */
  readonly layers?: readonly Layer[];
  readonly opacity?: number;
  /** Only keeps the others company: it sets no pace, and the stage does not wait for its end. */
  readonly ghost?: boolean;
  /** Default: no skin. */
  readonly resources?: RunResources;
  /** Where its sounds go. A pane without one is mute. */
  readonly speaker?: Speaker;
  /** Limits flashing. The eye sees one screen, so the first pane that has one guards them all. */
  readonly guard?: FlashGuard;
}

/** A pane with a run under way in it. */
export interface OpenPane {
  readonly pane: Pane;
  readonly frames: Frames;
  fit(screen: Screen): void;
  /** Asks the run for a picture of its last tick. */
  draw(paused: boolean): void;
  present(presenter: Presenter, blend: number): void;
  /** Keeps the run's song going, or stops it. */
  playSong(on: boolean): void;
  close(): void;
}

export const WHOLE_SCREEN = { x: 0, y: 0, w: 1, h: 1 };

export function openPane(pane: Pane, onFrame: (frame: Frame) => void): OpenPane {
  const { run, area = WHOLE_SCREEN, layers, opacity, resources = plainResources(), speaker } = pane;
  const frames = createFrames();
  const placement = { viewport: WHOLE_SCREEN, layers, opacity };
  let view = plainView(1, 1);

  function receive(frame: Frame): void {
    if (frame.assets.length) resources.learn(frame.assets);
    for (let i = 0; speaker && i < frame.cues.length; i++) {
      const sound = resources.sound(frame.cues[i].sound);
      // A tune that is played note by note gives way to a song.
      if (sound && !(frame.music && sound.channel === "music")) speaker.play(sound, frame.cues[i]);
    }
    frames.push(frame);
    onFrame(frame);
  }

  return {
    pane,
    frames,
    draw: (paused) => run.draw(paused ? { ...view, paused } : view, frames.previous, receive),
    present: (presenter, blend) => presenter(frames, blend, resources, placement),
    playSong(on) {
      const { music } = frames.current;
      speaker?.followSong?.(on && music ? resources.song?.(music.song) : undefined, music);
    },
    close() {
      speaker?.followSong?.();
      run.close();
      resources.close?.();
    },
    fit({ w, h, safe, pixelRatio, reducedMotion, coarse }) {
      const [left, right] = [area.x * w, (area.x + area.w) * w];
      const [top, bottom] = [area.y * h, (area.y + area.h) * h];
      const safeLeft = Math.max(left, safe.x);
      const safeTop = Math.max(top, safe.y);
      const safeRight = Math.min(right, safe.x + safe.w);
      const safeBottom = Math.min(bottom, safe.y + safe.h);
      view = {
        w: right - left,
        h: bottom - top,
        safe: between(safeLeft - left, safeTop - top, safeRight - left, safeBottom - top),
        reducedMotion,
        coarse,
      };
      const [x1, y1, x2, y2] = [left, top, right, bottom].map((at) => Math.round(at * pixelRatio));
      placement.viewport = between(x1, y1, x2, y2);
    },
  };
}

function between(left: number, top: number, right: number, bottom: number): Box {
  return { x: left, y: top, w: Math.max(1, right - left), h: Math.max(1, bottom - top) };
}
