import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Song, Speaker } from "../../../../../../core/frame/mod.ts";
import type { App } from "../../../../state/mod.ts";
import { startPlayback } from "./playback.ts";

export interface Playback {
  readonly isPlaying: boolean;
  /** The step that is sounding. */
  readonly playhead: ReadonlySignal<number | undefined>;
  play(fromStep: number): void;
  stop(): void;
}

/** It stops when the editor closes, when the page is hidden, and when a screen opens over it. */
export function usePlayback(app: App, speaker: Required<Speaker>, song: Song): Playback {
  const [start, setStart] = useState<{ step: number }>();
  const playhead = useSignal<number>();
  const latest = useRef(song);
  // The sequencer starts afresh for each new object, so an equal song must stay the same one.
  latest.current = useMemo(() => song, [JSON.stringify(song)]);
  const stop = () => setStart(undefined);

  useLayoutEffect(stop, [app.navigation.layers.value]);
  useLayoutEffect(() => {
    if (!start) return;
    const advance = startPlayback(speaker, start.step);
    let request = requestAnimationFrame(function frame(nowMs) {
      playhead.value = Math.floor(advance(latest.current, nowMs / 1000));
      request = requestAnimationFrame(frame);
    });
    document.addEventListener("visibilitychange", stop);
    return () => {
      document.removeEventListener("visibilitychange", stop);
      cancelAnimationFrame(request);
      speaker.followSong();
      playhead.value = undefined;
    };
  }, [start]);

  return { isPlaying: start !== undefined, playhead, play: (step) => setStart({ step }), stop };
}
