import type { Music, Song } from "./song.ts";
import type { Cue, Sound } from "./sound.ts";

/** What a host must do to play sounds. */
export interface Speaker {
  play(sound: Sound, cue: Cue): void;
  /** Told on each refresh of the screen which song is on, and told with nothing when none is. */
  followSong?(song?: Song, music?: Music): void;
}
