import type { Room } from 'nightloop';
import { keysOf } from '../../common/tables';
import { HOUSE } from '../rules/look';
import type { AreaId, ItemId } from '../rules/story';
import { FURNISHINGS } from './furnishings';
import {
  assemble,
  floorHeight,
  type HouseDoorway,
  type HouseRoom,
  type Layout,
  type Piece,
  pieceAgainst,
  pieceAt,
} from './layout';
import { onWall, SIDES, type Side, type Span } from './sides';

type Windows = Partial<Record<Side, readonly number[]>>;

function room(
  id: string,
  area: AreaId,
  storey: number,
  [x, east]: Span,
  [z, south]: Span,
  glass: Windows = {},
): HouseRoom {
  const footprint = { x, z, width: east - x, depth: south - z };
  const windows = keysOf(SIDES).flatMap((side) =>
    (glass[side] ?? []).map((along) => ({ side, ...onWall(footprint, side, along, 0) })),
  );
  return { id, area, storey, ...footprint, windows };
}

const flight = (stairs: Room['stairs'], base: HouseRoom): HouseRoom => ({ ...base, stairs });

const ROOMS: readonly HouseRoom[] = [
  room('hall', 'hall', 0, [8.5, 17], [14, 22], { south: [10.2, 15.3] }),
  room('passage', 'hall', 0, [11, 13.5], [0, 14], { north: [12.25] }),
  room('parlour', 'parlour', 0, [0, 8.5], [14, 22], { south: [2.4, 6], west: [15.6, 20.4] }),
  room('dining', 'dining', 0, [17, 26], [14, 22], { south: [19.2, 21.5, 23.8], east: [15.6, 20.4] }),
  room('study', 'study', 0, [0, 8.5], [7, 14], { west: [9, 12] }),
  room('kitchen', 'kitchen', 0, [13.5, 24], [7, 14]),
  room('scullery', 'kitchen', 0, [21, 26], [0, 7], { north: [23.5], east: [2.2] }),
  room('boiler', 'boiler', 0, [13.5, 21], [0, 7], { north: [19.6] }),
  room('conservatory', 'conservatory', 0, [0, 11], [1, 7], { west: [2.3, 4, 5.7] }),
  room('orchidHouse', 'conservatory', 0, [0, 11], [-5, 1], {
    north: [1.2, 2.9, 4.6, 6.4, 8.1, 9.8],
    west: [-3.7, -2, -0.3],
    east: [-3.7, -2],
  }),
  flight('-z', room('mainStairs', 'hall', 0, [8.5, 11], [8, 14])),
  flight('+z', room('backStairs', 'kitchen', 0, [24, 26], [7, 13])),
  room('landing', 'landing', 1, [8.5, 14.5], [2, 8], { north: [10, 13] }),
  room('gallery', 'landing', 1, [11, 13.5], [8, 22], { south: [12.25] }),
  room('corridor', 'landing', 1, [13.5, 26], [13, 15.5], { east: [14.25], north: [17, 21] }),
  room('bedroom', 'bedroom', 1, [1, 8.5], [4, 14], { west: [6, 12], north: [4.5] }),
  room('nursery', 'nursery', 1, [13.5, 22], [15.5, 22], { south: [16, 19.5], east: [18.75] }),
  room('boxRoom', 'boxRoom', 1, [4, 11], [14, 21], { south: [7.5] }),
  room('secret', 'secret', 1, [0.5, 4], [15, 20]),
];

function arch(storey: number, x: number, z: number, width: number): HouseDoorway {
  return { storey, x, z, width, style: 'arch', hinge: 1 };
}

function door(
  storey: number,
  x: number,
  z: number,
  style: HouseDoorway['style'],
  hinge: 1 | -1,
  needs?: ItemId,
): HouseDoorway {
  const hung = { storey, x, z, width: HOUSE.doorway.width, style, hinge };
  return needs ? { ...hung, door: 'locked', needs } : { ...hung, door: 'shut' };
}

const DOORWAYS: readonly HouseDoorway[] = [
  { ...door(0, 9.75, 14, 'gate', -1, 'power'), id: 'stairGate', width: 1.8 },
  arch(0, 12.25, 14, 1.7),
  { ...door(0, 8.5, 19, 'panel', 1), id: 'parlourDoor' },
  door(0, 17, 19, 'panel', 1),
  { ...door(0, 4, 14, 'panel', 1, 'studyKey'), id: 'studyDoor' },
  door(0, 5.5, 7, 'glazed', 1, 'glassKey'),
  door(0, 11, 4, 'glazed', 1, 'glassKey'),
  arch(0, 2.5, 1, 2),
  arch(0, 8.5, 1, 2),
  door(0, 13.5, 10.5, 'baize', 1, 'serviceKey'),
  door(0, 20, 14, 'baize', -1, 'serviceKey'),
  door(0, 13.5, 3.5, 'baize', 1, 'serviceKey'),
  door(0, 21, 3.5, 'panel', 1),
  arch(0, 22.5, 7, 1.5),
  arch(0, 25, 7, 1.8),
  arch(1, 9.75, 8, 2.3),
  arch(1, 12.25, 8, 1.9),
  arch(1, 13.5, 14.25, 1.9),
  arch(1, 25, 13, 1.8),
  door(1, 8.5, 5.2, 'panel', 1, 'power'),
  door(1, 6, 14, 'panel', 1, 'power'),
  door(1, 11, 17.5, 'panel', 1),
  door(1, 19.5, 15.5, 'panel', -1, 'nurseryKey'),
  door(1, 13.5, 19, 'panel', 1, 'nurseryKey'),
  door(1, 4, 17.5, 'shelves', 1, 'frontKey'),
];

function furnish(each: HouseRoom, index: number): Piece[] {
  return (FURNISHINGS[each.id] ?? []).map((entry) =>
    entry.length === 3
      ? pieceAgainst(entry[0], index, each, entry[1], entry[2])
      : pieceAt(entry[0], index, { x: entry[1], y: floorHeight(each), z: entry[2] }, entry[3]),
  );
}

/** The house of the story. It is the same for every seed; only what lies in it moves. */
export const STORY_HOUSE: Layout = assemble({
  rooms: ROOMS,
  doorways: DOORWAYS,
  furniture: ROOMS.flatMap(furnish),
  start: { x: 12.75, y: 0, z: 20.8 },
});

/** Where the Resident waits, and where he comes to be seen. */
export const STAIR_HEAD = { x: 9.75, y: HOUSE.storeyHeight, z: 7 } as const;
export const STAIR_GATE = { x: 9.75, y: 0.3, z: 13.4 } as const;

/** What every story run holds: each needed item in its area, and the spiders' own places. */
export const STORY_STOCK = {
  items: [
    ['studyKey', 'parlour'],
    ['serviceKey', 'study'],
    ['fuse', 'dining'],
    ['fuse', 'kitchen'],
    ['fuse', 'boxRoom'],
    ['windingKey', 'bedroom'],
  ],
  /** Just inside the parlour door, where everyone meets it early. */
  firstWeb: { x: 7.7, y: 0, z: 19 },
  sacs: [
    { x: 3.4, y: 0, z: 3.2 },
    { x: 7.9, y: 0, z: 3 },
    { x: 3.6, y: 0, z: -2.6 },
    { x: 7.5, y: 0, z: -2.4 },
    { x: 19.4, y: 0, z: 2 },
  ],
  lair: { x: 5.5, y: 0, z: -2.4 },
} as const;
