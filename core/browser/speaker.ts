/** The browser's speaker: it keeps an audio context running for just as long as one is needed. */
import { type Cue, MAX_VIBRATION_MS, type Sound } from "../frame/sound.ts";
import type { Speaker } from "../frame/speaker.ts";
import { clamp } from "../kernel/math.ts";
import { createMixer, type Mixer } from "./mixer.ts";

declare global {
  interface Navigator {
    /** Safari only. */
    readonly audioSession?: { type: string };
  }
}

/** Browsers unlock sound on these, and not on the start of a touch. */
const GESTURES = ["pointerup", "keydown"];
/** The tap that unlocks sound is often a jump too. Its sound may start this late, and no later. */
const MAX_LATENESS_MS = 250;
/** Stillness after each vibration, so that no plugin can buzz without end. */
const VIBRATION_REST_MS = 200;

export interface SoundSettings {
  /** From 0 to 1. */
  readonly volume: number;
  /** Silences each channel. Vibration has its own switch. */
  readonly muted: boolean;
  readonly music: boolean;
  readonly cues: boolean;
  readonly vibration: boolean;
}

export interface BrowserSpeaker extends Required<Speaker> {
  /** Takes effect at once. Whatever is left out stays as it was. */
  configure(settings: Partial<SoundSettings>): void;
  /**
   * Says whether a run is under way. Asleep, the speaker lets its sounds finish and then suspends.
   * It still wakes for the length of any sound that it is given, such as a preview in a menu.
   */
  setAwake(awake: boolean): void;
}

/** Where there is no Web Audio, it is silent and still vibrates. */
export function createSpeaker(): BrowserSpeaker {
  let settings = { volume: 1, muted: false, music: true, cues: false, vibration: true };
  let output: { context: AudioContext; mixer: Mixer } | undefined;
  /** The latest sound that found the context stopped. Keeping just one leaves no backlog. */
  let held: { sound: Sound; cue: Cue; atMs: number } | undefined;
  let awake = false;
  /** A song keeps the context running through its rests, even while the speaker is asleep. */
  let songOn = false;
  let gestured = false;
  /** Whether the context has run since it was made or interrupted, so needs no gesture to resume. */
  let unlocked = false;
  /** From our own suspending until it runs again, so that a late report of that is no interruption. */
  let resting = false;
  /** On iOS such a context can stay stopped, or say that it runs and be silent. Only a new one works. */
  let interrupted = false;
  let stillUntilMs = 0;

  /** Squared, because loudness is heard on a curve. */
  const gain = () => settings.muted ? 0 : clamp(settings.volume || 0, 0, 1) ** 2;
  const allowed = () => gestured || navigator.userActivation?.hasBeenActive;

  function wake(): void {
    if (!gain() || !allowed()) return;
    if (!output || output.context.state === "closed") open();
    // A context that is born running reports no change. After a refusal, the next gesture asks.
    output?.context.resume().then(followContext, () => {});
  }

  function close(): void {
    if (output) {
      output.mixer.silence();
      output.context.onstatechange = null;
      // It rejects if the system has closed it already.
      output.context.close().catch(() => {});
    }
    output = undefined;
    unlocked = interrupted = false;
  }

  function open(): void {
    close();
    try {
      const context = new AudioContext();
      output = { context, mixer: createMixer(context, gain(), restIfIdle) };
      context.onstatechange = followContext;
    } catch {
      // There is no Web Audio, or no device for it. The game goes on in silence.
    }
  }

  function followContext(): void {
    if (output?.context.state !== "running") {
      // Voices that were cut off would otherwise carry on when the context does.
      output?.mixer.silence();
      interrupted ||= output?.context.state === "interrupted" || (unlocked && !resting);
      unlocked &&= resting;
      return;
    }
    unlocked = true;
    resting = false;
    if (held && performance.now() - held.atMs <= MAX_LATENESS_MS) {
      output.mixer.play(held.sound, held.cue);
    }
    held = undefined;
    restIfIdle();
  }

  function restIfIdle(): void {
    if (output?.context.state !== "running" || output.mixer.busy) return;
    if ((awake || songOn) && gain()) return;
    resting = true;
    output.context.suspend().catch(() => {});
  }

  function stopSong(): void {
    if (!songOn) return;
    songOn = false;
    output?.mixer.stopSong();
    restIfIdle();
  }

  function vibrate(lengthMs: number): void {
    const nowMs = performance.now();
    if (!settings.vibration || !allowed() || nowMs < stillUntilMs) return;
    stillUntilMs = nowMs + lengthMs + VIBRATION_REST_MS;
    navigator.vibrate?.(lengthMs);
  }

  function onGesture(): void {
    gestured = true;
    if (interrupted || output?.context.state === "interrupted") close();
    const state = output?.context.state;
    if (state !== "running" && (awake || !unlocked || state === "closed")) wake();
  }
  for (const type of GESTURES) addEventListener(type, onGesture, { capture: true, passive: true });
  document.addEventListener("visibilitychange", () => {
    interrupted ||= document.hidden;
    if (document.hidden) stopSong();
  });

  return {
    play(sound, cue) {
      if (sound.channel !== "effects" && !settings[sound.channel]) return;
      if (sound.vibrate > 0) vibrate(Math.min(sound.vibrate, MAX_VIBRATION_MS));
      if (!gain()) return;
      if (output?.context.state === "running" && !resting) return output.mixer.play(sound, cue);
      // A late note would be out of time, and another is on its way.
      if (sound.channel === "music") return;
      held = { sound, cue, atMs: performance.now() };
      if (!awake) wake();
    },
    followSong(song, music) {
      if (!song || !music || !settings.music || !gain() || document.hidden) return stopSong();
      if (!songOn && !awake) wake();
      songOn = true;
      if (output?.context.state === "running" && !resting) output.mixer.followSong(song, music);
    },
    configure(changes) {
      settings = { ...settings, ...changes };
      output?.mixer.setVolume(gain());
      // "playback" gets past an iPhone's silent switch, but it also stops other apps' music.
      if (navigator.audioSession) {
        navigator.audioSession.type = settings.cues && gain() ? "playback" : "auto";
      }
      if (awake) wake();
      restIfIdle();
    },
    setAwake(value) {
      awake = value;
      if (awake) wake();
      else restIfIdle();
    },
  };
}
