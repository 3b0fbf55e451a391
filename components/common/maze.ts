import type { Doorway, Plan, RandomStream, Room } from 'nightloop';

/** Lengths are whole decimetres while the maze is cut, so that edges meet exactly. */
const MAZE = {
  leastSide: 40,
  mostSide: 90,
  doorwayWidth: 12,
  /** Wall left between a doorway and a corner. */
  jamb: 4,
  /** The share of the walls that a spanning tree leaves whole which get a doorway anyway, to make loops. */
  loopShare: 0.3,
  doorShare: 0.1,
} as const;

interface Wall {
  readonly rooms: readonly [number, number];
  readonly axis: 'x' | 'z';
  readonly plane: number;
  readonly from: number;
  readonly to: number;
}

/** Splits depth first, so that rooms near each other in the list are near on the ground. */
function cutRooms(area: Room, random: RandomStream, rooms: Room[]): void {
  const { x, z, width, depth } = area;
  const longest = Math.max(width, depth);
  if (longest <= MAZE.mostSide) {
    rooms.push(area);
    return;
  }
  const least = Math.max(MAZE.leastSide, Math.floor(longest / 4));
  const cut = least + random.randomIndex(longest - 2 * least + 1);
  const acrossX = width === longest;
  cutRooms(acrossX ? { ...area, width: cut } : { ...area, depth: cut }, random, rooms);
  cutRooms(
    acrossX ? { ...area, x: x + cut, width: width - cut } : { ...area, z: z + cut, depth: depth - cut },
    random,
    rooms,
  );
}

/** Every stretch of wall between two rooms that is long enough for a doorway, by a sweep along each line. */
function sharedWalls(rooms: readonly Room[], axis: 'x' | 'z'): Wall[] {
  const [size, along, length] = axis === 'x' ? (['width', 'z', 'depth'] as const) : (['depth', 'x', 'width'] as const);
  const edges = (offset: 0 | 1): { room: number; plane: number; from: number; to: number }[] =>
    rooms
      .map((each, room) => ({
        room,
        plane: each[axis] + offset * each[size],
        from: each[along],
        to: each[along] + each[length],
      }))
      .sort((a, b) => a.plane - b.plane || a.from - b.from);
  const [ends, starts] = [edges(1), edges(0)];
  const walls: Wall[] = [];
  for (let low = 0, high = 0; low < ends.length && high < starts.length; ) {
    const [a, b] = [ends[low], starts[high]];
    const [from, to] = [Math.max(a.from, b.from), Math.min(a.to, b.to)];
    if (a.plane === b.plane && to - from >= MAZE.doorwayWidth + 2 * MAZE.jamb) {
      walls.push({ rooms: [a.room, b.room], axis, plane: a.plane, from, to });
    }
    if ((a.plane - b.plane || a.to - b.to) < 0) low++;
    else high++;
  }
  return walls;
}

function doorwayIn({ axis, plane, from, to }: Wall, random: RandomStream): Doorway {
  const margin = MAZE.jamb + MAZE.doorwayWidth / 2;
  const centre = from + margin + random.randomIndex(to - from - 2 * margin + 1);
  const [x, z] = axis === 'x' ? [plane, centre] : [centre, plane];
  const doorway = { x: x / 10, z: z / 10, width: MAZE.doorwayWidth / 10 };
  return random.random() < MAZE.doorShare ? { ...doorway, door: 'shut' } : doorway;
}

/** A square of rooms 4 to 9 m a side, on no regular grid, all joined, with loops and dead ends. */
export function generateMaze(squareMetres: number, random: RandomStream): Plan {
  const side = Math.max(MAZE.mostSide + MAZE.leastSide, Math.round(Math.sqrt(squareMetres) * 10));
  const rooms: Room[] = [];
  cutRooms({ x: 0, z: 0, width: side, depth: side }, random, rooms);

  const group = rooms.map((_, room) => room);
  const rootOf = (room: number): number => {
    let root = room;
    for (; group[root] !== root; root = group[root]) group[root] = group[group[root]];
    return root;
  };
  const opened: Wall[] = [];
  for (const wall of random.shuffle([...sharedWalls(rooms, 'x'), ...sharedWalls(rooms, 'z')])) {
    const [one, other] = wall.rooms.map(rootOf);
    if (one !== other || random.random() < MAZE.loopShare) opened.push(wall);
    group[one] = other;
  }
  return {
    rooms: rooms.map(({ x, z, width, depth }) => ({ x: x / 10, z: z / 10, width: width / 10, depth: depth / 10 })),
    doorways: opened
      .sort((a, b) => a.rooms[0] - b.rooms[0] || a.rooms[1] - b.rooms[1])
      .map((wall) => doorwayIn(wall, random)),
  };
}
