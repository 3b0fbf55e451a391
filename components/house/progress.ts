import { type DeepReadonly, defineResource } from 'nightloop';
import type { ClueId, EndingId } from './rules/clues';
import { type MonsterId, TENSION } from './rules/hunters';
import { DATA } from './rules/sharing';
import type { ItemId } from './rules/story';
import type { Tell } from './things';

export interface Death {
  by: MonsterId | 'spiders';
  tell: Tell;
}

export interface TeamProgress {
  /** An index into `OBJECTIVES`; their number once all are done. */
  objective: number;
  /** How often each needed item was taken, each clue read and each fixture worked. */
  deeds: Record<string, number>;
  /** The objectives that have given and taken what they do. */
  settled: string[];
  /** In the order that they were read. */
  clues: ClueId[];
  secretRoomOpened: boolean;
  /** For the journal's map: indices into the plan's rooms and doorways. */
  roomsSeen: number[];
  locksSeen: number[];
  swarmsMet: number;
  /** By slot. */
  names: string[];
  ending: EndingId | null;
  /** How the latest player to go down was caught. */
  death: Death | null;
}

/** What belongs to the whole team. */
export const Progress = defineResource(
  'Progress',
  (): TeamProgress => ({
    objective: 0,
    deeds: {},
    settled: [],
    clues: [],
    secretRoomOpened: false,
    roomsSeen: [],
    locksSeen: [],
    swarmsMet: 0,
    names: [],
    ending: null,
    death: null,
  }),
  { shared: DATA.progress },
);

export function countOf({ deeds }: DeepReadonly<TeamProgress>, deed: string): number {
  return deeds[deed] ?? 0;
}

export function holds(progress: DeepReadonly<TeamProgress>, item: ItemId): boolean {
  return countOf(progress, item) > 0;
}

export function record(progress: TeamProgress, deed: string): void {
  progress.deeds[deed] = countOf(progress, deed) + 1;
}

export const TENSION_PHASES = ['quiet', 'buildUp', 'peak', 'lull'] as const;

export interface TensionState {
  phase: (typeof TENSION_PHASES)[number];
  /** Until a quiet or a lull is over. */
  secondsLeft: number;
  /** The lull is the one that a continued run starts with. */
  continued?: boolean;
}

export const Tension = defineResource(
  'Tension',
  (): TensionState => ({ phase: 'quiet', secondsLeft: TENSION.quietSeconds }),
  { shared: DATA.tension },
);
