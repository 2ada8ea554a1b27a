/** Counts changes of brightness and of saturated red, by the thresholds of WCAG 2.3.1. */

export interface Meter {
  /** Reads the pixels, and says whether much of them has had this many changes in a second. */
  isFlashing(nowMs: number, changes: number): boolean;
  /** Forgets the past, and counts the last reading as a change of the whole picture. */
  restartWithChange(nowMs: number): void;
}

/** A little over a second, since a picture is shown a little after it is measured. */
const WINDOW_MS = 1050;
/** The least swings that count as a change, in linear light from 0 to 1. */
const LUMINANCE_SWING = 0.1;
const RED_SWING = 20 / 320;
/**
 * A flash is this share of the screen changing within this time. Less may flicker, as it does
 * wherever things scroll past: the built-in games reach about 0.16.
 */
const LARGE = { share: 0.22, withinMs: 150 };

const LINEAR = Float64Array.from({ length: 256 }, (_, level) => {
  const encoded = level / 255;
  return encoded <= 0.04045 ? encoded / 12.92 : Math.pow((encoded + 0.055) / 1.055, 2.4);
});

/** Watches `pixels`, which are RGBA, for up to `maxChanges` a second. */
export function createMeter(pixels: Uint8ClampedArray, maxChanges: number): Meter {
  const points = pixels.length / 4;
  // The mean is one more signal. It catches a flash that moves, and never strikes one place twice.
  const mean = points;
  const luminance = createSignals(points + 1, LUMINANCE_SWING, maxChanges);
  const redness = createSignals(points, RED_SWING, maxChanges);

  return {
    isFlashing(nowMs, changes) {
      let total = 0;
      for (let point = 0; point < points; point++) {
        const red = LINEAR[pixels[point * 4]];
        const green = LINEAR[pixels[point * 4 + 1]];
        const blue = LINEAR[pixels[point * 4 + 2]];
        total += luminance.levels[point] = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
        redness.levels[point] = Math.max(0, red - green - blue);
      }
      luminance.levels[mean] = total / points;
      luminance.follow(nowMs);
      redness.follow(nowMs);

      let flashing = 0;
      for (let point = 0; point < points; point++) {
        if (luminance.flickers(point, changes) || redness.flickers(point, changes)) flashing++;
      }
      return flashing >= points * LARGE.share || luminance.flickers(mean, changes);
    },
    restartWithChange(nowMs) {
      luminance.restartWithChange(nowMs);
      redness.restartWithChange(nowMs);
    },
  };
}

/** A signal changes when it turns back by `swing` from its last peak or trough, however slowly. */
function createSignals(count: number, swing: number, maxChanges: number) {
  const levels = new Float64Array(count);
  const peaks = new Float64Array(count).fill(-Infinity);
  const troughs = new Float64Array(count).fill(Infinity);
  /** 1 after a rise, -1 after a fall, and 0 before either. */
  const directions = new Int8Array(count);
  /** When each signal last changed, then the time before that, and so on. */
  const changedMs = Array.from(
    { length: maxChanges },
    () => new Float64Array(count).fill(-Infinity),
  );
  const since = { latestMs: 0, earliestMs: 0 };

  function turn(signal: number, direction: number, nowMs: number): void {
    directions[signal] = direction;
    peaks[signal] = troughs[signal] = levels[signal];
    for (let n = maxChanges - 1; n > 0; n--) changedMs[n][signal] = changedMs[n - 1][signal];
    changedMs[0][signal] = nowMs;
  }

  return {
    levels,
    /** Whether a signal has just changed, and so has had this many changes in a second. */
    flickers: (signal: number, changes: number) =>
      changedMs[0][signal] > since.latestMs && changedMs[changes - 1][signal] > since.earliestMs,
    follow(nowMs: number) {
      since.latestMs = nowMs - LARGE.withinMs;
      since.earliestMs = nowMs - WINDOW_MS;
      for (let signal = 0; signal < count; signal++) {
        const level = levels[signal];
        if (level > peaks[signal]) peaks[signal] = level;
        if (level < troughs[signal]) troughs[signal] = level;
        if (directions[signal] <= 0 && level - troughs[signal] >= swing) turn(signal, 1, nowMs);
        else if (directions[signal] >= 0 && peaks[signal] - level >= swing) turn(signal, -1, nowMs);
      }
    },
    restartWithChange(nowMs: number) {
      for (const times of changedMs) times.fill(-Infinity);
      for (let signal = 0; signal < count; signal++) turn(signal, 0, nowMs);
    },
  };
}
