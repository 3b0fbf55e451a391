import { defineResource } from 'nightloop';
import * as v from 'valibot';
import { keysOf } from '../common/tables';
import { MEMORY } from './rules/hunters';
import { DATA } from './rules/sharing';
import { AREA_BY_ID, AREA_IDS } from './rules/story';

type Habits = Record<string, number>;

/** What the house has perceived of its visitors' habits, each from 0 to `MEMORY.most`. */
export interface Memory {
  /** By hiding place, named as `area.kind`: `nursery.wardrobe`. */
  places: Habits;
  /** By the area where they were heard. */
  areas: Habits;
}

export const blankMemory = (): Memory => ({ places: {}, areas: {} });

/** Starts as the `memory` option, faded. Store a copy and hand it to the next run. */
export const HouseMemory = defineResource('HouseMemory', blankMemory, { shared: DATA.memory });

const MOST_HABITS = 64;
const HabitsSchema = v.pipe(
  v.record(v.pipe(v.string(), v.maxLength(40)), v.pipe(v.number(), v.minValue(0), v.maxValue(MEMORY.most))),
  v.maxEntries(MOST_HABITS),
);

export function parseMemory(given: unknown): Memory {
  return v.parse(v.object({ places: HabitsSchema, areas: HabitsSchema }), given);
}

export function faded(habits: Readonly<Habits>): Habits {
  const weaker = Object.entries(habits).map(([name, strength]) => [name, strength * MEMORY.fade] as const);
  return Object.fromEntries(weaker.filter(([, strength]) => strength >= MEMORY.least));
}

/** What a run has learned, over what was stored, faded as for a new run. */
export function learnedOver(stored: Readonly<Memory>, run: Readonly<Memory>): Memory {
  const strongest = (of: keyof Memory): Habits => {
    const habits = faded(stored[of]);
    for (const [name, strength] of Object.entries(run[of])) habits[name] = Math.max(habits[name] ?? 0, strength);
    return habits;
  };
  return { places: strongest('places'), areas: strongest('areas') };
}

export function learn(habits: Habits, name: string, lesson: number): void {
  habits[name] = Math.min(MEMORY.most, (habits[name] ?? 0) + lesson);
}

/** A memory as payloads of the `Remember` command. */
export function habitsOf(memory: Readonly<Memory>): { of: keyof Memory; name: string; strength: number }[] {
  return keysOf(memory).flatMap((of) => Object.entries(memory[of]).map(([name, strength]) => ({ of, name, strength })));
}

function strongestArea(habits: Readonly<Habits>): string | undefined {
  const [strongest] = Object.keys(habits).sort((a, b) => habits[b] - habits[a] || (a < b ? -1 : 1));
  const area = AREA_IDS.find((id) => id === strongest?.split('.')[0]);
  return area && `${area === 'landing' ? 'on' : 'in'} the ${AREA_BY_ID[area].name}`;
}

/** What the house knows, as sentences for an ending. */
export function whatItKnows({ places, areas }: Readonly<Memory>): string[] {
  const [hides, heard] = [strongestArea(places), strongestArea(areas)];
  const lines = [...(hides ? [`You hide ${hides}.`] : []), ...(heard ? [`You are loudest ${heard}.`] : [])];
  return lines.length > 0 ? lines : ['It has learned nothing about you. Yet.'];
}
