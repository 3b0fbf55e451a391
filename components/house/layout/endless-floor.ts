import { createRandom, type Doorway, type Footprint, type Plan, type RandomStream } from 'nightloop';
import { generateMaze } from '../../common/maze';
import { keysOf } from '../../common/tables';
import { HOUSE } from '../rules/look';
import type { AreaId } from '../rules/story';
import { ENDLESS, endlessDifficultyFor } from '../rules/survival';
import { FURNITURE, type FurnitureKind } from './furniture';
import {
  assemble,
  footprintOf,
  type HouseDoorway,
  type HouseRoom,
  type Layout,
  type Piece,
  pieceAgainst,
  pieceAt,
} from './layout';
import { middleOf, onWall, type Place, SIDES, type Side } from './sides';

/** What each look is furnished with, most telling first. Each starts with something that a key can lie on. */
const KITS = {
  hall: ['hallTable', 'cupboard', 'coatStand', 'chair', 'portrait', 'antlers'],
  parlour: ['fireplace', 'sofa', 'piano', 'cupboard', 'armchair', 'portrait'],
  dining: ['sideboard', 'chinaCabinet', 'chair', 'chair', 'aspidistra', 'portrait'],
  kitchen: ['bench', 'range', 'dresser', 'cupboard', 'sink', 'pans'],
  study: ['desk', 'bookcase', 'bookcase', 'globe', 'armchair', 'antlers'],
  conservatory: ['bench', 'planter', 'palm', 'palm', 'wickerChair', 'palm'],
  boiler: ['crate', 'coalHeap', 'pipes', 'barrel', 'shelves', 'cupboard'],
  bedroom: ['dressingTable', 'bed', 'wardrobe', 'washstand', 'chevalMirror', 'portrait'],
  nursery: ['drawers', 'childBed', 'dollsHouse', 'cot', 'rockingHorse', 'drawings'],
  boxRoom: ['trunk', 'sheeted', 'wardrobe', 'dressForm', 'crate', 'shelves'],
} as const satisfies Partial<Record<AreaId, readonly FurnitureKind[]>>;

const FITTING = {
  tries: 8,
  /** Kept free round a doorway, which leaves room for its door to lie open. */
  doorwayMargin: 2,
  /** Kept free round each piece, and down the middle of the room, so that nothing is ever walled in. */
  pieceMargin: 0.9,
  aisle: 0.6,
} as const;

/** Edges this near to each other are one. */
const TOUCHING = 0.01;

interface EndlessRoom extends HouseRoom {
  readonly area: keyof typeof KITS;
}

function overlap(a: Footprint, b: Footprint, margin: number): boolean {
  const apartX = Math.max(a.x - b.x - b.width, b.x - a.x - a.width);
  const apartZ = Math.max(a.z - b.z - b.depth, b.z - a.z - a.depth);
  return apartX < margin && apartZ < margin;
}

const dot = ({ x, z }: Place): Footprint => ({ x, z, width: 0, depth: 0 });

function spanOf(room: Footprint, side: Side): [from: number, length: number] {
  return SIDES[side].x === 0 ? [room.x, room.width] : [room.z, room.depth];
}

function furnish(room: EndlessRoom, index: number, doorways: readonly HouseDoorway[], random: RandomStream): Piece[] {
  const ways = doorways.map(dot).filter((way) => overlap(way, room, TOUCHING));
  const middle = middleOf(room);
  const pieces: Piece[] = [];
  const fits = (place: Footprint): boolean =>
    !overlap(place, dot(middle), FITTING.aisle) &&
    !ways.some((way) => overlap(place, way, FITTING.doorwayMargin)) &&
    !room.windows.some((window) => overlap(place, dot(window), HOUSE.window.width / 2)) &&
    !pieces.some((other) => overlap(place, footprintOf(other), FITTING.pieceMargin));
  for (const kind of KITS[room.area]) {
    for (let tried = 0; tried < FITTING.tries; tried++) {
      const side = random.pick(keysOf(SIDES));
      const [from, length] = spanOf(room, side);
      const margin = FURNITURE[kind].size[0] / 2 + HOUSE.wallThickness;
      const along = Math.round(random.between(from + margin, from + length - margin) * 10) / 10;
      const piece = pieceAgainst(kind, index, room, side, along);
      if (!fits(footprintOf(piece))) continue;
      pieces.push(piece);
      break;
    }
  }
  const centrepiece = random.pick(['rug', 'chandelier'] as const);
  return [...pieces, pieceAt(centrepiece, index, { ...middle, y: 0 }, 'south')];
}

/** Hangs a door on the end of its doorway that leaves it the most wall to lie against. */
function hingeFor(way: Doorway, { rooms, doorways }: Plan): Pick<HouseDoorway, 'hinge' | 'toCorner'> {
  const sides = rooms.filter((room) => overlap(dot(way), room, TOUCHING));
  const inSideWall = sides.some(({ x }) => Math.abs(x - way.x) < TOUCHING);
  const [through, along, length] = inSideWall ? (['x', 'z', 'depth'] as const) : (['z', 'x', 'width'] as const);
  const [low, high] = sides.sort((a, b) => a[through] - b[through]);
  const [best] = ([1, -1] as const)
    .map((hinge) => {
      const beyondHinge = (place: number): number => (place - way[along]) * hinge - way.width / 2;
      const corner = (room: Footprint): number => beyondHinge(room[along] + (hinge > 0 ? room[length] : 0));
      const neighbours = doorways
        .filter((other) => other[through] === way[through] && beyondHinge(other[along]) > 0)
        .map((other) => beyondHinge(other[along]) - other.width / 2);
      const toCorner = [corner(low), corner(high)] as const;
      return { hinge, toCorner, wall: Math.min(...toCorner, ...neighbours) };
    })
    .sort((a, b) => b.wall - a.wall);
  return { hinge: best.hinge, toCorner: best.toCorner };
}

/** One floor of Endless Nightmare. Its last room is the stairs, and its last doorway their gate. */
export function endlessFloor(seed: number, floor: number): Layout {
  const random = createRandom(seed, `floor ${floor}`);
  const maze = generateMaze(endlessDifficultyFor(floor).squareMetres, random);
  const breadth = Math.max(...maze.rooms.map(({ x, width }) => x + width));
  const foot = random.pick(maze.rooms.filter(({ z }) => z === 0));
  const gateX = middleOf(foot).x;

  const rooms = maze.rooms.map((room, index): EndlessRoom => {
    const windows = keysOf(SIDES)
      .map((wall) => ({ side: wall, ...onWall(room, wall, spanOf(room, wall)[0] + spanOf(room, wall)[1] / 2, 0) }))
      .filter(({ x, z }) => Math.min(x, z, breadth - x, breadth - z) < TOUCHING && !(room === foot && z === 0));
    return { ...room, id: `room${index}`, storey: 0, area: random.pick(keysOf(KITS)), windows };
  });
  const doorways = maze.doorways.map((way): HouseDoorway => {
    const { x, z, width } = way;
    const opening = { x, z, width, storey: 0, hinge: 1 } as const;
    return random.random() < ENDLESS.doorShare
      ? { ...opening, ...hingeFor(way, maze), style: 'panel', door: 'shut' }
      : { ...opening, style: 'arch' };
  });
  doorways.push({
    x: gateX,
    z: 0,
    width: ENDLESS.gateWidth,
    storey: 0,
    style: 'gate',
    hinge: -1,
    door: 'locked',
    needs: 'stairKey',
  });
  const furniture = rooms.flatMap((room, index) => furnish(room, index, doorways, random));

  const start = middleOf(random.pick(rooms.filter(({ z, depth }) => z + depth > breadth - TOUCHING)));
  const { length } = HOUSE.stairs;
  const flight = { x: gateX - ENDLESS.stairsWidth / 2, z: -length, width: ENDLESS.stairsWidth, depth: length };
  rooms.push({ ...flight, id: 'stairs', storey: 0, stairs: '-z', area: 'hall', windows: [] });
  return assemble({ rooms, doorways, furniture, start: { ...start, y: 0 } });
}
