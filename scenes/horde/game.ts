import {
  FloorPlan,
  Heading,
  Player,
  Position,
  type Probe,
  pointOf,
  Random,
  type ReadWorld,
  randomAt,
  type World,
} from 'nightloop';
import { Monster, Prey } from 'nightloop/monsters';
import { layCourse, lengthOf } from '../../components/horde/course';
import { RoomDoorways } from '../../components/horde/doorways';
import { KIND, RULES } from '../../components/horde/rules';
import { Exit, Grip, Health, Pouch, Runner, Tally } from '../../components/horde/state';
import { spawnMonsters } from './populate';

export function setUpGame(world: World, monsters: number): void {
  const { start, exit, metres, sheltered } = layCourse(
    world.read(FloorPlan),
    world.read(RoomDoorways),
    world.write(Random),
  );
  Object.assign(world.write(Exit), { x: exit.x, y: exit.y, z: exit.z, metres });
  spawnMonsters(world, monsters, (room) => !sheltered.has(room));
  const { kind } = world.write(Monster);
  for (const monster of world.query(Monster)) {
    kind[monster] = randomAt(world.seed, monster) < RULES.crawlerShare ? KIND.crawler : KIND.ghoul;
  }
  const { x, y, z } = start;
  world.spawn(Player, Position.with({ x, y, z }), Heading, Prey, Runner, Health, Pouch, Grip);
}

export function gameProbe(world: ReadWorld): Probe {
  return {
    report() {
      const player = world.player();
      const exit = world.read(Exit);
      const { points } = world.read(FloorPlan).route(pointOf(world.read(Position), player), exit);
      return {
        seconds: Math.round(world.time),
        courseMetres: Math.round(exit.metres),
        metresLeft: world.outcome === 'won' ? 0 : Math.round(lengthOf(points)),
        hearts: world.read(Health).hearts[player],
        ...world.read(Tally),
      };
    },
  };
}
