import { scramble } from '../math/random';
import { isNumberArray, type NumberArray } from './plain';

const double = new Float64Array(1);
const doubleWords = new Int32Array(double.buffer);
const QUIET_NAN = 0x7fc0_0000;

/** A 64-bit hash of plain data, the same in every engine. It finds accidents, not forgeries. */
class Hasher {
  #low = 0x243f6a88;
  #high = 0x13198a2e;

  digest(): string {
    const hex = (word: number): string => (word >>> 0).toString(16).padStart(8, '0');
    return hex(scramble(this.#high + scramble(this.#low))) + hex(scramble(this.#low ^ scramble(this.#high)));
  }

  add(value: unknown): void {
    if (typeof value === 'number') this.#number(value);
    else if (typeof value === 'string') this.#text(value);
    else if (isNumberArray(value)) this.#array(value);
    else if (Array.isArray(value)) {
      this.#word(~value.length);
      for (const item of value) this.add(item);
    } else if (typeof value === 'object' && value !== null) {
      const entries = Object.entries(value).filter(([, item]) => item !== undefined);
      this.add(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
    } else this.#text(String(value ?? null));
  }

  #word(word: number): void {
    this.#low = Math.imul(this.#low ^ word, 0x9e3779b1);
    this.#low ^= this.#low >>> 15;
    this.#high = (Math.imul(this.#high, 0x85ebca6b) + this.#low) | 0;
  }

  // Engines are free to choose a NaN's bits, so every NaN counts as the same one.
  #number(value: number): void {
    double[0] = value;
    this.#word(Number.isNaN(value) ? 0 : doubleWords[0]);
    this.#word(Number.isNaN(value) ? QUIET_NAN : doubleWords[1]);
  }

  #text(value: string): void {
    this.#word(value.length);
    for (let index = 0; index < value.length; index++) this.#word(value.charCodeAt(index));
  }

  #array(values: NumberArray): void {
    this.#word(values.length);
    if (values instanceof Float64Array) for (const value of values) this.#number(value);
    else if (values.BYTES_PER_ELEMENT === 4) {
      this.#words(new Int32Array(values.buffer, values.byteOffset, values.length), values instanceof Float32Array);
    } else this.#bytes(new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
  }

  // The same mixing as #word, on locals: columns are nearly all of the work.
  #words(words: Int32Array, floats: boolean): void {
    const largest = floats ? 0x7f80_0000 : 0x7fff_ffff;
    let low = this.#low;
    let high = this.#high;
    for (let index = 0; index < words.length; index++) {
      const word = words[index];
      low = Math.imul(low ^ ((word & 0x7fff_ffff) > largest ? QUIET_NAN : word), 0x9e3779b1);
      low ^= low >>> 15;
      high = (Math.imul(high, 0x85ebca6b) + low) | 0;
    }
    this.#low = low;
    this.#high = high;
  }

  #bytes(bytes: Uint8Array): void {
    const padded = new Int32Array(Math.ceil(bytes.length / 4));
    new Uint8Array(padded.buffer).set(bytes);
    this.#words(padded, false);
  }
}

export function hashOf(value: unknown): string {
  const hasher = new Hasher();
  hasher.add(value);
  return hasher.digest();
}
