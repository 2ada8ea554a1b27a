/** Keeps a song's place while it is edited, and tells a speaker, whose sequencer does the rest. */
import type { Song, Speaker } from "../../../../../../core/frame/mod.ts";
import { TICK_SECONDS } from "../../../../../../core/kernel/mod.ts";

/** The sequencer takes a song that began less than about this long ago from its first note. */
const FRESH_SECONDS = 1;

/** Call what it gives on each frame, with the song as it is now. That gives the step it is at. */
export function startPlayback(
  speaker: Pick<Required<Speaker>, "followSong">,
  fromStep: number,
): (song: Song, nowSeconds: number) => number {
  let last: { song: Song; nowSeconds: number } | undefined;
  /** Counted on through each loop. */
  let steps = fromStep;

  const rateOf = ({ bpm, stepsPerBeat }: Song) => bpm * stepsPerBeat / 60;
  const lengthOf = (song: Song) => Math.round(song.seconds * rateOf(song));

  return (song, nowSeconds) => {
    if (last) steps += (nowSeconds - last.nowSeconds) * rateOf(last.song);
    if (last && last.song !== song) {
      const loops = Math.ceil(FRESH_SECONDS / song.seconds);
      steps = steps % lengthOf(last.song) % lengthOf(song) + loops * lengthOf(song);
    }
    last = { song, nowSeconds };
    speaker.followSong(song, { song: 0, ticks: steps / rateOf(song) / TICK_SECONDS, loop: true });
    return steps % lengthOf(song);
  };
}
