import { createRandom, defineScene, FloorPlan, parsePlan } from 'nightloop';
import { Brain, MonsterRules, Movement, Navigation, OpenDoors, Perception, Strike } from 'nightloop/monsters';
import { generateMaze } from '../../components/common/maze';
import { HordeOptions } from '../../components/horde/options';
import { WORKLOAD_MONSTERS, WORKLOADS } from '../../components/horde/workloads';
import { Decoys } from '../../systems/horde/decoys';
import { crowdProbe } from './crowd-probe';
import { decoysFor, setUpWorkload } from './populate';

export default defineScene({
  name: 'horde',
  options: HordeOptions,
  capacity: ({ monsters }) => monsters + decoysFor('hunt', monsters) + 64,
  uses: [
    FloorPlan.from(({ read, seed }) => {
      const { map, monsters } = read(HordeOptions);
      return map
        ? parsePlan(map)
        : generateMaze(monsters * WORKLOADS.squareMetresPerMonster, createRandom(seed, 'plan'));
    }),
    MonsterRules.from(() => WORKLOAD_MONSTERS),
  ],
  setup(world, { workload, monsters }) {
    setUpWorkload(world, workload === 'game' ? 'patrol' : workload, monsters);
  },
  systems: [Decoys, Perception, Brain, Navigation, Movement, Strike, OpenDoors],
  probe: crowdProbe,
  bench: { options: { monsters: 10_000, workload: 'patrol' }, warmUpTicks: WORKLOADS.warmUpTicks },
});
