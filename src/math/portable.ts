// Engines round Math.sin and its kin differently, which would break replays. These use only arithmetic and
// square roots, which IEEE 754 fixes to the bit. They agree with Math to about 1e-13.

const HALF_PI = Math.PI / 2;
/** What the double nearest to π/2 leaves out. */
const HALF_PI_REST = 6.123233995736766e-17;

/** Taylor series of sine (`start` 2) or cosine (`start` 1), less its first factor, for |x| ≤ π/4. */
function wave(x: number, start: number): number {
  const square = x * x;
  let sum = 1;
  for (let n = start + 14; n >= start; n -= 2) sum = 1 - (square * sum) / (n * (n + 1));
  return sum;
}

function sineAfter(angle: number, quarterTurns: number): number {
  const quarters = Math.round(angle / HALF_PI);
  const x = angle - quarters * HALF_PI - quarters * HALF_PI_REST;
  const quadrant = (quarters + quarterTurns) & 3;
  const value = quadrant & 1 ? wave(x, 1) : x * wave(x, 2);
  return quadrant & 2 ? -value : value;
}

/**
 * The sine of an angle in radians. Like the rest here, it gives the same bits in every engine, which `Math` does not.
 *
 * @example
 * sin(TAU / 4); // 1
 */
export const sin = (angle: number): number => sineAfter(angle, 0);

/**
 * The cosine of an angle in radians, the same in every engine.
 *
 * @example
 * cos(0); // 1
 */
export const cos = (angle: number): number => sineAfter(angle, 1);

/**
 * The tangent of an angle in radians, the same in every engine.
 *
 * @example
 * const halfWidth = range * tan(fieldOfView / 2);
 */
export const tan = (angle: number): number => sin(angle) / cos(angle);

/** For 0 ≤ x ≤ 1. Halving the angle twice makes the series converge quickly. */
function smallArctangent(x: number): number {
  const half = x / (1 + Math.sqrt(1 + x * x));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  const square = quarter * quarter;
  let sum = 0;
  for (let n = 21; n >= 1; n -= 2) sum = 1 / n - square * sum;
  return 4 * quarter * sum;
}

/**
 * The angle of a vector, from -π to π, the same in every engine. It is 0 for a vector of no length.
 *
 * @example
 * const yaw = atan2(towardX, towardZ);
 */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const up = Math.abs(y);
  if (across === 0 && up === 0) return 0;
  const acute = up > across ? HALF_PI - smallArctangent(across / up) : smallArctangent(up / across);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}

/**
 * The angle with this sine, from -π/2 to π/2, the same in every engine. NaN outside -1 to 1.
 *
 * @example
 * const pitch = asin(rise / length);
 */
export const asin = (x: number): number => atan2(x, Math.sqrt((1 - x) * (1 + x)));

/**
 * The angle with this cosine, from 0 to π, the same in every engine. NaN outside -1 to 1.
 *
 * @example
 * const apart = acos(clamp(dot, -1, 1));
 */
export const acos = (x: number): number => atan2(Math.sqrt((1 - x) * (1 + x)), x);

function wholePower(base: number, exponent: number): number {
  let result = 1;
  for (let rest = Math.abs(exponent), factor = base; rest > 0; rest = Math.floor(rest / 2), factor *= factor) {
    if (rest % 2 === 1) result *= factor;
  }
  return exponent < 0 ? 1 / result : result;
}

/**
 * e to a power, the same in every engine. It is Infinity above 709, and 0 below -709.
 *
 * @example
 * speed *= exp(-drag * dt);
 */
export function exp(x: number): number {
  if (x > 709) return Number.POSITIVE_INFINITY;
  if (x < -709) return 0;
  const doublings = Math.round(x / Math.LN2);
  const rest = x - doublings * Math.LN2;
  let sum = 1;
  for (let n = 14; n >= 1; n--) sum = 1 + (rest * sum) / n;
  return sum * wholePower(2, doublings);
}

/**
 * The natural logarithm, the same in every engine. It is -Infinity at 0, and NaN below.
 *
 * @example
 * const doublings = log(count) / Math.LN2;
 */
export function log(x: number): number {
  if (!(x > 0)) return x === 0 ? Number.NEGATIVE_INFINITY : Number.NaN;
  if (x === Number.POSITIVE_INFINITY) return x;
  let doublings = 0;
  let near = x;
  for (; near > Math.SQRT2; near /= 2) doublings++;
  for (; near < Math.SQRT1_2; near *= 2) doublings--;
  const ratio = (near - 1) / (near + 1);
  let sum = 0;
  for (let n = 21; n >= 1; n -= 2) sum = 1 / n + ratio * ratio * sum;
  return 2 * ratio * sum + doublings * Math.LN2;
}

/**
 * A power, the same in every engine. It is NaN for a negative base, unless the exponent is whole.
 *
 * @example
 * const health = 100 * pow(1.2, wave);
 */
export function pow(base: number, exponent: number): number {
  return Number.isInteger(exponent) ? wholePower(base, exponent) : exp(exponent * log(base));
}
