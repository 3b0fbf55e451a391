import { type MonsterTables, STATE } from 'nightloop/monsters';
import { floorOf, type HouseSettings } from './options';
import { MONSTER_IDS, MONSTERS, NOISE } from './rules/hunters';
import { DIFFICULTY, endlessDifficultyFor } from './rules/survival';

/** Whether a `Mind.state` is one of having someone to go for. */
export const isHunting = (state: number): boolean =>
  state === STATE.chase || state === STATE.attack || state === STATE.recover;

/** The monsters of a level. Difficulty, and the floor in Endless, scale three of their senses and nothing else. */
export function monsterTablesFor(
  options: Pick<HouseSettings, 'mode' | 'floor' | 'difficulty'>,
  level: number,
): MonsterTables {
  const { sight, hearing, persistence } = DIFFICULTY[options.difficulty];
  const keenness = options.mode === 'endless' ? endlessDifficultyFor(floorOf(options, level)).keenness : 1;
  return {
    kinds: MONSTER_IDS.map((id) => MONSTERS[id]),
    noise: NOISE,
    difficulty: { sight: sight * keenness, hearing: hearing * keenness, persistence: persistence * keenness },
  };
}
