import { isNumberArray, isPlainObject, type Plain } from '../ecs/plain';

const ARRAY_TYPES = {
  Float32Array,
  Float64Array,
  Int32Array,
  Uint32Array,
  Int16Array,
  Uint16Array,
  Int8Array,
  Uint8Array,
};
const MAX_DEPTH = 64;

/**
 * Plain data as bytes: the length of a JSON text, the text, and then the typed arrays that it points into.
 * What JSON cannot spell becomes an object with a `$` key.
 */
export function encode(value: unknown): Uint8Array {
  const arrays: Uint8Array[] = [];
  let arrayBytes = 0;
  const spell = (item: unknown): unknown => {
    if (item === undefined) return { $: 'undefined' };
    if (typeof item === 'number' && (!Number.isFinite(item) || Object.is(item, -0))) {
      return { $: 'number', is: item === 0 ? '-0' : String(item) };
    }
    if (isNumberArray(item)) {
      arrays.push(new Uint8Array(item.buffer, item.byteOffset, item.byteLength));
      arrayBytes += item.byteLength;
      return { $: item[Symbol.toStringTag], at: arrayBytes - item.byteLength, bytes: item.byteLength };
    }
    if (Array.isArray(item)) return Array.from(item, spell);
    if (typeof item !== 'object' || item === null) return item;
    const entries = Object.entries(item).map(([key, each]) => [key, spell(each)]);
    return '$' in item ? { $: 'object', entries } : Object.fromEntries(entries);
  };
  const json = new TextEncoder().encode(JSON.stringify(spell(value)));
  const bytes = new Uint8Array(4 + json.length + arrayBytes);
  new DataView(bytes.buffer).setUint32(0, json.length, true);
  let at = 4;
  for (const part of [json, ...arrays]) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

/** Throws on bytes that `encode` did not write. */
export function decode(bytes: Uint8Array): Plain {
  const arraysAt = 4 + new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength).getUint32(0, true);
  let nextArray = 0;
  const read = (item: Plain, depth: number): Plain => {
    if (depth > MAX_DEPTH) throw new Error('its data is nested too deeply');
    if (Array.isArray(item)) return item.map((each) => read(each, depth + 1));
    if (!isPlainObject(item)) return item;
    const objectOf = (entries: Plain[]): Plain =>
      Object.fromEntries(entries.map((entry) => (Array.isArray(entry) ? [entry[0], read(entry[1], depth + 1)] : [])));
    if (!('$' in item)) return objectOf(Object.entries(item));
    if (item.$ === 'undefined') return undefined;
    if (item.$ === 'number') return Number(item.is);
    if (item.$ === 'object' && Array.isArray(item.entries)) return objectOf(item.entries);
    const Type = Object.entries(ARRAY_TYPES).find(([name]) => name === item.$)?.[1];
    const [from, length] = [Number(item.at), Number(item.bytes)];
    // Arrays may not overlap, or a small file could ask for the same bytes a million times.
    if (!Type || !(from >= nextArray && length >= 0 && arraysAt + from + length <= bytes.length)) {
      throw new Error('an array lies outside it');
    }
    nextArray = from + length;
    return new Type(new Uint8Array(bytes.subarray(arraysAt + from, arraysAt + from + length)).buffer);
  };
  return read(JSON.parse(new TextDecoder().decode(bytes.subarray(4, arraysAt))), 0);
}
