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

/**
 * Fills `samples` with a wave, given how far through its cycle each one moves. Working a whole sound
 * at a time, and not a call for each sample, spares boxing a number on the heap for each.
 */
type Oscillator = (samples: Float32Array, steps: Float32Array) => void;

/**
 * The samples of a sound with its pitch multiplied by `pitch`, which leaves its length alone. They
 * lie between -1 and 1, and begin and end at 0. Volume is left to whoever plays them.
 */
export function synthesise(sound: Sound, pitch: number, rateHz: number): Float32Array {
  const samples = new Float32Array(Math.ceil(sound.seconds * rateHz));
  const steps = new Float32Array(samples.length);
  const startOf = (note: number) => Math.round(note * samples.length / sound.pitch.length);
  const notes = sound.pitch.map((_, note) => ({ from: startOf(note), to: startOf(note + 1) }));

  const glide = pow(sound.slide, 1 / samples.length);
  notes.forEach(({ from, to }, note) =>
    tune(steps.subarray(from, to), sound.pitch[note] * pitch * pow(glide, from), glide, rateHz)
  );
  OSCILLATORS[sound.wave](samples, steps);
  mellow(samples, rateHz);
  for (const { from, to } of notes) fadeEnds(samples.subarray(from, to), rateHz);
  return samples;
}

function tune(steps: Float32Array, hertz: number, glide: number, rateHz: number): void {
  const least = PITCH_HZ.min / rateHz;
  const most = Math.min(PITCH_HZ.max / rateHz, MAX_CYCLES_PER_SAMPLE);
  for (let i = 0, step = hertz / rateHz; i < steps.length; i++, step *= glide) {
    steps[i] = clamp(step, least, most);
  }
}

/** Softens the overtones, and lets the whole sound die away. */
function mellow(samples: Float32Array, rateHz: number): void {
  const smoothing = 1 / (1 + rateHz / (2 * Math.PI * MELLOW_HZ));
  const decay = pow(SUSTAIN, 1 / samples.length);
  for (let i = 0, level = 0, loudness = 1; i < samples.length; i++, loudness *= decay) {
    level = lerp(level, samples[i], smoothing);
    samples[i] = level * loudness;
  }
}

function fadeEnds(note: Float32Array, rateHz: number): void {
  const [attack, release] = [ATTACK_SECONDS * rateHz, RELEASE_SECONDS * rateHz];
  for (let i = 0; i < note.length; i++) {
    note[i] *= Math.min(1, i / attack, (note.length - 1 - i) / release);
  }
}

/** Squares and saws are turned down, so that each wave seems about as loud as the others. */
const OSCILLATORS: Record<Sound["wave"], Oscillator> = {
  sine(samples, steps) {
    for (let i = 0, phase = 0; i < samples.length; phase = (phase + steps[i++]) % 1) {
      samples[i] = sin(2 * Math.PI * phase);
    }
  },
  triangle(samples, steps) {
    for (let i = 0, phase = 0; i < samples.length; phase = (phase + steps[i++]) % 1) {
      samples[i] = 4 * Math.abs(phase - 0.5) - 1;
    }
  },
  saw: (samples, steps) => addRamp(samples, steps, 0, 0.8),
  square(samples, steps) {
    addRamp(samples, steps, 0.5, 0.6);
    addRamp(samples, steps, 0, -0.6);
  },
  noise,
};

/** A rising saw with its cliff rounded off (polyBLEP). A sheer one rings with stray pitches. */
function addRamp(samples: Float32Array, steps: Float32Array, start: number, gain: number): void {
  for (let i = 0, phase = start; i < samples.length; phase = (phase + steps[i++]) % 1) {
    const justAfter = Math.max(0, 1 - phase / steps[i]);
    const justBefore = Math.max(0, 1 - (1 - phase) / steps[i]);
    samples[i] += gain * (2 * phase - 1 + justAfter * justAfter - justBefore * justBefore);
  }
}

/** The same hiss each time, from a xorshift generator. */
function noise(samples: Float32Array, steps: Float32Array): void {
  for (let i = 0, held = 0, bits = 0x2545f491; i < samples.length; i++) {
    held += steps[i] * NOISE_STEPS_PER_CYCLE;
    if (held >= 1) {
      held %= 1;
      bits ^= bits << 13;
      bits ^= bits >>> 17;
      bits ^= bits << 5;
    }
    samples[i] = bits / 0x80000000;
  }
}
