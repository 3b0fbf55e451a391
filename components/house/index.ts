import { MONSTER_STATES } from 'nightloop/monsters';
import { EVENTS } from './event-table';
import { CLUE_COUNT_FOR_TRUTH, CLUES, ENDINGS, REQUIRED_CLUES, selectEnding } from './rules/clues';
import { MONSTERS, NOISE } from './rules/hunters';
import { ART_DIRECTION, HOUSE, PALETTE, REFERENCES } from './rules/look';
import { DATA, MAX_PLAYERS, MODES } from './rules/sharing';
import { AREA_BY_ID, AREAS, ITEMS, OBJECTIVES } from './rules/story';
import { DIFFICULTY, ENDLESS, endlessDifficultyFor, SPIDERS, SURVIVAL } from './rules/survival';

export { Swarm } from './swarm';

/**
 * The constants and rules of The House That Knows You.
 *
 * @example
 * const rooms = RULES.AREAS.map(({ name }) => name);
 */
export const RULES = {
  ART_DIRECTION,
  REFERENCES,
  PALETTE,
  HOUSE,
  AREAS,
  AREA_BY_ID,
  OBJECTIVES,
  ITEMS,
  CLUES,
  REQUIRED_CLUES,
  CLUE_COUNT_FOR_TRUTH,
  ENDINGS,
  selectEnding,
  SURVIVAL,
  DIFFICULTY,
  MONSTERS,
  MONSTER_STATES,
  NOISE,
  SPIDERS,
  ENDLESS,
  endlessDifficultyFor,
  MODES,
  MAX_PLAYERS,
  DATA,
  EVENTS,
} as const;
