import { defineOptions, option } from 'nightloop';
import { blankMemory, parseMemory } from './memory';
import { MODES } from './rules/sharing';

export const HouseOptions = defineOptions({
  mode: option.choice('The story, or Endless Nightmare', MODES),
  difficulty: option.choice(
    'How keen the monsters are, and how scarce supplies',
    ['easy', 'normal', 'nightmare'],
    'normal',
  ),
  monsters: option.toggle('Off, to explore in peace', true),
  floor: option.whole('The floor that Endless Nightmare starts on', { initial: 1, min: 1, max: 100_000 }),
  memory: option.data('What the house learned in earlier runs', blankMemory(), parseMemory),
});

export type HouseSettings = Readonly<NonNullable<typeof HouseOptions.values>>;

/** The number of the Endless floor that a level is. */
export function floorOf({ floor }: Pick<HouseSettings, 'floor'>, level: number): number {
  return floor + level - 1;
}
