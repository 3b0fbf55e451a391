import { hashOf } from '../ecs/hash';
import { isPlainObject, type Plain, type PlainObject } from '../ecs/plain';
import { isResource } from '../ecs/resource';
import { isService } from '../loop/service';
import type { Simulation } from '../loop/simulation';

/** Each shared resource's keys, and each shared service's state under the one key `state`, by shared key. */
export function sharedDataOf({ catalogue, world, services }: Simulation): Record<string, object> {
  const data: Record<string, object> = {};
  for (const [key, definition] of catalogue.shared) {
    if (isResource(definition)) data[key] = world.read(definition);
    else if (isService(definition)) data[key] = { state: services.get(definition.name)?.capture?.() };
  }
  return data;
}

interface DataChange {
  readonly values: object;
  /** All the keys that there now are, when one has come or gone. */
  readonly keys?: readonly string[];
}

/** Remembers what was last sent, and picks out the top-level values that differ from it. */
export class DataChanges {
  /** By shared key, the hash of each value. */
  readonly #sent = new Map<string, Map<string, string>>();

  next(data: Record<string, object>): Record<string, DataChange> | undefined {
    const changes: Record<string, DataChange> = {};
    for (const [key, values] of Object.entries(data)) {
      const before = this.#sent.get(key);
      const now = new Map(Object.entries(values).map(([name, value]) => [name, hashOf(value)]));
      const changed = Object.entries(values).filter(([name]) => before?.get(name) !== now.get(name));
      const sameKeys = before?.size === now.size && changed.every(([name]) => before.has(name));
      this.#sent.set(key, now);
      if (changed.length > 0 || !sameKeys)
        changes[key] = { values: Object.fromEntries(changed), ...(!sameKeys && { keys: [...now.keys()] }) };
    }
    return Object.keys(changes).length > 0 ? changes : undefined;
  }

  forget(): void {
    this.#sent.clear();
  }
}

export function applySharedData({ catalogue, world, services }: Simulation, changes: Plain): void {
  const changeOf = (key: string): PlainObject => {
    const change = isPlainObject(changes) ? changes[key] : undefined;
    return isPlainObject(change) ? change : {};
  };
  for (const [key, resource] of catalogue.shared) {
    if (!isResource(resource)) continue;
    const { values, keys } = changeOf(key);
    const target = Object.assign(world.write(resource), values);
    if (!Array.isArray(keys)) continue;
    const kept = new Set(keys);
    for (const name of Object.keys(target)) if (!kept.has(name)) Reflect.deleteProperty(target, name);
  }
  for (const [key, service] of catalogue.shared) {
    if (!isService(service)) continue;
    const { values } = changeOf(key);
    if (isPlainObject(values)) services.get(service.name)?.restore?.(values.state);
  }
}
