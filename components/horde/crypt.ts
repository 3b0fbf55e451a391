import { clamp, type Doorway, type Footprint, type Plan, type RandomStream, type Room } from 'nightloop';
import { generateMaze } from '../common/maze';
import { RULES } from './rules';

/** A room with tombs has one at each end, by a chance of `endShare`, with an `aisle` between it and the wall. */
const TOMB = { length: 1.9, breadth: 0.9, aisle: 1.3, endShare: 0.75, leastRoom: { long: 6.4, short: 4.8 } } as const;

function tombsIn({ x, z, width, depth }: Room, random: RandomStream): Footprint[] {
  const [long, short] = [Math.max(width, depth), Math.min(width, depth)];
  if (long < TOMB.leastRoom.long || short < TOMB.leastRoom.short || random.random() > RULES.maze.tombShare) return [];
  const across = (short - TOMB.length) / 2;
  return [TOMB.aisle, long - TOMB.aisle - TOMB.breadth]
    .filter(() => random.random() < TOMB.endShare)
    .map((along) =>
      width > depth
        ? { x: x + along, z: z + across, width: TOMB.breadth, depth: TOMB.length }
        : { x: x + across, z: z + along, width: TOMB.length, depth: TOMB.breadth },
    );
}

function hangDoor({ x, z }: Doorway, random: RandomStream): Doorway {
  const { doorwayWidth: width, doorShare, shutShare } = RULES.maze;
  if (random.random() > doorShare) return { x, z, width };
  return { x, z, width, door: random.random() < shutShare ? 'shut' : 'open' };
}

/** The game's maze: roomier than the benchmark's, with more doors, and tombs to run round. */
export function generateCrypt(monsters: number, random: RandomStream): Plan {
  const { squareMetresPerMonster, leastSquareMetres, mostSquareMetres } = RULES.maze;
  const area = clamp(monsters * squareMetresPerMonster, leastSquareMetres, mostSquareMetres);
  const { rooms, doorways } = generateMaze(area, random);
  return {
    rooms,
    doorways: doorways.map((doorway) => hangDoor(doorway, random)),
    furniture: rooms.flatMap((room) => tombsIn(room, random)),
  };
}
