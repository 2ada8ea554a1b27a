/**
 * Arithmetic that gives the same bits in each JavaScript engine.
 *
 * The language leaves `Math.sin` and its kin to the engine, and engines differ in the last place,
 * which is enough to break a replay. These use only operations that IEEE 754 rounds exactly.
 */

const HALF_PI = Math.PI / 2;

/** `value`, held between `min` and `max`. */
export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** The number that is `amount` of the way from `from` to `to`. */
export function lerp(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

/** The length of the vector `x, y`. */
export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The sine of an angle in radians. */
export function sin(angle: number): number {
  const halfTurns = Math.round(angle / Math.PI);
  const x = angle - halfTurns * Math.PI;
  let series = 1;
  for (let n = 20; n > 0; n -= 2) series = 1 - series * x * x / (n * (n + 1));
  return halfTurns % 2 ? -x * series : x * series;
}

/** The cosine of an angle in radians. */
export function cos(angle: number): number {
  return sin(angle + HALF_PI);
}

/** The angle of the vector `x, y` in radians, from -π to π. */
export function atan2(y: number, x: number): number {
  if (Math.abs(y) > Math.abs(x)) return Math.sign(y) * HALF_PI - atanOfSlope(x / y);
  if (x === 0) return y;
  return atanOfSlope(y / x) + (x > 0 ? 0 : y < 0 ? -Math.PI : Math.PI);
}

/** For slopes from -1 to 1. Halving the angle twice makes the series converge quickly. */
function atanOfSlope(slope: number): number {
  const half = slope / (1 + hypot(1, slope));
  const quarter = half / (1 + hypot(1, half));
  return 4 * oddSeries(quarter, -quarter * quarter);
}

/** x (1 + ratio / 3 + ratio² / 5 + …), to full precision while the ratio is within ±0.04. */
function oddSeries(x: number, ratio: number): number {
  let series = 0;
  for (let n = 23; n > 0; n -= 2) series = 1 / n + series * ratio;
  return x * series;
}

/** e to the power of `x`. */
export function exp(x: number): number {
  // Past this, the result is 0 or infinity anyway.
  const bounded = clamp(x, -750, 750);
  const doublings = Math.round(bounded / Math.LN2);
  const rest = bounded - doublings * Math.LN2;
  let series = 1;
  for (let n = 14; n > 0; n--) series = 1 + series * rest / n;
  const half = Math.trunc(doublings / 2);
  return series * wholePower(2, half) * wholePower(2, doublings - half);
}

/** The natural logarithm of `x`. */
export function log(x: number): number {
  if (!(x > 0 && x < Infinity)) return x === 0 ? -Infinity : x > 0 ? x : NaN;
  let doublings = 0;
  for (; x > Math.SQRT2; x /= 2) doublings++;
  for (; x < Math.SQRT1_2; x *= 2) doublings--;
  const ratio = (x - 1) / (x + 1);
  return doublings * Math.LN2 + 2 * oddSeries(ratio, ratio * ratio);
}

/** `base` to the power of `exponent`. */
export function pow(base: number, exponent: number): number {
  return Number.isInteger(exponent) ? wholePower(base, exponent) : exp(log(base) * exponent);
}

function wholePower(base: number, exponent: number): number {
  let result = 1;
  for (let n = Math.abs(exponent); n > 0; n = Math.floor(n / 2), base *= base) {
    if (n % 2) result *= base;
  }
  return exponent < 0 ? 1 / result : result;
}
