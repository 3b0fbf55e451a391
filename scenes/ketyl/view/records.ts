import type { ReadWorld } from 'nightloop';
import { KetylOptions } from '../../../components/ketyl/controls';
import { Run } from '../../../components/ketyl/core';
import { Tally } from '../../../components/ketyl/still';
import { countIn } from '../../common/figures';

/** A player's bests. Each is 0 until it is set; `seconds` is the quickest win. */
type Bests = Readonly<Record<'score' | 'chain' | 'plate' | 'seconds', number>>;

export const BESTS = 'bests';

/** Makes what it can of a stored record, which may be missing, damaged or from another release. */
export function bestsFrom(stored: unknown): Bests {
  const kept = (name: keyof Bests): number => countIn(Reflect.get(Object(stored), name));
  return { score: kept('score'), chain: kept('chain'), plate: kept('plate'), seconds: kept('seconds') };
}

/** Only a whole ascent, under the ordinary rules, can set a record. */
export function counts(world: ReadWorld): boolean {
  const { plate, practice, crawlers } = world.read(KetylOptions);
  return plate === 1 && !practice && crawlers === 0;
}

export function resultOf(world: ReadWorld): Bests {
  const { score, longestChain } = world.read(Tally);
  const { phase, runSeconds } = world.read(Run);
  return { score, chain: longestChain, plate: world.level, seconds: phase === 'distilled' ? runSeconds : 0 };
}

export function withResult(stored: unknown, result: Bests): Bests {
  const bests = bestsFrom(stored);
  return {
    ...Object(stored),
    score: Math.max(bests.score, result.score),
    chain: Math.max(bests.chain, result.chain),
    plate: Math.max(bests.plate, result.plate),
    seconds: Math.min(bests.seconds || result.seconds, result.seconds || bests.seconds),
  };
}
