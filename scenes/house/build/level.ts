import { atan2, FloorPlan, Player, Position, putAt, roomDoorways, type World } from 'nightloop';
import { Look } from '../../../components/house/actions';
import { playerAt, standingOn } from '../../../components/house/bodies';
import { HouseLayout } from '../../../components/house/layout/layout';
import { faded, HouseMemory } from '../../../components/house/memory';
import type { HouseSettings } from '../../../components/house/options';
import { arrivalOf } from '../../../components/house/places';
import { Hider, Mover, RESTRAINT } from '../../../components/house/player';
import { Progress } from '../../../components/house/progress';
import { buildFittings } from './fittings';
import { stockEndless, stockStory } from './stock';
import { buildStructure } from './structure';

export function setUpRun(world: World, { mode, memory }: HouseSettings): void {
  world.spawn(...playerAt(world.read(HouseLayout).start, 0, mode === 'endless'));
  if (mode === 'story')
    Object.assign(world.write(HouseMemory), { places: faded(memory.places), areas: faded(memory.areas) });
}

/** Toward the doorway of the first room that is furthest north, which is the way to the stairs. An arch comes first. */
function openingYaw(world: World): number {
  const [plan, { start, doorways }] = [world.read(FloorPlan), world.read(HouseLayout)];
  const hasDoor = (doorway: number): number => Number(doorways[doorway].door !== undefined);
  const [way] = [...roomDoorways(plan, plan.roomAt(start))].sort(
    (a, b) => hasDoor(a.doorway) - hasDoor(b.doorway) || a.z - b.z,
  );
  return atan2(start.x - way.x, start.z - way.z);
}

/** On each Endless floor the team starts together, with its torches and a blank map. */
function regroup(world: World): void {
  const { start } = world.read(HouseLayout);
  const [position, mover] = [world.write(Position), world.write(Mover)];
  Object.assign(world.write(Progress), { deeds: { torch: 1 }, roomsSeen: [], locksSeen: [] });
  for (const player of world.query(Player)) {
    putAt(position, player, standingOn(arrivalOf(world.read(FloorPlan), start, world.read(Player).slot[player])));
    world.add(player, Look.with({ yaw: openingYaw(world), pitch: 0 }));
    mover.restraint[player] = RESTRAINT.free;
    world.remove(player, Hider);
  }
}

export function buildLevel(world: World, options: HouseSettings): void {
  buildStructure(world);
  buildFittings(world);
  if (options.mode === 'story') {
    stockStory(world, options);
    return;
  }
  regroup(world);
  stockEndless(world, options);
}
