import { CELL, DOORWAY, type Geometry, joinCells, LINK, setBackFromDoors } from '../geometry';
import { type Footprint, PLAN_DEFAULTS, type Plan } from '../plan';
import { Rows } from '../rows';
import { cutCells } from './cells';
import { Doorways } from './doorways';
import { occludersOf } from './occluders';
import { Rooms } from './rooms';
import { Walls } from './walls';

/** Cells on one storey meet flush, and storeys are at least 2 m apart. */
const STEP = 0.5;

function hangDoors(plan: Plan, { exits, box }: Doorways, cells: Rows, links: Rows): void {
  const hasDoor = plan.doorways.map(({ door }) => door !== undefined);
  for (let link = 0; link < links.count; link++) {
    if (cells.get(links.get(link, LINK.from), CELL.room) === cells.get(links.get(link, LINK.to), CELL.room)) continue;
    const x = (links.get(link, LINK.leftX) + links.get(link, LINK.rightX)) / 2;
    const z = (links.get(link, LINK.leftZ) + links.get(link, LINK.rightZ)) / 2;
    // A passage through a threshold is named for only one of its rooms, so both cells' rooms are asked.
    for (let end: number = LINK.from; end <= LINK.to; end++) {
      const room = cells.get(links.get(link, end), CELL.room);
      for (let place = exits.start[room]; place < exits.start[room + 1]; place++) {
        const doorway = exits.items[place] >> 1;
        if (!hasDoor[doorway]) continue;
        const off = Math.max(
          box[doorway * 4] - x,
          box[doorway * 4 + 1] - z,
          x - box[doorway * 4 + 2],
          z - box[doorway * 4 + 3],
        );
        if (off < 0.002) links.set(link, LINK.door, doorway);
      }
    }
  }
}

/** Throws an `InputError` that names what is impossible about the plan. */
export function walledGeometryOf(plan: Plan): Geometry {
  const rooms = new Rooms(plan);
  const doorways = new Doorways(rooms);
  const walls = new Walls(rooms, doorways);
  const cells = cutCells(rooms, doorways, walls);
  const { cellBuckets, links } = joinCells(cells, STEP);
  hangDoors(plan, doorways, cells, links);
  setBackFromDoors(cells, links);

  const openings = new Rows(DOORWAY.width, doorways.count);
  const { box } = doorways;
  plan.doorways.forEach(({ storey = 0 }, doorway) => {
    const at = doorway * 4;
    openings.add(
      box[at],
      box[at + 1],
      box[at + 2],
      box[at + 3],
      storey * rooms.storeyHeight,
      doorways.rooms[doorway * 2],
      doorways.rooms[doorway * 2 + 1],
    );
  });
  const { clearance = PLAN_DEFAULTS.clearance, wall = PLAN_DEFAULTS.wall } = plan;
  return {
    cells,
    cellBuckets,
    links,
    rooms: rooms.rows,
    roomBuckets: rooms.buckets,
    doorways: openings,
    occluders: occludersOf(rooms, doorways, walls),
    clearance,
    headroom: PLAN_DEFAULTS.walkerHeight,
    // The corner of a room is further from the cells than its walls are.
    leeway: (clearance + wall / 2) * Math.SQRT2 + 0.01,
  };
}

export function wallsOf(plan: Plan): Footprint[] {
  const rooms = new Rooms(plan);
  return new Walls(rooms, new Doorways(rooms)).footprints();
}
