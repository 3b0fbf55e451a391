import type { Access } from '../ecs/access';
import { isService } from './service';

/** What code that declares these can get at: they themselves, and all that the services among them use. */
export function reachOf(accesses: readonly Access[], found = new Map<string, Access>()): Map<string, Access> {
  for (const access of accesses) {
    if (found.has(access.name)) continue;
    found.set(access.name, access);
    if (isService(access)) reachOf(access.uses ?? [], found);
  }
  return found;
}

export function resourcesOf(accesses: readonly Access[]): string[] {
  return [...reachOf(accesses).values()].filter(({ kind }) => kind === 'resource').map(({ name }) => name);
}
