/** The voices that are sounding in one audio context, and the limits on them. */
import { createSequencer } from "../frame/sequencer.ts";
import type { Music, Song } from "../frame/song.ts";
import type { Cue, Sound } from "../frame/sound.ts";
import { synthesise } from "../frame/synth.ts";
import { clamp } from "../kernel/math.ts";

/** For each channel, so that busy music cannot crowd out a cue. Any more are dropped. */
const MAX_VOICES = 8;
/** All the voices together stay under this share of full scale, so nothing ever clips. */
const CEILING = 0.9;
/** A song's tracks together stay under this share, which leaves the rest for other sounds. */
const SONG_CEILING = 0.3;
/** A cue may move a sound by four octaves either way, and double its volume. */
const MAX_PITCH_FACTOR = 16;
const MAX_VOLUME_FACTOR = 2;
/** 4 MB: about 20 seconds of sound. */
const MAX_CACHED_SAMPLES = 1_000_000;
/** The time constant of a change in volume. A sudden one would click. */
const FADE_SECONDS = 0.01;
/** By this time such a fade is too quiet to hear. */
const FADED_SECONDS = 5 * FADE_SECONDS;

export interface Mixer {
  /** Whether any voice is sounding. */
  readonly busy: boolean;
  play(sound: Sound, cue: Cue): void;
  /** Keeps a song going for a moment more, so it is called on each frame. */
  followSong(song: Song, music: Music): void;
  stopSong(): void;
  setVolume(volume: number): void;
  /** Drops each voice at once. */
  silence(): void;
}

interface Voice {
  /** A song's notes have none. The song as a whole has its share of the room. */
  readonly channel?: Sound["channel"];
  level: number;
  readonly source: AudioBufferSourceNode;
  readonly fader: GainNode;
}

/** `onQuiet` is called each time that the last voice comes to its end. */
export function createMixer(context: BaseAudioContext, volume: number, onQuiet: () => void): Mixer {
  const voices = new Set<Voice>();
  const bufferOf = createBuffers(context);
  const master = context.createGain();
  master.gain.value = volume;
  master.connect(context.destination);
  /** The song's notes that are sounding or are to come, and when each starts. */
  const notes = new Map<Voice, number>();
  /** The most that the song's tracks add up to, and the level of a track at full volume. */
  const songLevel = { total: 0, track: 0 };

  function connect(buffer: AudioBuffer, level: number, channel?: Voice["channel"]): Voice {
    const [source, fader] = [context.createBufferSource(), context.createGain()];
    const voice = { channel, level, source, fader };
    source.buffer = buffer;
    fader.gain.value = level;
    source.connect(fader).connect(master);
    source.onended = () => {
      release(voice);
      if (voices.size === 0) onQuiet();
    };
    voices.add(voice);
    return voice;
  }

  function release(voice: Voice): void {
    voices.delete(voice);
    notes.delete(voice);
    voice.source.onended = null;
    voice.source.disconnect();
    voice.fader.disconnect();
  }

  function drop(voice: Voice): void {
    voice.source.stop();
    release(voice);
  }

  const cued = () => [...voices].filter(({ channel }) => channel);
  const cuedLevel = () => cued().reduce((sum, { level }) => sum + level, 0);

  const sequencer = createSequencer({
    begin({ tracks }) {
      const volume = tracks.reduce((sum, { sound }) => sum + sound.volume, 0);
      songLevel.track = Math.min(CEILING / 2, SONG_CEILING / volume);
      songLevel.total = songLevel.track * volume;
      // Sounds that have taken the song's room give it back.
      const share = (CEILING - songLevel.total) / cuedLevel();
      for (const voice of share < 1 ? cued() : []) {
        voice.fader.gain.setTargetAtTime(voice.level *= share, context.currentTime, FADE_SECONDS);
      }
    },
    note(sound, at, offset) {
      const voice = connect(bufferOf(sound, 1), sound.volume * songLevel.track);
      if (offset > 0) {
        voice.fader.gain.value = 0;
        voice.fader.gain.setTargetAtTime(voice.level, at, FADE_SECONDS);
      }
      voice.source.start(at, offset);
      notes.set(voice, at);
    },
    stop() {
      const now = context.currentTime;
      for (const [voice, at] of notes) {
        if (at > now) {
          drop(voice);
        } else {
          voice.fader.gain.setTargetAtTime(0, now, FADE_SECONDS);
          voice.source.stop(now + FADED_SECONDS);
        }
      }
      notes.clear();
    },
  });

  function stopSong(): void {
    sequencer.stop();
    songLevel.total = 0;
  }

  return {
    get busy() {
      return voices.size > 0;
    },
    play(sound, cue) {
      const headroom = CEILING - songLevel.total - cuedLevel();
      const inChannel = cued().filter(({ channel }) => channel === sound.channel).length;
      // No voice takes over half of the room that is left, so there is always some for the next.
      const wanted = sound.volume * clamp(cue.volume || 0, 0, MAX_VOLUME_FACTOR);
      const level = Math.min(wanted * CEILING, headroom) / 2;
      if (!(level > 0) || inChannel >= MAX_VOICES) return;

      const pitch = clamp(Number(cue.pitch) || 1, 1 / MAX_PITCH_FACTOR, MAX_PITCH_FACTOR);
      connect(bufferOf(sound, pitch), level, sound.channel).source.start();
    },
    followSong: (song, music) => sequencer.follow(song, music, context.currentTime),
    stopSong,
    setVolume(volume) {
      // A stopped context's clock stands still, so a fade would begin with the next sound.
      master.gain.cancelScheduledValues(0);
      if (voices.size === 0) master.gain.setValueAtTime(volume, context.currentTime);
      else master.gain.setTargetAtTime(volume, context.currentTime, FADE_SECONDS);
    },
    silence() {
      stopSong();
      voices.forEach(drop);
    },
  };
}

/** Synthesises each sound once for each pitch. When the cache is full it starts afresh. */
function createBuffers(context: BaseAudioContext): (sound: Sound, pitch: number) => AudioBuffer {
  const cache = new Map<string, AudioBuffer>();
  let cachedSamples = 0;

  return (sound, pitch) => {
    // By value, since a sandboxed run sends a new copy of a sound each time that it starts.
    const key = `${sound.wave} ${sound.pitch} ${sound.slide} ${sound.seconds} ${pitch}`;
    const cached = cache.get(key);
    if (cached) return cached;

    const samples = synthesise(sound, pitch, context.sampleRate);
    const buffer = context.createBuffer(1, samples.length, context.sampleRate);
    buffer.getChannelData(0).set(samples);
    if (cachedSamples + samples.length > MAX_CACHED_SAMPLES) {
      cache.clear();
      cachedSamples = 0;
    }
    cachedSamples += samples.length;
    cache.set(key, buffer);
    return buffer;
  };
}
