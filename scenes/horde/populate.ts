import { FloorPlan, InputError, Random, type World } from 'nightloop';
import { Commandeered, follow, Goal, Monster, monsterAt, Prey, Solid, walkerAt } from 'nightloop/monsters';
import { floorAreaOf } from '../../components/horde/spots';
import { Decoy, WORKLOAD_MONSTERS, WORKLOADS } from '../../components/horde/workloads';

type Workload = 'patrol' | 'hunt' | 'siege' | 'battle' | 'churn';

/** Spreads monsters over the rooms by area. Room order keeps neighbours near each other in memory. */
export function spawnMonsters(world: World, count: number, densityIn: (room: number) => number = () => 1): void {
  const plan = world.read(FloorPlan);
  const { random } = world.write(Random);
  const areas = plan.plan.rooms.map((_, room) => floorAreaOf(plan, room) * densityIn(room));
  const total = areas.reduce((sum, area) => sum + area, 0);
  if (total === 0) throw new InputError('The plan has no room to put monsters in.');
  let covered = 0;
  let spawned = 0;
  for (const [room, area] of areas.entries()) {
    covered += area;
    for (; spawned < Math.round((count * covered) / total); spawned++) {
      const spot = plan.spotIn(room, random);
      if (spot) world.spawn(...monsterAt(spot));
    }
  }
}

export function decoysFor(workload: Workload, monsters: number): number {
  const { leastPrey, monstersPerPrey } = WORKLOADS[workload];
  return Math.max(leastPrey, Math.ceil(monsters / monstersPerPrey));
}

export function setUpWorkload(world: World, workload: Workload, monsters: number): void {
  const plan = world.read(FloorPlan);
  const { random } = world.write(Random);
  spawnMonsters(world, monsters);
  for (let left = decoysFor(workload, monsters); left > 0; left--) {
    const quietFor = WORKLOADS[workload].noiseEverySeconds * (1 - random());
    const decoy = world.spawn(...walkerAt(plan.randomRoom(random)), Prey, Decoy.with({ quietFor }));
    if (workload === 'siege') world.add(decoy, Solid.with({ mass: WORKLOADS.besiegedMass }));
  }
  for (const monster of workload === 'siege' ? world.query(Monster) : []) {
    world.add(monster, Commandeered);
    follow(world.write(Goal), monster, Decoy, WORKLOAD_MONSTERS.kinds[0].speed.chase);
  }
  for (const monster of workload === 'battle' ? world.query(Monster) : []) {
    world.add(monster, Prey);
    world.write(Monster).side[monster] = 1 + (monster & 1);
  }
}
