import { clonePlain, type PlainObject } from '../../ecs/plain';

/**
 * What a game keeps between runs, such as best scores: plain data by name. If storage fails, the player is told and
 * offered a file, and the records last until the tab closes.
 *
 * @example
 * view.on(RunEnded, ({ outcome }) => {
 *   view.records.count(outcome);
 *   view.records.update('best', (best) => Math.max(Number(best) || 0, view.world.read(Score).points));
 * });
 */
export interface Records {
  /**
   * False for a run that has been rewound or edited, or that a bot or a recording plays. `update` and `count` then
   * do nothing, and an ending should claim no record.
   */
  readonly counts: boolean;
  /** Unknown, because an older release or an imported file may have written it. A component that calls it follows it. */
  get(name: string): unknown;
  /** `change` runs again on what is really stored, so that two tabs cannot undo each other. */
  update(name: string, change: (stored: unknown) => unknown): void;
  /** Adds one to a tally. A run is counted once, under one name, however often it is ended again from a save. */
  count(name: string): void;
}

/** The run that records are kept for. */
export interface RecordedRun {
  readonly runId: string;
  readonly setsRecords: boolean;
}

interface RecordStore {
  readonly records: { readonly value: PlainObject };
  changeRecords(change: (records: PlainObject) => PlainObject): void;
}

/** The record of which runs have been counted. It holds the latest `MOST_COUNTED`. */
export const COUNTED_RUNS = '(counted runs)';
const MOST_COUNTED = 500;

const listIn = (stored: unknown): string[] => (Array.isArray(stored) ? stored.map(String) : []);

export const joinCounted = (earlier: unknown, later: unknown): string[] =>
  [...new Set([...listIn(earlier), ...listIn(later)])].slice(-MOST_COUNTED);

/** One game's records. With no run, as on the title, whatever is written is the player's own doing. */
export function recordsOf(profile: RecordStore, scene: string, run?: RecordedRun): Records {
  const keyOf = (name: string): string => `${scene}/${name}`;
  const counts = (): boolean => run?.setsRecords ?? true;
  return {
    get counts() {
      return counts();
    },
    get: (name) => profile.records.value[keyOf(name)],
    update(name, change) {
      if (!counts()) return;
      profile.changeRecords((all) => ({ [keyOf(name)]: clonePlain(change(all[keyOf(name)]), `The record ${name}`) }));
    },
    count(name) {
      if (!run?.setsRecords) return;
      const { runId } = run;
      profile.changeRecords((all) => {
        const [counted, tally] = [all[keyOf(COUNTED_RUNS)], all[keyOf(name)]];
        if (listIn(counted).includes(runId)) return {};
        const before = typeof tally === 'number' && tally > 0 ? tally : 0;
        return { [keyOf(name)]: before + 1, [keyOf(COUNTED_RUNS)]: joinCounted(counted, [runId]) };
      });
    },
  };
}
