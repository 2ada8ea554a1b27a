/** Turns a sound's few numbers into samples. It is pure, so a test can measure what is heard. */
import { clamp, lerp, pow, sin } from "../kernel/math.ts";
import { PITCH_HZ, type Sound } from "./sound.ts";

/** Each note fades in and out, because a wave that starts or stops at once is heard as a click. */
const ATTACK_SECONDS = 0.004;
const RELEASE_SECONDS = 0.015;
/** The share of its loudness that a sound has left as its last note is released. */
const SUSTAIN = 0.3;
/** Overtones above this are softened, which takes the sting out of squares and saws. */
const MELLOW_HZ = 4000;
/** Noise takes a new level this many times a cycle, so its pitch sets how bright it is. */
const NOISE_STEPS_PER_CYCLE = 8;
/** The highest pitch as a share of the sample rate. Past a half, it would fold back down. */
const MAX_CYCLES_PER_SAMPLE = 0.45;

/** The next sample, given the place in the cycle (0 to 1) and how far that moves each sample. */
type Oscillator = (phase: number, step: number) => number;

/** Squares and saws are turned down, so that each wave seems about as loud as the others. */
const OSCILLATORS: Record<Sound["wave"], () => Oscillator> = {
  sine: () => (phase) => sin(2 * Math.PI * phase),
  triangle: () => (phase) => 4 * Math.abs(phase - 0.5) - 1,
  saw: () => (phase, step) => 0.8 * ramp(phase, step),
  square: () => (phase, step) => 0.6 * (ramp((phase + 0.5) % 1, step) - ramp(phase, step)),
  noise,
};

/**
 * The samples of a sound with its pitch multiplied by `pitch`, which leaves its length alone. They
 * lie between -1 and 1, and begin and end at 0. Volume is left to whoever plays them.
 */
export function synthesise(sound: Sound, pitch: number, rateHz: number): Float32Array {
  const samples = new Float32Array(Math.ceil(sound.seconds * rateHz));
  const oscillate = OSCILLATORS[sound.wave]();
  const glide = pow(sound.slide, 1 / samples.length);
  const decay = pow(SUSTAIN, 1 / samples.length);
  const smoothing = 1 / (1 + rateHz / (2 * Math.PI * MELLOW_HZ));
  const startOf = (note: number) => Math.round(note * samples.length / sound.pitch.length);
  let [phase, level, bend, loudness] = [0, 0, pitch, 1];

  for (let note = 0; note < sound.pitch.length; note++) {
    const [first, last] = [startOf(note), startOf(note + 1) - 1];
    for (let i = first; i <= last; i++) {
      const hertz = clamp(sound.pitch[note] * bend, PITCH_HZ.min, PITCH_HZ.max);
      const step = Math.min(hertz / rateHz, MAX_CYCLES_PER_SAMPLE);
      const attack = (i - first) / (ATTACK_SECONDS * rateHz);
      const release = (last - i) / (RELEASE_SECONDS * rateHz);
      level = lerp(level, oscillate(phase, step), smoothing);
      samples[i] = level * loudness * Math.min(1, attack, release);
      phase = (phase + step) % 1;
      bend *= glide;
      loudness *= decay;
    }
  }
  return samples;
}

/** A rising saw with its cliff rounded off (polyBLEP). A sheer one rings with stray pitches. */
function ramp(phase: number, step: number): number {
  const justAfter = Math.max(0, 1 - phase / step);
  const justBefore = Math.max(0, 1 - (1 - phase) / step);
  return 2 * phase - 1 + justAfter * justAfter - justBefore * justBefore;
}

/** The same hiss each time, from a xorshift generator. */
function noise(): Oscillator {
  let bits = 0x2545f491;
  let held = 0;
  return (_phase, step) => {
    held += step * NOISE_STEPS_PER_CYCLE;
    if (held >= 1) {
      held %= 1;
      bits ^= bits << 13;
      bits ^= bits >>> 17;
      bits ^= bits << 5;
    }
    return bits / 0x80000000;
  };
}
