/** The voices that are sounding in one audio context, and the limits on them. */
import type { Cue, Sound } from "../frame/sound.ts";
import { synthesise } from "../frame/synth.ts";
import { clamp } from "../kernel/math.ts";

/** For each channel, so that busy music cannot crowd out a cue. Any more are dropped. */
const MAX_VOICES = 8;
/** All the voices together stay under this share of full scale, so nothing ever clips. */
const CEILING = 0.9;
/** A cue may move a sound by four octaves either way, and double its volume. */
const MAX_PITCH_FACTOR = 16;
const MAX_VOLUME_FACTOR = 2;
/** 4 MB: about 20 seconds of sound. */
const MAX_CACHED_SAMPLES = 1_000_000;
/** The time constant of a change in volume. A sudden one would click. */
const FADE_SECONDS = 0.01;

export interface Mixer {
  /** Whether any voice is sounding. */
  readonly busy: boolean;
  play(sound: Sound, cue: Cue): void;
  setVolume(volume: number): void;
  /** Drops each voice at once. */
  silence(): void;
}

interface Voice {
  readonly channel: Sound["channel"];
  readonly level: number;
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

  function release(voice: Voice): void {
    voices.delete(voice);
    voice.source.onended = null;
    voice.source.disconnect();
    voice.fader.disconnect();
  }

  return {
    get busy() {
      return voices.size > 0;
    },
    play(sound, cue) {
      let [headroom, inChannel] = [CEILING, 0];
      for (const { level, channel } of voices) {
        headroom -= level;
        if (channel === sound.channel) inChannel++;
      }
      // No voice takes over half of the room that is left, so there is always some for the next.
      const wanted = sound.volume * clamp(cue.volume || 0, 0, MAX_VOLUME_FACTOR);
      const level = Math.min(wanted * CEILING, headroom) / 2;
      if (!(level > 0) || inChannel >= MAX_VOICES) return;

      const [source, fader] = [context.createBufferSource(), context.createGain()];
      const voice = { channel: sound.channel, level, source, fader };
      const pitch = clamp(Number(cue.pitch) || 1, 1 / MAX_PITCH_FACTOR, MAX_PITCH_FACTOR);
      source.buffer = bufferOf(sound, pitch);
      fader.gain.value = level;
      source.connect(fader).connect(master);
      source.onended = () => {
        release(voice);
        if (voices.size === 0) onQuiet();
      };
      source.start();
      voices.add(voice);
    },
    setVolume(volume) {
      // A stopped context's clock stands still, so a fade would begin with the next sound.
      master.gain.cancelScheduledValues(0);
      if (voices.size === 0) master.gain.setValueAtTime(volume, context.currentTime);
      else master.gain.setTargetAtTime(volume, context.currentTime, FADE_SECONDS);
    },
    silence() {
      for (const voice of voices) {
        voice.source.stop();
        release(voice);
      }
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
