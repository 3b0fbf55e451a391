import { distance, type Entity, type NavGraph, type Point, type ReadOf, type Spot } from 'nightloop';
import { floorHeight, type Layout } from './layout/layout';
import { middleOf } from './layout/sides';

import { SURVIVAL } from './rules/survival';
import type { Usable } from './things';

export function standOf({ standX, standY, standZ }: ReadOf<typeof Usable>, entity: Entity): Point {
  return { x: standX[entity], y: standY[entity], z: standZ[entity] };
}

/** The openings in a room's walls, each with the index of its doorway. */
/** Where a slot's player arrives, when the team is at a point of the floor. */
export function arrivalOf(plan: NavGraph, team: Point, slot: number): Point {
  const [east, south] = SURVIVAL.arrival[slot];
  return plan.slide(team, east, south);
}

export function lengthOf(points: readonly Point[]): number {
  return points.reduce((sum, point, index) => (index === 0 ? 0 : sum + distance(points[index - 1], point)), 0);
}

/** The middle of the room that a walker can get to which is farthest from all of some points. */
export function farthestRoom(
  plan: NavGraph,
  walker: Point,
  opensDoors: boolean,
  from: readonly Point[],
): Spot | undefined {
  const clearOf = (spot: Spot): number => Math.min(...from.map((point) => distance(point, spot)));
  return plan
    .roomsNear(walker, plan.plan.rooms.length)
    .sort((a, b) => clearOf(b) - clearOf(a))
    .find((spot) => plan.route(walker, spot, opensDoors ? 'shut' : 'open').status === 'ok');
}

/** The middles of an area's rooms. */
export function middlesOf({ rooms }: Layout, area: string): Point[] {
  return rooms.filter((room) => room.area === area).map((room) => ({ ...middleOf(room), y: floorHeight(room) }));
}

/** Somewhere in an area, if a walker who opens doors can get there. `draw` is from 0 up to 1. */
export function spotInArea(
  plan: NavGraph,
  layout: Layout,
  walker: Point,
  area: string,
  draw: number,
): Spot | undefined {
  const rooms = layout.rooms.flatMap((room, index) => (room.area === area && !room.stairs ? [index] : []));
  if (rooms.length === 0) return undefined;
  const scaled = draw * rooms.length;
  const spot = plan.spotIn(rooms[Math.floor(scaled)], () => scaled % 1);
  return spot && plan.route(walker, spot).status === 'ok' ? spot : undefined;
}
