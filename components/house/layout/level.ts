import { floorOf, type HouseSettings } from '../options';
import { endlessFloor } from './endless-floor';
import type { Layout } from './layout';
import { STORY_HOUSE } from './story-house';

export function layoutFor(options: Pick<HouseSettings, 'mode' | 'floor'>, seed: number, level: number): Layout {
  return options.mode === 'story' ? STORY_HOUSE : endlessFloor(seed, floorOf(options, level));
}
