import { type NavGraph, type Point, roomDoorways } from 'nightloop';
import { Data3DTexture, LinearFilter, Vector3 } from 'three';
import { FURNITURE } from '../../../../components/house/layout/furniture';
import { floorHeight, footprintOf, type HouseRoom, type Layout } from '../../../../components/house/layout/layout';
import { covers, middleOf, SIDES } from '../../../../components/house/layout/sides';
import { HOUSE } from '../../../../components/house/rules/look';

interface Source extends Point {
  readonly strength: number;
}

/** The soft light of a level, in cells: where it mostly comes from, and the square root of how much there is. */
interface LightField {
  readonly moon: Data3DTexture;
  readonly lamp: Data3DTexture;
  readonly origin: Vector3;
  readonly size: Vector3;
}

const CELLS_A_STOREY = 7;
const CELL = new Vector3(HOUSE.module, HOUSE.storeyHeight / CELLS_A_STOREY, HOUSE.module);
const STRENGTH = { window: 0.7, doorway: 0.2, skylight: 0.6, chandelier: 0.85, sconce: 0.6 } as const;
/** A source is as soft as a ball with this squared radius. */
const SOFTNESS = 1.3;
const UNDER_FURNITURE = 0.25;

function moonSources(plan: NavGraph, room: HouseRoom, index: number): Source[] {
  const floor = floorHeight(room);
  const { x, z } = middleOf(room);
  const windows = room.windows.map((window) => ({
    x: window.x - SIDES[window.side].x * 0.7,
    y: floor + 1.6,
    z: window.z - SIDES[window.side].z * 0.7,
    strength: STRENGTH.window / Math.max(1, room.windows.length / 3),
  }));
  // Every way out is a little lighter than the room, so that darkness never hides it.
  const ways = roomDoorways(plan, index).map((way) => ({
    x: way.x + Math.sign(x - way.x) * 0.6,
    y: way.y + 1.8,
    z: way.z + Math.sign(z - way.z) * 0.6,
    strength: STRENGTH.doorway,
  }));
  const glazedRoof = room.stairs || room.area === 'conservatory';
  const missingSlate =
    room.area === 'secret' ? [{ x: x - 0.8, y: floor + 1.8, z: z - 1.3, strength: STRENGTH.skylight }] : [];
  return [
    ...windows,
    ...ways,
    ...missingSlate,
    ...(glazedRoof ? [{ x, y: floor + 3.3, z, strength: STRENGTH.skylight }] : []),
  ];
}

function store(cells: Uint8Array, cell: number, at: Vector3, sources: readonly Source[], shade: number): void {
  let [x, y, z, sum] = [0, 0, 0, 1e-6];
  for (const source of sources) {
    const [dx, dy, dz] = [source.x - at.x, source.y - at.y, source.z - at.z];
    const squared = dx * dx + dy * dy + dz * dz;
    const light = source.strength / (SOFTNESS + squared);
    const pull = light / Math.sqrt(squared + 0.2);
    x += dx * pull;
    y += dy * pull;
    z += dz * pull;
    sum += light;
  }
  cells[cell] = 127.5 + (127 * x) / sum;
  cells[cell + 1] = 127.5 + (127 * y) / sum;
  cells[cell + 2] = 127.5 + (127 * z) / sum;
  cells[cell + 3] = 255 * Math.sqrt(Math.min(1, sum * shade));
}

/** Lights each room from its own windows and lamps alone, so that nothing shines through a wall. */
export function bakeLightField({ rooms, furniture }: Layout, plan: NavGraph): LightField {
  const lowOf = (room: HouseRoom): Vector3 => new Vector3(room.x, floorHeight(room), room.z);
  const highOf = (room: HouseRoom): Vector3 =>
    new Vector3(room.width, HOUSE.storeyHeight * (room.stairs ? 2 : 1), room.depth).add(lowOf(room));
  const origin = rooms.map(lowOf).reduce((least, each) => least.min(each));
  const cellOf = (point: Vector3): Vector3 => point.sub(origin).divide(CELL).round();
  const count = cellOf(rooms.map(highOf).reduce((most, each) => most.max(each)));
  const [moon, lamp] = [0, 1].map(() => new Uint8Array(count.x * count.y * count.z * 4));
  const at = new Vector3();
  rooms.forEach((room, index) => {
    const pieces = furniture.filter((piece) => piece.room === index);
    const solids = pieces.filter(({ kind }) => FURNITURE[kind].body !== 'decor').map(footprintOf);
    const lamps = pieces.flatMap(({ kind, x, y, z, facing }) =>
      kind === 'chandelier' || kind === 'sconce'
        ? { x: x + SIDES[facing].x * 0.3, y, z: z + SIDES[facing].z * 0.3, strength: STRENGTH[kind] }
        : [],
    );
    const windows = moonSources(plan, room, index);
    const [low, high] = [cellOf(lowOf(room)), cellOf(highOf(room))];
    for (let z = low.z; z < high.z; z++) {
      for (let y = low.y; y < high.y; y++) {
        for (let x = low.x; x < high.x; x++) {
          at.set(x + 0.5, y + 0.5, z + 0.5)
            .multiply(CELL)
            .add(origin);
          const covered = y === low.y && solids.some((solid) => covers(solid, at));
          const cell = ((z * count.y + y) * count.x + x) * 4;
          store(moon, cell, at, windows, covered ? UNDER_FURNITURE : 1);
          store(lamp, cell, at, lamps, covered ? UNDER_FURNITURE : 1);
        }
      }
    }
  });
  const textureOf = (cells: Uint8Array): Data3DTexture =>
    Object.assign(new Data3DTexture(cells, count.x, count.y, count.z), {
      minFilter: LinearFilter,
      magFilter: LinearFilter,
      needsUpdate: true,
    });
  return { moon: textureOf(moon), lamp: textureOf(lamp), origin, size: count.clone().multiply(CELL) };
}
