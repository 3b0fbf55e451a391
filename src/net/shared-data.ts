import { hashOf } from '../ecs/hash';
import { isPlainObject, type Plain, type PlainObject } from '../ecs/plain';
import type { Simulation } from '../loop/simulation';

const keyOf = ({ name, shared }: { name: string; shared?: boolean | string }): string =>
  typeof shared === 'string' ? shared : name;

/** Each shared resource's keys, and each shared service's state under the one key `state`, by shared key. */
export function sharedDataOf({ catalogue, world, services }: Simulation): Record<string, object> {
  return Object.fromEntries([
    ...catalogue.resources.filter(({ shared }) => shared).map((resource) => [keyOf(resource), world.read(resource)]),
    ...catalogue.services
      .filter(({ shared }) => shared)
      .map((service) => [keyOf(service), { state: services.get(service.name)?.capture?.() }]),
  ]);
}

/** Remembers what was last sent, and picks out the top-level values that differ from it. */
export class DataChanges {
  readonly #sent = new Map<string, string>();

  next(data: Record<string, object>): Record<string, object> | undefined {
    const changes = Object.entries(data).flatMap(([key, values]) => {
      const changed = Object.entries(values).filter(([name, value]) => {
        const hash = hashOf(value);
        return this.#sent.get(`${key}.${name}`) !== hash && this.#sent.set(`${key}.${name}`, hash);
      });
      return changed.length > 0 ? [[key, Object.fromEntries(changed)]] : [];
    });
    return changes.length > 0 ? Object.fromEntries(changes) : undefined;
  }

  forget(): void {
    this.#sent.clear();
  }
}

export function applySharedData({ catalogue, world, services }: Simulation, data: Plain): void {
  const valuesOf = (key: string): PlainObject | undefined => {
    const values = isPlainObject(data) ? data[key] : undefined;
    return isPlainObject(values) ? values : undefined;
  };
  for (const resource of catalogue.resources)
    if (resource.shared) Object.assign(world.write(resource), valuesOf(keyOf(resource)));
  for (const service of catalogue.services) {
    const values = service.shared && valuesOf(keyOf(service));
    if (values) services.get(service.name)?.restore?.(values.state);
  }
}
