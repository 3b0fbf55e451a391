import { Goal, ROUTE_LINKS, STATUS, Walker } from '../../components/monsters/components';
import { DoorPushed } from '../../components/monsters/events';
import { Heading, Position } from '../../src/ecs/builtin';
import type { Entity } from '../../src/ecs/fields';
import { defineSystem, type SystemContext } from '../../src/loop/system';
import { OPEN } from '../../src/plan/doorways';
import { NO_DOOR } from '../../src/plan/mesh';
import { Guidance } from './guide';
import { MotionKernels } from './kernels/motion';

/** The last links of a partial route are only there to look ahead along. */
const LOOK_AHEAD = 3;
/** A height this far from the floor means that a system put the walker on another storey. */
const STOREY_JUMP = 1.5;

const declared = {
  writes: { kernels: MotionKernels, guide: Guidance, position: Position, heading: Heading, goal: Goal, walker: Walker },
  queries: { walkers: [Walker] },
  emits: [DoorPushed],
};
type Context = SystemContext<typeof declared>;

function waitAtDoor({ guide, walker, emit, dt }: Context, entity: Entity, doorway: number): void {
  if (guide.plan.doorways.state[doorway] > guide.passableFor(entity)) {
    guide.replan(entity);
    return;
  }
  walker.waited[entity] += dt;
  if (walker.waited[entity] < (guide.sensesOf(entity)?.doorSeconds ?? 0)) return;
  walker.waited[entity] = 0;
  emit(DoorPushed, { walker: entity, doorway });
}

/** Lets a walker that has run into its next link through it. */
function cross(context: Context, entity: Entity): void {
  const { guide, walker } = context;
  const { linkDoor, linkTo, doorways } = guide.mesh;
  const link = walker.route[entity * ROUTE_LINKS + walker.next[entity]];
  if (linkDoor[link] !== NO_DOOR && doorways.state[linkDoor[link]] !== OPEN) {
    waitAtDoor(context, entity, linkDoor[link]);
    return;
  }
  guide.enter(entity, linkTo[link]);
  walker.waited[entity] = 0;
  walker.next[entity]++;
  if (walker.partial[entity] && walker.length[entity] - walker.next[entity] <= LOOK_AHEAD) guide.replan(entity);
  guide.aim(entity);
}

function followFloor({ guide, walkers, walker, position: { x, y, z } }: Context): void {
  for (let index = 0; index < walkers.length; index++) {
    const entity = walkers[index];
    const floor = guide.mesh.heightAt(walker.cell[entity], x[entity], z[entity]);
    if (Math.abs(floor - y[entity]) > STOREY_JUMP) guide.place(entity);
    else y[entity] = floor;
  }
}

/** Keeps walkers apart, moves them along their routes, and holds them inside walls and behind shut doors. */
export const Movement = defineSystem({
  name: 'Movement',
  after: ['Navigation'],
  ...declared,
  run(context) {
    const { kernels, guide, walkers, walker, goal, tick, dt } = context;
    if (walkers.length === 0) return;
    const first = walkers[0];
    const end = walkers[walkers.length - 1] + 1;
    kernels.separate(first, end, tick);
    // The kernel moves everyone within their cell, and lists the few that need a decision.
    const count = kernels.advance(first, end, dt);
    for (let index = 0; index < count; index++) {
      const entity = kernels.flagged[index];
      if (!guide.isPlaced(entity)) guide.place(entity);
      else if (goal.status[entity] !== STATUS.walking) continue;
      else if (walker.next[entity] < walker.length[entity]) cross(context, entity);
      else guide.stop(entity, STATUS.arrived);
    }
    if (guide.plan.rooms.hasHeights) followFloor(context);
  },
});
