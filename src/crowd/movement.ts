import { Heading, Position } from '../ecs/builtin';
import { not } from '../ecs/component';
import { defineSystem, type System } from '../loop/system';
import { FloorPlan } from '../nav/service';
import { DoorPushed, Goal, ObstaclePushed, Solid, Walker } from './components';
import { partFromSolids } from './contacts';
import { Nearby } from './nearby';
import { Crowd } from './service';

/**
 * Moves walkers along their routes, inside walls and behind shut doors. They queue, flow round each other and round
 * `Solid` bodies, and come to rest round a goal. A walker whose place, goal or speed is not a number stops the run.
 *
 * @example
 * systems: [Orders, Navigation, Movement]
 */
export const Movement: System = defineSystem({
  name: 'Movement',
  after: ['Navigation'],
  reads: { plan: FloorPlan, solid: Solid, nearby: Nearby },
  writes: { crowd: Crowd, position: Position, heading: Heading, goal: Goal, walker: Walker },
  queries: { walkers: [Walker], sized: [Solid, Walker], solids: [Solid, Position, not(Walker)] },
  emits: [DoorPushed, ObstaclePushed],
  parallel: 'walkers',
  prepare({ crowd, walkers, tick, dt }) {
    if (walkers.length > 0) crowd.mover.prepare(walkers, tick, dt);
  },
  run({ crowd: { mover, reports }, walkers, sized, inSpan, emit }) {
    inSpan('advance', mover.advance, walkers);
    if (sized.length > 0) inSpan('walls', mover.keepWideOffWalls, walkers);
    inSpan('gather', mover.gather, walkers);
    if (reports.isEmpty) return;
    reports.deliver({
      doorPushed: (walker, doorway) => emit(DoorPushed, { walker, doorway }),
      obstaclePushed: (walker, obstacle) => emit(ObstaclePushed, { walker, obstacle }),
    });
  },
  finish(context) {
    if (context.walkers.length === 0) return;
    context.inSpan('avoid', context.crowd.mover.serveBands);
    if (context.solids.length > 0) context.inSpan('solids', partFromSolids, context);
  },
});
