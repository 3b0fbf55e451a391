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

export const sin = (angle: number): number => sineAfter(angle, 0);
export const cos = (angle: number): number => sineAfter(angle, 1);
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

export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const up = Math.abs(y);
  if (across === 0 && up === 0) return 0;
  const acute = up > across ? HALF_PI - smallArctangent(across / up) : smallArctangent(up / across);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}

export const asin = (x: number): number => atan2(x, Math.sqrt((1 - x) * (1 + x)));
export const acos = (x: number): number => atan2(Math.sqrt((1 - x) * (1 + x)), x);

function wholePower(base: number, exponent: number): number {
  let result = 1;
  for (let rest = Math.abs(exponent), factor = base; rest > 0; rest = Math.floor(rest / 2), factor *= factor) {
    if (rest % 2 === 1) result *= factor;
  }
  return exponent < 0 ? 1 / result : result;
}

export function exp(x: number): number {
  if (x > 709) return Number.POSITIVE_INFINITY;
  if (x < -709) return 0;
  const doublings = Math.round(x / Math.LN2);
  const rest = x - doublings * Math.LN2;
  let sum = 1;
  for (let n = 14; n >= 1; n--) sum = 1 + (rest * sum) / n;
  return sum * wholePower(2, doublings);
}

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

export function pow(base: number, exponent: number): number {
  return Number.isInteger(exponent) ? wholePower(base, exponent) : exp(exponent * log(base));
}
