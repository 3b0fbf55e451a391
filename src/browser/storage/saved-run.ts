import * as v from 'valibot';
import { hashOf } from '../../ecs/hash';
import { type OptionValues, shareableOptions } from '../../loop/options';
import type { Scene } from '../../loop/scene';
import { problemWith } from '../../state/file';

const StoredSaveSchema = v.object({
  /** `left` is where the player left the run. `backup` is a replaced save, kept in case the newest is damaged. */
  kind: v.picklist(['checkpoint', 'manual', 'left', 'backup']),
  file: v.custom<Uint8Array<ArrayBuffer>>((value) => value instanceof Uint8Array),
  /** The mode and how far, in the game's words. */
  summary: v.string(),
  tick: v.number(),
  /** The run had been rewound, edited or played by a bot. */
  assisted: v.boolean(),
  /** Milliseconds since 1970. The first release kept no date. */
  savedAt: v.optional(v.number()),
  /** Why the file cannot be opened. It is worked out whenever the list is read. */
  problem: v.optional(v.string()),
});

export const SavedRunSchema = v.object({
  id: v.string(),
  /** Changes with every write, so that a tab can tell whether another has written since it looked. */
  revision: v.optional(v.string()),
  /** The run with the highest was saved last, whatever the clock has done. */
  order: v.number(),
  seed: v.optional(v.number()),
  /** A hash of each option that a link can carry. */
  options: v.record(v.string(), v.string()),
  /** The first release had given this save up. It is listed, but Continue passes it over. */
  retired: v.optional(v.boolean()),
  /** Newest first. */
  saves: v.array(StoredSaveSchema),
});

export type StoredSave = Readonly<v.InferOutput<typeof StoredSaveSchema>>;
export type SaveKind = Exclude<StoredSave['kind'], 'backup'>;
export type SavedRun = Readonly<v.InferOutput<typeof SavedRunSchema>>;

export const freshId = (): string => hashOf(crypto.getRandomValues(new Uint32Array(2)));

export function optionHashes(scene: Scene, options: OptionValues): SavedRun['options'] {
  return Object.fromEntries(shareableOptions(scene, options).map(([name, value]) => [name, hashOf(value)]));
}

export function checked(save: StoredSave): StoredSave {
  return { ...save, problem: problemWith('save', save.file) };
}

/** The saves that a player can go on from, newest first. The backup stands in only for a damaged one. */
export function openable(saves: readonly StoredSave[]): StoredSave[] {
  const intact = saves.filter(({ problem }) => !problem);
  return intact.filter((save, index) => save.kind !== 'backup' || index === 0);
}

/** What the list shows of a run. */
export const shownSaves = ({ saves }: SavedRun): StoredSave[] => [
  ...openable(saves),
  ...saves.filter(({ problem }) => problem),
];

/** A run has one save of each kind, and any later one ends the need for `left`. A damaged one is never dropped. */
export function withSave(saves: readonly StoredSave[], added: StoredSave): StoredSave[] {
  const isReplaced = ({ kind, problem }: StoredSave): boolean =>
    !problem && (kind === added.kind || kind === 'left' || kind === 'backup');
  const before = saves.find(({ problem }) => !problem);
  const kept = saves.flatMap((save): StoredSave[] =>
    !isReplaced(save) ? [save] : save === before ? [{ ...save, kind: 'backup' }] : [],
  );
  return [added, ...kept];
}

/** What outlasts the end of a run: the save made by hand, and any damaged one. */
export const afterEnding = (saves: readonly StoredSave[]): StoredSave[] =>
  saves.filter(({ kind, problem }) => kind === 'manual' || problem);
