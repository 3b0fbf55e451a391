const UNIT = 1 / 0x1_0000_0000;

/** Spreads every bit of a word over all 32, so that neighbouring seeds have nothing in common. */
export function scramble(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return mixed ^ (mixed >>> 15);
}

export function wordOf(salt: number | string): number {
  if (typeof salt === 'number' && Number.isInteger(salt)) return salt | 0;
  const letters = String(salt);
  let word = 0x811c9dc5;
  for (let index = 0; index < letters.length; index++) word = Math.imul(word ^ letters.charCodeAt(index), 0x01000193);
  return word;
}

export const DRAWS = 1 << 30;

/** `randomAt` as a whole number below `DRAWS`, which engines return without allocating. */
export function drawAt(seed: number, a: number, b: number, c: number): number {
  return scramble(scramble(scramble(scramble(seed ^ 0x9e3779b9) + a) + b) + c) >>> 2;
}

/**
 * A number from 0 up to 1 that depends only on these whole numbers: a draw that needs no stream.
 *
 * @example
 * const isLucky = randomAt(seed, tick, walker) < 0.1;
 */
export function randomAt(seed: number, a: number, b = 0, c = 0): number {
  return drawAt(seed, a, b, c) / DRAWS;
}

/**
 * A seeded stream of random numbers.
 *
 * @example
 * const [first] = random.shuffle(['north', 'east', 'south', 'west']);
 */
export interface RandomStream {
  /** From 0 up to, but not including, 1. */
  random(): number;
  /** A whole number from 0 to `count - 1`. */
  randomIndex(count: number): number;
  between(min: number, max: number): number;
  pick<T>(items: ArrayLike<T>): T;
  /** Shuffles in place, and returns the list. */
  shuffle<T>(items: T[]): T[];
  /** A value from 0 up to 1 that depends only on the seed and the salt. It leaves the stream alone. */
  rand(salt: number | string): number;
}

/** The sfc32 generator. */
export class Sfc32 implements RandomStream {
  readonly state: Int32Array;

  constructor(
    private readonly seed: number,
    stream: number | string,
  ) {
    this.state = Int32Array.of(scramble(seed), scramble(wordOf(stream) + 1), scramble(~seed), 1);
    for (let warmUp = 0; warmUp < 12; warmUp++) this.random();
  }

  random = (): number => {
    const { state } = this;
    const result = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return (result >>> 0) * UNIT;
  };

  randomIndex = (count: number): number => Math.floor(this.random() * count);
  between = (min: number, max: number): number => min + this.random() * (max - min);
  pick = <T>(items: ArrayLike<T>): T => items[this.randomIndex(items.length)];
  rand = (salt: number | string): number => randomAt(this.seed, wordOf(salt));

  shuffle = <T>(items: T[]): T[] => {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.randomIndex(last + 1);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  };
}

/**
 * A stream of your own, for a generator, a bot or a view. Streams with different names are unrelated.
 *
 * @example
 * const rooms = createRandom(seed, 'layout').between(4, 9);
 */
export function createRandom(seed: number, stream: number | string = 0): RandomStream {
  return new Sfc32(seed, stream);
}
