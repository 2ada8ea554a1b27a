/** The whole song in small, a page at a time. A tap turns the grid to one. */
import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../../../languages/mod.ts";
import { notesOf, repeated } from "./notes.ts";
import type { WrittenSong, WrittenTrack } from "./source.ts";

/** More columns than this are too narrow for a thumb on a small phone. */
const MAX_COLUMNS = 8;
const MIN_COLUMNS = 4;
/** A picture spans at least this many semitones, so that a drum is a line in its middle. */
const MIN_SPAN = 12;

/** A bar, or an equal part of a long one. */
export function columnsOf(bar: number): number {
  for (let columns = MAX_COLUMNS; columns >= MIN_COLUMNS; columns--) {
    if (bar % columns === 0 || columns % bar === 0) return columns;
  }
  return MAX_COLUMNS;
}

interface PagesProps {
  written: WrittenSong;
  track: WrittenTrack;
  page: number;
  playhead: ReadonlySignal<number | undefined>;
  onPick(page: number): void;
}

export function Pages({ written, track, page, playhead, onPick }: PagesProps) {
  const strip = useRef<HTMLDivElement>(null);
  const columns = columnsOf(written.bar);
  const sounding = Math.floor((playhead.value ?? -1) / columns);
  const notes = notesOf(repeated(track.steps, written.length));
  const pitches = notes.map(({ pitch }) => pitch);
  const [low, high] = [Math.min(...pitches), Math.max(...pitches)];
  const heightOf = (pitch: number) => ((low + high) / 2 - pitch) / Math.max(high - low, MIN_SPAN);

  useLayoutEffect(() => {
    strip.current?.children[page]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [page]);

  return (
    <div ref={strip} class="song-pages" role="group" aria-label={t("Parts of the song")}>
      {Array.from({ length: Math.ceil(written.length / columns) }, (_, index) => {
        const first = index * columns;
        const to = Math.min(first + columns, written.length);
        const lines = notes.filter(({ start, length }) => start < to && start + length > first)
          .map(({ start, length, pitch }) => `M${start + 0.1} ${heightOf(pitch)}h${length - 0.2}`);
        return (
          <button
            key={index}
            type="button"
            class={index === sounding ? "sounding" : undefined}
            aria-label={t("Steps {from} to {to}", { from: first + 1, to })}
            aria-pressed={index === page}
            onClick={() => onPick(index)}
          >
            <svg viewBox={`${first} -0.6 ${columns} 1.2`} preserveAspectRatio="none">
              <path d={lines.join("")} />
            </svg>
          </button>
        );
      })}
    </div>
  );
}
