import type { Payload } from '../bus/event';
import { encodeField, expectationOf, NO_ENTITY } from '../ecs/fields';
import { isPlainObject } from '../ecs/plain';
import type { LiveWorld } from './world';

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function editResource(resource: unknown, path: readonly string[], value: unknown): void {
  const [key, ...rest] = path;
  if (!(isPlainObject(resource) || Array.isArray(resource)) || !Object.keys(resource).includes(key)) return;
  const old = Reflect.get(resource, key);
  if (rest.length > 0) editResource(old, rest, value);
  else if (typeof old === typeof value && typeof value !== 'object') Reflect.set(resource, key, value);
}

/** Carries out an `Edit`. One that no longer fits, as when its entity has died, does nothing. */
export function applyEdit(world: LiveWorld, resources: ReadonlyMap<string, object>, edit: Payload): void {
  const [target, name, entity, index] = [
    String(edit.target),
    String(edit.field),
    Number(edit.entity),
    Number(edit.index),
  ];
  const value = parse(String(edit.json));
  if (entity === NO_ENTITY) {
    editResource(resources.get(target), name.split('.'), value);
    return;
  }
  const table = world.store.find(target);
  const slot = table?.slots.find((each) => each.name === name);
  if (!slot || !table?.member[entity] || index >= slot.field.width || expectationOf(slot.field, value)) return;
  slot.column[entity * slot.field.width + index] = encodeField(
    slot.field,
    typeof value === 'string' ? value : Number(value),
  );
}
