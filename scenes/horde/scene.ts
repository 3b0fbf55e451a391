import { createRandom, defineScene, FloorPlan, parsePlan } from 'nightloop';
import { Brain, MonsterRules, Movement, Navigation, OpenDoors, Perception, Strike } from 'nightloop/monsters';
import { generateMaze } from '../../components/common/maze';
import { generateCrypt } from '../../components/horde/crypt';
import { HordeOptions } from '../../components/horde/options';
import { GAME_MONSTERS } from '../../components/horde/rules';
import { WORKLOAD_MONSTERS, WORKLOADS } from '../../components/horde/workloads';
import { Bells } from '../../systems/horde/bells';
import { Churn } from '../../systems/horde/churn';
import { Decoys } from '../../systems/horde/decoys';
import { Doors } from '../../systems/horde/doors';
import { Escape } from '../../systems/horde/escape';
import { Fallen } from '../../systems/horde/fallen';
import { Run } from '../../systems/horde/run';
import { Score } from '../../systems/horde/score';
import { Wounds } from '../../systems/horde/wounds';
import { blind, runner } from './bots';
import { crowdProbe } from './crowd-probe';
import { gameProbe, setUpGame } from './game';
import { decoysFor, setUpWorkload } from './populate';

/** A game and a benchmark in one: `workload` decides whether the prey is a player or scripted decoys. */
export default defineScene({
  name: 'horde',
  options: HordeOptions,
  capacity: ({ monsters }) => monsters + decoysFor('hunt', monsters) + 64,
  uses: [
    FloorPlan.from(({ read, seed }) => {
      const { map, monsters, workload } = read(HordeOptions);
      if (map) return parsePlan(map);
      const random = createRandom(seed, 'plan');
      if (workload === 'game') return generateCrypt(monsters, random);
      return generateMaze(monsters * WORKLOADS.squareMetresPerMonster, random);
    }),
    MonsterRules.from(({ read }) => (read(HordeOptions).workload === 'game' ? GAME_MONSTERS : WORKLOAD_MONSTERS)),
  ],
  setup(world, { workload, monsters }) {
    if (workload === 'game') setUpGame(world, monsters);
    else setUpWorkload(world, workload, monsters);
  },
  systems: [
    Run,
    Bells,
    Doors,
    Decoys,
    Churn,
    Perception,
    Brain,
    Navigation,
    Movement,
    Strike,
    OpenDoors,
    Fallen,
    Wounds,
    Escape,
    Score,
  ],
  bots: { runner, blind },
  probe: (world, { workload }) => (workload === 'game' ? gameProbe(world) : crowdProbe(world)),
  bench: {
    options: { monsters: 10_000, workload: 'patrol' },
    warmUpTicks: ({ workload }) => (workload === 'siege' ? WORKLOADS.siegeWarmUpTicks : WORKLOADS.warmUpTicks),
  },
});
