/** What a value given to a `define…` must be. Games are bundled without the type checker, so it is checked here. */
export interface Expectation {
  /** To follow "must be". */
  readonly is: string;
  holds(value: unknown): boolean;
  /** What is expected of each item of a list, or each value of an object. */
  readonly each?: Expectation;
  readonly needed?: boolean;
}

const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const TEXT: Expectation = { is: 'text', holds: (value) => typeof value === 'string' };
export const NAME: Expectation = { is: 'a name', holds: (value) => typeof value === 'string' && value !== '' };
export const NUMBER: Expectation = {
  is: 'a number',
  holds: (value) => typeof value === 'number' && !Number.isNaN(value),
};
export const BOOLEAN: Expectation = { is: 'true or false', holds: (value) => typeof value === 'boolean' };
export const FUNCTION: Expectation = { is: 'a function', holds: (value) => typeof value === 'function' };
export const OBJECT: Expectation = { is: 'an object', holds: isObject };

export const needed = (expected: Expectation): Expectation => ({ ...expected, needed: true });
export const listOf = (each: Expectation): Expectation => ({ is: 'a list', holds: Array.isArray, each });
export const recordOf = (each: Expectation): Expectation => ({ ...OBJECT, each });

export const either = (one: Expectation, other: Expectation): Expectation => ({
  is: `${one.is} or ${other.is}`,
  holds: (value) => one.holds(value) || other.holds(value),
});

export const oneOf = (...choices: readonly string[]): Expectation => ({
  is: `one of ${choices.join(', ')}`,
  holds: (value) => choices.some((choice) => choice === value),
});

export const wholeFrom = (min: number): Expectation => ({
  is: `a whole number from ${min} up`,
  holds: (value) => Number.isInteger(value) && Number(value) >= min,
});

/** A definition, known by its `kind`. */
export const ofKind = (is: string, ...kinds: readonly string[]): Expectation => ({
  is,
  holds: (value) => isObject(value) && kinds.includes(Reflect.get(value, 'kind')),
});

function described(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'a list';
  if (!isObject(value)) return typeof value === 'string' ? JSON.stringify(value.slice(0, 40)) : String(value);
  const name: unknown = Reflect.get(value, 'name');
  return typeof name === 'string' ? `the definition ${name}` : 'an object';
}

/** Throws, naming the value or the item in it that is not as expected. */
export function checkValue(owner: string, path: string, value: unknown, expected: Expectation): void {
  if (!expected.holds(value)) throw new Error(`${owner}: ${path} must be ${expected.is}, not ${described(value)}.`);
  if (!expected.each) return;
  for (const [key, item] of Object.entries(Object(value)))
    checkValue(owner, Array.isArray(value) ? `${path}[${key}]` : `${path}.${key}`, item, expected.each);
}

/**
 * Refuses a misspelt key, a missing one, and a value of the wrong type. `keys` says what each key of `Shape`
 * must hold or, where anything will do, only whether it must be given.
 */
export function checkKeys<Shape>(
  what: string,
  given: unknown,
  keys: Readonly<Record<keyof Shape, Expectation | boolean>>,
): void {
  const known = Object.entries<Expectation | boolean>(keys);
  const takes = `It takes ${known.map(([key]) => key).join(', ')}.`;
  if (!isObject(given)) throw new Error(`${what} needs an object, not ${described(given)}. ${takes}`);
  const unknown = Object.keys(given).find((key) => !Object.hasOwn(keys, key));
  if (unknown) throw new Error(`${what} has no key "${unknown}". ${takes}`);
  for (const [key, expected] of known) {
    const value: unknown = Reflect.get(given, key);
    if (value === undefined && (typeof expected === 'boolean' ? expected : expected.needed))
      throw new Error(`${what} needs the key "${key}". ${takes}`);
    if (value !== undefined && typeof expected !== 'boolean') checkValue(what, key, value, expected);
  }
}

/** For a recipe that holds its own name, and may be anything at all. */
export function titleOf(kind: string, recipe: unknown): string {
  const name: unknown = Reflect.get(Object(recipe), 'name');
  return typeof name === 'string' ? `The ${kind} ${name}` : `A ${kind}`;
}
