import type { NavGraph, Opening } from './nav-graph';

/** Narrower than this, what is left between two doorways is no wall. */
const SLIVER_METRES = 0.001;

/**
 * An opening, with the index of its doorway in the plan.
 *
 * @example
 * const [first]: readonly RoomDoorway[] = roomDoorways(plan, 0);
 */
export interface RoomDoorway extends Opening {
  readonly doorway: number;
}

/**
 * One of a room's four sides. Places along it are x if its `axis` is z, and z if that is x.
 *
 * @example
 * const blind = roomWalls(plan, 0).filter((wall: RoomWall) => wall.doorways.length === 0);
 */
export interface RoomWall {
  /** The axis that one walks along to go through it. */
  readonly axis: 'x' | 'z';
  /** Which way along that axis leads out of the room. */
  readonly outward: -1 | 1;
  /** Where on that axis its centre line is. */
  readonly plane: number;
  /** In order along it. */
  readonly doorways: readonly RoomDoorway[];
  /** The solid parts between them, each from one place along it to another. */
  readonly stretches: readonly (readonly [from: number, to: number])[];
}

type Rooms = Pick<NavGraph, 'plan' | 'opening'>;

/** Made when first asked for, so a game that never asks never pays. */
const indexes = new WeakMap<Rooms['plan'], RoomDoorway[][]>();

function indexOf(graph: Rooms): RoomDoorway[][] {
  const lists = graph.plan.rooms.map((): RoomDoorway[] => []);
  graph.plan.doorways.forEach((_, doorway) => {
    const opening = { ...graph.opening(doorway), doorway };
    for (const room of opening.rooms) lists[room].push(opening);
  });
  indexes.set(graph.plan, lists);
  return lists;
}

/**
 * A room's doorways, in the plan's order. There are none for an index that is no room's, such as -1.
 * @example const shut = roomDoorways(graph, graph.roomAt(at)).filter(({ doorway }) => graph.door(doorway) !== 'open');
 */
export function roomDoorways(graph: Rooms, room: number): readonly RoomDoorway[] {
  return (indexes.get(graph.plan) ?? indexOf(graph))[room] ?? [];
}

/**
 * A room's sides, for laying its walls your own way: low x, high x, low z, high z. None for an index that is no room's.
 * @example for (const { stretches } of roomWalls(graph, 0)) for (const [from, to] of stretches) metres += to - from;
 */
export function roomWalls(graph: Rooms, room: number): RoomWall[] {
  if (!graph.plan.rooms[room]) return [];
  const { x, z, width, depth } = graph.plan.rooms[room];
  const extent = { x: [x, x + width], z: [z, z + depth] };
  return (['x', 'z'] as const).flatMap((axis) =>
    ([-1, 1] as const).map((outward): RoomWall => {
      const along = axis === 'x' ? 'z' : 'x';
      const doorways = roomDoorways(graph, room)
        .filter((each) => each.axis === axis && each.rooms[outward > 0 ? 0 : 1] === room)
        .sort((a, b) => a[along] - b[along]);
      const gaps = doorways.flatMap((gap) => [gap[along] - gap.width / 2, gap[along] + gap.width / 2]);
      const ends = [extent[along][0], ...gaps, extent[along][1]];
      const stretches = Array.from(
        { length: doorways.length + 1 },
        (_, at) => [ends[at * 2], ends[at * 2 + 1]] as const,
      );
      const plane = extent[axis][outward > 0 ? 1 : 0];
      return { axis, outward, plane, doorways, stretches: stretches.filter(([from, to]) => to - from > SLIVER_METRES) };
    }),
  );
}
