// Turns a level's geometry into the flat lists that the kernels read.
import { Buckets } from './buckets';
import { CELL, DOORWAY, type Geometry, LEAP, LINK, NO_DOOR, OCCLUDER, ROOM_WIDTH } from './geometry';
import { type Groups, groupBy } from './groups';
import { meshGeometryOf } from './mesh-plan';
import { impossiblePlan, type Plan } from './plan';
import { areaOf } from './polygon';
import type { Rows } from './rows';
import { walledGeometryOf } from './walled/geometry';

/** A route names a link by its place in its cell, in one byte. */
export const MOST_LINKS = 255;
const MOST_CELLS = 3_000_000;
const OCCLUDER_MARGIN = 0.005;

export interface Tables {
  readonly geometry: Geometry;
  /** Each cell's links, in order round it. */
  readonly linkOrder: Groups;
  readonly occluderBuckets: Buckets;
  /** By bucket, the first of its packs of four occluders. */
  readonly packStarts: Int32Array;
  /** The lists that are copied as they are, by the kernel variable that points at each. */
  readonly lists: Readonly<Record<ListName, Int32Array | Float32Array>>;
}

export const LIST_NAMES = [
  ...(['rooms', 'roomCellStarts', 'roomCells', 'roomCellAreas', 'neighbourStarts', 'neighbours'] as const),
  ...(['doorways', 'doorwayRooms', 'exitStarts', 'exits'] as const),
];
export type ListName = (typeof LIST_NAMES)[number];

/** How a link sorts among those of its cell: by its edge, and then along that edge. */
export function placeRound(
  corners: ArrayLike<number>,
  first: number,
  edge: number,
  leftX: number,
  leftZ: number,
): number {
  if (edge >= LEAP.both) return 4;
  const along = Math.abs(leftX - corners[first + edge * 2]) + Math.abs(leftZ - corners[first + edge * 2 + 1]);
  return edge + along / (along + 1);
}

function orderLinks({ cells, links }: Geometry): Groups {
  const order = groupBy(cells.count, (put) => {
    for (let link = 0; link < links.count; link++) put(links.get(link, LINK.from), link);
  });
  const { start, items } = order;
  const places = new Float64Array(items.length).map((_, link) =>
    placeRound(
      cells.values,
      links.get(link, LINK.from) * CELL.width,
      links.get(link, LINK.edge),
      links.get(link, LINK.leftX),
      links.get(link, LINK.leftZ),
    ),
  );
  for (let cell = 0; cell < cells.count; cell++) {
    if (start[cell + 1] - start[cell] > MOST_LINKS) {
      throw impossiblePlan(
        `the floor at (${cells.get(cell, 0)}, ${cells.get(cell, 1)}) has more than ${MOST_LINKS} ways out`,
      );
    }
    for (let next = start[cell] + 1; next < start[cell + 1]; next++) {
      const link = items[next];
      let place = next;
      for (; place > start[cell] && places[items[place - 1]] > places[link]; place--) items[place] = items[place - 1];
      items[place] = link;
    }
  }
  return order;
}

function roomLists({
  cells,
  rooms,
}: Geometry): Pick<Tables['lists'], 'rooms' | 'roomCellStarts' | 'roomCells' | 'roomCellAreas'> {
  const { start, items } = groupBy(rooms.count, (put) => {
    for (let cell = 0; cell < cells.count; cell++)
      if (cells.get(cell, CELL.isSpot)) put(cells.get(cell, CELL.room), cell);
  });
  const records = new Float32Array(rooms.count * (ROOM_WIDTH + 1));
  const areas = new Float32Array(items.length);
  for (let room = 0; room < rooms.count; room++) {
    let area = 0;
    for (let place = start[room]; place < start[room + 1]; place++) {
      area += areaOf(cells.values, items[place] * CELL.width, items[place] * CELL.width + 8);
      areas[place] = area;
    }
    for (let column = 0; column < ROOM_WIDTH; column++)
      records[room * (ROOM_WIDTH + 1) + column] = rooms.get(room, column);
    records[room * (ROOM_WIDTH + 1) + ROOM_WIDTH] = area;
  }
  return { rooms: records, roomCellStarts: start, roomCells: items.map((cell) => cell + 1), roomCellAreas: areas };
}

/** The rooms that one can walk to from each, with the door between, or the doorway past the last, which is always open. */
function neighbourLists({
  cells,
  links,
  rooms,
  doorways,
}: Geometry): Pick<Tables['lists'], 'neighbourStarts' | 'neighbours'> {
  const roomAt = (link: number, end: number): number => cells.get(links.get(link, end), CELL.room);
  const { start, items } = groupBy(rooms.count, (put) => {
    for (let link = 0; link < links.count; link++) {
      if (roomAt(link, LINK.from) !== roomAt(link, LINK.to) && links.get(link, LINK.edge) !== LEAP.in)
        put(roomAt(link, LINK.from), link);
    }
  });
  const neighbourStarts = new Int32Array(rooms.count + 1);
  const neighbours = new Int32Array(items.length * 2);
  let end = 0;
  for (let room = 0; room < rooms.count; room++) {
    for (let place = start[room]; place < start[room + 1]; place++) {
      const door = links.get(items[place], LINK.door);
      neighbours[end * 2] = roomAt(items[place], LINK.to);
      neighbours[end * 2 + 1] = door === NO_DOOR ? doorways.count : door;
      let same = neighbourStarts[room];
      while (neighbours[same * 2] !== neighbours[end * 2] || neighbours[same * 2 + 1] !== neighbours[end * 2 + 1])
        same++;
      if (same === end) end++;
    }
    neighbourStarts[room + 1] = end;
  }
  return { neighbourStarts, neighbours: neighbours.subarray(0, end * 2) };
}

function doorwayLists({
  doorways,
  rooms,
}: Geometry): Pick<Tables['lists'], 'doorways' | 'doorwayRooms' | 'exitStarts' | 'exits'> {
  const records = new Float32Array(doorways.count * DOORWAY.rooms);
  const doorwayRooms = new Int32Array(doorways.count * 2);
  for (let doorway = 0; doorway < doorways.count; doorway++) {
    for (let column = 0; column < DOORWAY.rooms; column++)
      records[doorway * DOORWAY.rooms + column] = doorways.get(doorway, column);
    for (let side = 0; side < 2; side++) doorwayRooms[doorway * 2 + side] = doorways.get(doorway, DOORWAY.rooms + side);
  }
  const { start, items } = groupBy(rooms.count, (put) => doorwayRooms.forEach((room, side) => put(room, side ^ 1)));
  return { doorways: records, doorwayRooms, exitStarts: start, exits: items };
}

/** The least and the most that an occluder reaches along an axis. */
export function extremeOf({ values }: Rows, occluder: number, axis: number, sign: 1 | -1): number {
  const at = occluder * OCCLUDER.width;
  const [first, second] = [values[at + OCCLUDER.first + axis] * sign, values[at + OCCLUDER.second + axis] * sign];
  return values[at + axis] + sign * Math.max(0, first, second, (first + second) * (values[at + OCCLUDER.extent] - 1));
}

function bucketOccluders({ occluders }: Geometry): Pick<Tables, 'occluderBuckets' | 'packStarts'> {
  const boxes = new Float32Array(occluders.count * 4);
  for (let at = 0; at < boxes.length; at++) {
    const sign = at & 2 ? 1 : -1;
    boxes[at] = extremeOf(occluders, at >> 2, (at & 1) * 2, sign) + sign * OCCLUDER_MARGIN;
  }
  const occluderBuckets = new Buckets(boxes, occluders.count, 3);
  const { start } = occluderBuckets.groups;
  const packStarts = new Int32Array(start.length);
  for (let bucket = 1; bucket < start.length; bucket++)
    packStarts[bucket] = packStarts[bucket - 1] + ((start[bucket] - start[bucket - 1] + 3) >> 2);
  return { occluderBuckets, packStarts };
}

/** Throws an `InputError` that names what is impossible about the plan. */
export function tablesOf(plan: Plan): Tables {
  const geometry = plan.mesh ? meshGeometryOf(plan.mesh.baked) : walledGeometryOf(plan);
  if (geometry.cells.count > MOST_CELLS)
    throw impossiblePlan(`its floor makes ${geometry.cells.count} cells, and the limit is ${MOST_CELLS}`);
  const lists = { ...roomLists(geometry), ...neighbourLists(geometry), ...doorwayLists(geometry) };
  return { geometry, linkOrder: orderLinks(geometry), ...bucketOccluders(geometry), lists };
}
