import type { ReadWorld } from 'nightloop';
import type { View } from 'nightloop/browser';
import { KetylOptions } from '../../../components/ketyl/controls';
import { PhaseChanged } from '../../../components/ketyl/events';
import { Gauges, Still, Tally } from '../../../components/ketyl/still';
import { STILL } from '../../../components/ketyl/tuning';
import { countIn, figureOf } from '../../common/figures';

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
  const { phase } = world.read(Still);
  const { runSeconds } = world.read(Gauges);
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

export const mergeRecord = (name: string, own: unknown, imported: unknown): unknown =>
  name === BESTS ? withResult(own, bestsFrom(imported)) : own;

/** A score that is beating the best rises on most frames, and need not be stored on each. */
const KEEP_EVERY_SECONDS = 1;

/** A best is kept as it is set, so that it outlasts Restart, Quit and a closed tab. */
export function keepRecords({ world, records, screen, on, onFrame, onDispose }: View): void {
  if (!counts(world)) return;
  const keep = (): void => {
    if (world.read(Still).phase === 'intro') return;
    const result = resultOf(world);
    const known = bestsFrom(records.get(BESTS));
    if (JSON.stringify(withResult(known, result)) !== JSON.stringify(known))
      records.update(BESTS, (stored) => withResult(stored, result));
  };
  let keptAt = 0;
  onFrame(({ time }) => {
    if (time - keptAt < KEEP_EVERY_SECONDS) return;
    keptAt = time;
    keep();
  });
  on(PhaseChanged, keep);
  onDispose(screen.subscribe(keep));
  onDispose(keep);
}

export const canSave = (world: ReadWorld): boolean => !['quenched', 'distilled'].includes(world.read(Still).phase);

export function describeRun(world: ReadWorld): string {
  const mode = world.read(KetylOptions).practice ? 'Practice' : 'Ascent';
  return `${mode}: plate ${world.level} of ${STILL.plates}, ${figureOf(world.read(Tally).score)} points`;
}
