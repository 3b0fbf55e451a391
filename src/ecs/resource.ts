import type { Access } from './access';
import { SETTINGS_KEYS } from './component';
import { checkKeys, checkValue, FUNCTION, NAME } from './keys';
import type { DeepReadonly, PlainObject } from './plain';

export interface ResourceSettings {
  /** The name of the only system that may write it. */
  readonly writer?: string;
  /** Replicate it to co-op peers: under its own name, or under the key given. */
  readonly shared?: boolean | string;
  /** Its name in older saves. */
  readonly formerly?: readonly string[];
  /** Step `n` turns a save made with `n` migrations into one made with `n + 1`. Only ever append. */
  readonly migrations?: readonly ((saved: PlainObject) => PlainObject)[];
}

export interface Resource<T extends object = object> extends Access<DeepReadonly<T>, T>, ResourceSettings {
  readonly kind: 'resource';
  readonly create: () => T;
}

/**
 * Plain data, one per world: an object of numbers, text, booleans, arrays, typed arrays and objects. Anything else in
 * it throws at the next snapshot, with the resource's name. The object itself survives a reset or restore; what is
 * nested in it does not.
 *
 * @example
 * const Waves = defineResource('Waves', () => ({ phase: 'rest', current: 0 }));
 */
export function defineResource<T extends object>(
  name: string,
  create: () => T,
  settings: ResourceSettings = {},
): Resource<T> {
  checkValue('A resource', 'its name', name, NAME);
  checkValue(`The resource ${name}`, 'what makes its value', create, FUNCTION);
  checkKeys<ResourceSettings>(`The resource ${name}`, settings, SETTINGS_KEYS);
  return { ...settings, kind: 'resource', name, create };
}

export function isResource(access: Access): access is Resource {
  return access.kind === 'resource' && 'create' in access;
}

export function startingValue({ name, create }: Resource): object {
  const value = create();
  if (typeof value === 'object' && value !== null) return value;
  throw new Error(`The resource ${name} must be made as an object, such as () => ({ count: 0 }), not ${value}.`);
}
