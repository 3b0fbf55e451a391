import type { Column } from './fields';

export type NumberArray = Column | Int16Array | Uint16Array | Int8Array;

/** Data that can be copied, hashed and saved. */
export type Plain = null | undefined | boolean | number | string | NumberArray | Plain[] | PlainObject;
export interface PlainObject {
  [key: string]: Plain;
}

/**
 * Plain data as its readers have it, with nothing in it that can be assigned to.
 *
 * @example
 * const total = (purse: DeepReadonly<{ coins: number[] }>) => purse.coins.length;
 */
export type DeepReadonly<T> = T extends NumberArray
  ? Readonly<ArrayLike<number>> & Iterable<number>
  : T extends object
    ? { readonly [K in keyof T]: DeepReadonly<T[K]> }
    : T;

export function isNumberArray(value: unknown): value is NumberArray {
  return ArrayBuffer.isView(value) && !(value instanceof DataView);
}

export function isPlainObject(value: unknown): value is PlainObject {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** A deep copy. Anything that a save could not hold is refused here, with the name of its owner. */
export function clonePlain(value: unknown, owner: string): Plain {
  if (value === null || value === undefined) return value;
  if (typeof value === 'number' || typeof value === 'string' || typeof value === 'boolean') return value;
  if (isNumberArray(value)) return value.slice();
  if (Array.isArray(value)) return value.map((item) => clonePlain(item, owner));
  if (isPlainObject(value)) return cloneObject(value, owner);
  const what = typeof value === 'object' ? value.constructor.name : typeof value;
  throw new Error(`${owner} holds a ${what}; use numbers, text, booleans, arrays, typed arrays and objects.`);
}

export function cloneObject(value: object, owner: string): PlainObject {
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, clonePlain(item, owner)]));
}

/** Makes `target` a copy of `source` while it stays the same object. */
export function overwrite(target: object, source: object, owner: string): void {
  for (const key of Object.keys(target)) {
    if (!Object.hasOwn(source, key)) Reflect.deleteProperty(target, key);
  }
  Object.assign(target, cloneObject(source, owner));
}
