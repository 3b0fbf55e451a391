import type { Records } from 'nightloop/browser';
import type { ReadNight } from '../../../components/greasepaint/night';
import { scoreOf } from '../../../components/greasepaint/score';
import { SEASON } from '../../../components/greasepaint/season';
import { countIn } from '../../common/figures';

/** The night that everybody is dealt on a date. */
export interface Daily {
  /** The date's digits, as in 20260314. */
  readonly seed: number;
  /** The week runs through the season, from its first night on Monday. */
  readonly night: number;
}

/** By the player's own calendar. */
export function dailyOn(date: Date): Daily {
  const seed = date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();
  return { seed, night: 1 + ((date.getDay() + 6) % SEASON.length) };
}

/** Whether a run is some date's night, so that one begun before midnight still counts. */
export function isDaily(seed: number, night: number): boolean {
  const daily = dailyOn(new Date(Math.floor(seed / 10_000), (Math.floor(seed / 100) % 100) - 1, seed % 100));
  return seed >= 20_000_000 && daily.seed === seed && daily.night === night;
}

/** The hardest night that is open. Any win at all opens the second. */
export function openNights(records: Pick<Records, 'get'>): number {
  const cleared = Math.max(Math.floor(countIn(records.get('cleared'))), Math.sign(countIn(records.get('won'))));
  return Math.min(SEASON.length, cleared + 1);
}

export const bestOfNight = (night: number): string => `best/${night}`;
export const bestOfDay = (seed: number): string => `day/${seed}`;

/** The record that a run's score is held against. */
export const bestFor = (seed: number, night: number): string =>
  isDaily(seed, night) ? bestOfDay(seed) : bestOfNight(night);

/** A link or the day's night may lead to a night that is not yet open. A win there opens no more. */
export function recordNight(records: Records, seed: number, night: ReadNight): void {
  const raise = (name: string, to: number): void => records.update(name, (best) => Math.max(countIn(best), to));
  if (night.phase === 'won' && night.number <= openNights(records)) raise('cleared', night.number);
  raise(bestFor(seed, night.number), scoreOf(night).total);
}
