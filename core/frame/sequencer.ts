/**
 * Turns a song into notes with times on the audio clock, a little ahead of when they are due. So the
 * tempo is steady however unevenly frames come. It is pure, so a test can read what is played.
 */
import { pow } from "../kernel/math.ts";
import { TICK_SECONDS } from "../kernel/time.ts";
import { HOLD, type Music, NOTE, type Song, stepsOf } from "./song.ts";
import type { Sound } from "./sound.ts";

/** Frames may stop for this long before the music does. */
const LOOKAHEAD_SECONDS = 0.3;
/** Time for the first notes to reach the audio thread, and for the last song to fade. */
const LEAD_SECONDS = 0.03;
/** A song that is first heard of this soon after it began still starts from its first note. */
const MAX_LATENESS_SECONDS = 0.25;
const MAX_NOTE_SECONDS = 4;
/**
 * Seconds of notes that may be made: at once, and for each second that passes. No song needs so
 * many, but a plugin can start a new one on each tick. A shorter note costs as much as `least`.
 */
const ALLOWANCE = { burst: 80, perSecond: 16, least: 0.03 };

const SEMITONES = "C.D.EF.G.A.B";
const A4 = { hertz: 440, semitones: 4 * 12 + 9 };

/** Where a sequencer's notes go. Times are in seconds, on the audio clock. */
export interface SongOutput {
  /** Comes before a song's first note. */
  begin(song: Song): void;
  /** Plays a note at a time, from `offset` seconds into it. */
  note(sound: Sound, at: number, offset: number): void;
  /** Ends the notes that are sounding, and drops those to come. */
  stop(): void;
}

export interface Sequencer {
  /** Call it on each frame while a song is on. */
  follow(song: Song, music: Music, now: number): void;
  /** A song that is about to end by itself is left to finish. */
  stop(): void;
}

interface Playing {
  readonly song: Song;
  readonly loop: boolean;
  /** When its first step was due. */
  readonly origin: number;
  /** The run's own count, as it was last seen. */
  ticks: number;
  /** The first step that has not been scheduled, counted on through each loop. */
  step: number;
}

/** The note that each track starts on a step, for each step of a song. */
type Score = readonly (readonly Sound[])[];

const scores = new WeakMap<Song, Score>();

export function createSequencer(output: SongOutput): Sequencer {
  let playing: Playing | undefined;
  let allowance = ALLOWANCE.burst;
  let lastNow = 0;

  function begin(song: Song, { ticks, loop }: Music, start: number): Playing {
    output.stop();
    output.begin(song);
    const elapsed = ticks * TICK_SECONDS;
    const place = elapsed <= MAX_LATENESS_SECONDS ? 0 : loop ? elapsed % song.seconds : elapsed;
    // A note from before this place may still be sounding.
    const step = Math.floor(Math.max(0, place - MAX_NOTE_SECONDS) / stepSecondsOf(song));
    return { song, loop, origin: start - place, ticks, step };
  }

  /** Notes that began before `from` are joined part of the way through. */
  function schedule(current: Playing, from: number, until: number): void {
    const score = scoreOf(current.song);
    const end = current.loop ? Infinity : current.origin + current.song.seconds;
    for (; !isScheduled(current) && dueOf(current) < until; current.step++) {
      const due = dueOf(current);
      const offset = Math.max(0, from - due);
      for (const note of score[current.step % score.length]) {
        const seconds = Math.min(note.seconds, end - due);
        const cost = Math.max(seconds, ALLOWANCE.least);
        if (offset >= seconds || cost > allowance) continue;
        allowance -= cost;
        output.note({ ...note, seconds }, due + offset, offset);
      }
    }
  }

  return {
    follow(song, music, now) {
      allowance = Math.min(ALLOWANCE.burst, allowance + (now - lastNow) * ALLOWANCE.perSecond);
      lastNow = now;
      if (playing && goesOn(playing, song, music, now)) {
        playing.ticks = music.ticks;
        schedule(playing, now, now + LOOKAHEAD_SECONDS);
      } else {
        playing = begin(song, music, now + LEAD_SECONDS);
        schedule(playing, now + LEAD_SECONDS, now + LOOKAHEAD_SECONDS);
      }
    },
    stop() {
      if (!playing) return;
      const left = playing.origin + playing.song.seconds - lastNow;
      if (playing.loop || left > LOOKAHEAD_SECONDS) output.stop();
      playing = undefined;
    },
  };
}

/** After a stall in which notes were missed, the run says where the song is. */
function goesOn(playing: Playing, song: Song, { ticks, loop }: Music, now: number): boolean {
  const stalled = !isScheduled(playing) && dueOf(playing) < now;
  return playing.song === song && playing.loop === loop && ticks >= playing.ticks && !stalled;
}

function isScheduled({ song, loop, step }: Playing): boolean {
  return !loop && step >= scoreOf(song).length;
}

function dueOf({ song, origin, step }: Playing): number {
  return origin + step * stepSecondsOf(song);
}

function stepSecondsOf({ bpm, stepsPerBeat }: Song): number {
  return 60 / (bpm * stepsPerBeat);
}

function scoreOf(song: Song): Score {
  const known = scores.get(song);
  if (known) return known;
  const tracks = song.tracks.map(({ sound, notes }) => ({ sound, steps: stepsOf(notes) }));
  const length = Math.max(...tracks.map(({ steps }) => steps.length));
  const stepSeconds = stepSecondsOf(song);
  const score = Array.from({ length }, (_, step) =>
    tracks.flatMap(({ sound, steps }) => {
      const wordAfter = (later: number) => steps[(step + later) % length % steps.length];
      const semitones = semitonesOf(wordAfter(0));
      if (semitones === undefined) return [];
      let held = 0;
      while (wordAfter(held + 1) === HOLD) held++;
      let untilNext = held + 1;
      while (!NOTE.test(wordAfter(untilNext))) untilNext++;
      // A track plays one note at a time.
      const longest = Math.min(untilNext * stepSeconds, MAX_NOTE_SECONDS);
      const seconds = Math.min(sound.seconds + held * stepSeconds, longest);
      return { ...sound, pitch: [hertzOf(semitones)], seconds };
    }));
  scores.set(song, score);
  return score;
}

/** A note's height above C0. A rest or a hold has none. */
export function semitonesOf(word: string): number | undefined {
  const [, letter, accidental, octave] = NOTE.exec(word) ?? [];
  if (!letter) return;
  const shift = accidental === "#" ? 1 : accidental ? -1 : 0;
  return Number(octave) * 12 + SEMITONES.indexOf(letter.toUpperCase()) + shift;
}

export function hertzOf(semitones: number): number {
  return A4.hertz * pow(2, (semitones - A4.semitones) / 12);
}
