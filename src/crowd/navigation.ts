import { optional } from '../ecs/access';
import { Position } from '../ecs/builtin';
import { defineSystem, type System } from '../loop/system';
import { FloorPlan } from '../nav/service';
import { Goal, Solid, Walker } from './components';
import { WalkerHabits } from './habits';
import { Crowd } from './service';

/**
 * Turns each new goal into a route, and keeps followers on their targets. A goal that is cut off is known on the same
 * tick. The searching in a tick is bounded by a count, and past it walkers keep to their old ways a little longer.
 *
 * @example
 * systems: [Orders, Navigation, Movement]
 */
export const Navigation: System = defineSystem({
  name: 'Navigation',
  before: ['Movement'],
  reads: { plan: FloorPlan, solid: Solid, habits: optional(WalkerHabits) },
  writes: { crowd: Crowd, goal: Goal, walker: Walker, position: Position },
  queries: { walkers: [Walker] },
  parallel: 'walkers',
  prepare({ crowd, walkers, tick }) {
    if (walkers.length > 0) crowd.planner.prepare(walkers, tick);
  },
  run({ crowd, walkers, habits, seed, tick }) {
    crowd.planner.answerChunk(walkers, seed, tick, habits);
    crowd.reports.deliver();
  },
  finish({ crowd, walkers, tick }) {
    if (walkers.length > 0) crowd.planner.answerRest(walkers, tick);
  },
});
