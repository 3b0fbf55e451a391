import {
  FloorPlan,
  Heading,
  Player,
  Position,
  type Probe,
  Random,
  type ReadWorld,
  randomAt,
  type World,
} from 'nightloop';
import { Monster, Prey } from 'nightloop/monsters';
import { layCourse, metresToExit } from '../../components/horde/course';
import { KIND, RULES } from '../../components/horde/rules';
import { Exit, Grip, Health, Pouch, Runner, Tally } from '../../components/horde/state';
import { spawnMonsters } from './populate';

export function setUpGame(world: World, monsters: number): void {
  const { start, exit, metres, densityIn } = layCourse(world.read(FloorPlan), world.write(Random));
  Object.assign(world.write(Exit), { x: exit.x, y: exit.y, z: exit.z, metres });
  spawnMonsters(world, monsters, densityIn);
  const { kind } = world.write(Monster);
  for (const monster of world.query(Monster)) {
    kind[monster] = randomAt(world.seed, monster) < RULES.crawlerShare ? KIND.crawler : KIND.ghoul;
  }
  const { x, y, z } = start;
  world.spawn(Player, Position.with({ x, y, z }), Heading, Prey, Runner, Health, Pouch, Grip);
}

export function gameProbe(world: ReadWorld): Probe {
  return {
    report: () => ({
      seconds: Math.round(world.time),
      courseMetres: Math.round(world.read(Exit).metres),
      metresLeft: Math.round(metresToExit(world)),
      hearts: world.read(Health).hearts[world.player()],
      ...world.read(Tally),
    }),
  };
}
