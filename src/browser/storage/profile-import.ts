import { hashOf } from '../../ecs/hash';
import { clonePlain, isPlainObject, type Plain, type PlainObject } from '../../ecs/plain';
import type { PlayerProfile } from '../../state/profile';
import { COUNTED_RUNS, joinCounted } from './records';

/** Gives what to keep of two values of one record, or undefined to leave the choice to the player. */
export type MergeRecord = (name: string, own: unknown, imported: unknown) => unknown;

const objectOr = (value: Plain): PlainObject => (isPlainObject(value) ? value : {});

/**
 * A profile holds every game's records, but a page knows only one game's rules, and so which of two values is
 * better. A value that differs from the player's own therefore waits in `unmerged` until its game is opened.
 */
export function withImport(own: PlayerProfile, imported: PlayerProfile): PlayerProfile {
  const records = { ...imported.records, ...own.records };
  const offered = [...(own.unmerged ?? []), ...(imported.unmerged ?? []), ...Object.entries(imported.records)];
  const differing = offered.filter(([key, value]) => hashOf(value) !== hashOf(records[key]));
  const bindings = { ...objectOr(own.settings.bindings), ...objectOr(imported.settings.bindings) };
  return {
    settings: { ...own.settings, ...imported.settings, bindings },
    records,
    unmerged: [...new Map(differing.map((entry) => [hashOf(entry), entry])).values()],
  };
}

/** Settles one game's waiting records. Gives the same profile if there are none. */
export function mergeImported(
  profile: PlayerProfile,
  scene: string,
  mergeRecord: MergeRecord | undefined,
): { profile: PlayerProfile; undecided: PlainObject } {
  const prefix = `${scene}/`;
  const { unmerged = [] } = profile;
  const others = unmerged.filter(([key]) => !key.startsWith(prefix));
  const undecided: PlainObject = {};
  if (others.length === unmerged.length) return { profile, undecided };
  const records = { ...profile.records };
  for (const [key, value] of unmerged.filter(([each]) => each.startsWith(prefix))) {
    const name = key.slice(prefix.length);
    const merged = name === COUNTED_RUNS ? joinCounted(value, records[key]) : mergeRecord?.(name, records[key], value);
    if (merged === undefined) undecided[key] = value;
    else records[key] = clonePlain(merged, `The record ${name}`);
  }
  return { profile: { ...profile, records, unmerged: others }, undecided };
}
