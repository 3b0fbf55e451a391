import { Goal, Monster, STATUS, Walker } from '../../components/monsters/components';
import { Position } from '../../src/ecs/builtin';
import type { Entity } from '../../src/ecs/fields';
import { defineSystem, type SystemContext } from '../../src/loop/system';
import { DRAWS, drawAt } from '../../src/math/random';
import { NO_CELL } from '../../src/plan/mesh';
import { NO_ROOM } from '../../src/plan/rooms';
import { Guidance } from './guide';
import { Sieves } from './kernels/sieve';
import { Neighbourhoods } from './neighbourhood';

/** How far a walker that is no monster wanders. */
const ROAM_DOORWAYS = 4;

const declared = {
  reads: { monster: Monster },
  writes: { guide: Guidance, near: Neighbourhoods, sieve: Sieves, goal: Goal, walker: Walker, position: Position },
  queries: { walkers: [Walker] },
};
type Context = SystemContext<typeof declared>;

/** Moves the goal to a random point in a room, and returns its cell. */
function pickSpot({ guide: { mesh }, goal, position, seed, tick }: Context, entity: Entity, room: number): number {
  const cell = mesh.cellIn(room, drawAt(seed, entity, tick, 1));
  if (cell === NO_CELL) return NO_CELL;
  const box = mesh.cellBox;
  goal.x[entity] = box[cell * 4] + ((box[cell * 4 + 2] - box[cell * 4]) * drawAt(seed, entity, tick, 2)) / DRAWS;
  goal.z[entity] =
    box[cell * 4 + 1] + ((box[cell * 4 + 3] - box[cell * 4 + 1]) * drawAt(seed, entity, tick, 3)) / DRAWS;
  goal.y[entity] = mesh.rooms.hasHeights
    ? mesh.rooms.heightAt(room, goal.x[entity], goal.z[entity])
    : position.y[entity];
  return cell;
}

/** Another room within reach, by area, so that a crowd stays evenly spread. */
function roomToWanderTo({ guide, near, walker, position, monster, seed, tick }: Context, entity: Entity): number {
  const { mesh } = guide;
  const senses = guide.sensesOf(entity);
  const home = senses?.staysHome
    ? mesh.rooms.at(guide.pointIn({ x: monster.homeX, y: monster.homeY, z: monster.homeZ }, entity))
    : NO_ROOM;
  const here = mesh.roomOf(walker.cell[entity], guide.pointIn(position, entity));
  const doorways = senses?.roamDoorways ?? ROAM_DOORWAYS;
  const count = near.around(home === NO_ROOM ? here : home, doorways, guide.passableFor(entity), mesh.rooms.count);
  let area = 0;
  for (let index = 0; index < count; index++) if (near.rooms[index] !== here) area += mesh.roomArea[near.rooms[index]];
  let left = (area * drawAt(seed, entity, tick, 0)) / DRAWS;
  for (let index = 0; index < count; index++) {
    if (near.rooms[index] !== here) left -= mesh.roomArea[near.rooms[index]];
    if (left < 0) return near.rooms[index];
  }
  return here;
}

function roomToSearch({ guide, near, goal }: Context, entity: Entity): number {
  const origin = guide.mesh.rooms.at(guide.pointIn(goal, entity));
  if (origin === NO_ROOM) return NO_ROOM;
  // A threshold has no floor of its own to search.
  const rank = goal.rank[entity] + (guide.mesh.roomArea[origin] > 0 ? 0 : 1);
  return near.rooms[rank % near.around(origin, rank, guide.passableFor(entity), rank + 1)];
}

function answer(context: Context, entity: Entity): void {
  const { guide, goal } = context;
  if (!guide.isPlaced(entity)) guide.place(entity);
  if (goal.status[entity] === STATUS.go) {
    guide.setOut(entity, guide.mesh.locate(guide.pointIn(goal, entity)));
    return;
  }
  const room = goal.status[entity] === STATUS.wander ? roomToWanderTo(context, entity) : roomToSearch(context, entity);
  guide.setOut(entity, room === NO_ROOM ? NO_CELL : pickSpot(context, entity, room));
}

/** Turns each new goal into a route. */
export const Navigation = defineSystem({
  name: 'Navigation',
  before: ['Movement'],
  ...declared,
  run(context) {
    const { sieve, walkers, goal } = context;
    const count = sieve.over(walkers).outside(goal.status, STATUS.arrived, STATUS.unreachable).collect();
    for (let index = 0; index < count; index++) answer(context, sieve.ids[index]);
  },
});
