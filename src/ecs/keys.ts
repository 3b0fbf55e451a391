/**
 * Games are bundled without the type checker, so a misspelt key would be ignored in silence. `keys` says of
 * each key of `Shape` whether it must be given.
 */
export function checkKeys<Shape>(what: string, given: unknown, keys: Readonly<Record<keyof Shape, boolean>>): void {
  const known = Object.entries(keys);
  const takes = `It takes ${known.map(([key]) => key).join(', ')}.`;
  if (typeof given !== 'object' || given === null) throw new Error(`${what} needs an object. ${takes}`);
  const unknown = Object.keys(given).find((key) => !Object.hasOwn(keys, key));
  if (unknown) throw new Error(`${what} has no key "${unknown}". ${takes}`);
  const missing = known.find(([key, needed]) => needed && Reflect.get(given, key) === undefined);
  if (missing) throw new Error(`${what} needs the key "${missing[0]}". ${takes}`);
}
