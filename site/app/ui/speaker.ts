/** The speaker of all that opens over the game: replays, the Workshop's preview and its editors. */
import { type BrowserSpeaker, createSpeaker } from "../../../core/browser/mod.ts";

/** A speaker keeps its audio context and its listeners for good, so there is just the one. */
let speaker: BrowserSpeaker | undefined;
let isBorrowed = false;
/** What run views last asked for, which holds again once the speaker is given back. */
let settings: Parameters<BrowserSpeaker["configure"]>[0] = {};
let awake = false;

/** For a run view. It is silent while the speaker is borrowed. */
export function sharedSpeaker(): BrowserSpeaker {
  const real = speaker ??= createSpeaker();
  const unlessBorrowed = () => isBorrowed ? undefined : real;
  return {
    play: (sound, cue) => unlessBorrowed()?.play(sound, cue),
    followSong: (song, music) => unlessBorrowed()?.followSong(song, music),
    configure(changes) {
      settings = { ...settings, ...changes };
      unlessBorrowed()?.configure(changes);
    },
    setAwake(value) {
      awake = value;
      unlessBorrowed()?.setAwake(value);
    },
  };
}

/** For an editor, which must be heard by itself. */
export function borrowSpeaker(): { speaker: BrowserSpeaker; giveBack(): void } {
  const real = speaker ??= createSpeaker();
  isBorrowed = true;
  real.followSong();
  real.setAwake(false);
  return {
    speaker: real,
    giveBack() {
      isBorrowed = false;
      real.followSong();
      real.configure(settings);
      real.setAwake(awake);
    },
  };
}
