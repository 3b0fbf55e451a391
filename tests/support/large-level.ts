import { writeFileSync } from 'node:fs';
import { generateMaze } from '../../components/common/maze';
import { fileOnDisk } from '../../src/levels/disk';
import { bakeMesh } from '../../src/levels/mesh/bake';
import { joinMeshes } from '../../src/levels/mesh/mesh-level';
import { readObj } from '../../src/levels/mesh/obj';
import { packLevel } from '../../src/levels/packed-level';
import { solidOfPlan } from '../../src/levels/plan-solid';
import { createRandom } from '../../src/math/random';
import type { BakedMesh, TriangleMesh } from '../../src/nav/baked-mesh';
import { floor, HAS_REAL_LEVELS, REAL_LEVELS } from './meshes';

/** Two causeways leave each dungeon's round room on its main floor: one east and one north, into the next copies. */
const DUNGEON = { squareMetres: 1750, pitchX: 76, pitchZ: 100, room: { x: 42, y: 10, z: -1 }, corridorX: 13 };
const CAUSEWAY = { width: 2.4, headroom: 2.2, kerb: 0.3 };
const TURN = Math.PI / 6;

const moved = ({ positions, indices }: TriangleMesh, move: (x: number, z: number) => number[]): TriangleMesh => ({
  positions: positions.map((value, at) =>
    at % 3 === 1 ? value : move(positions[at - (at % 3)], positions[at - (at % 3) + 2])[(at % 3) / 2],
  ),
  indices,
});

/** Without the triangles that stand in the way over any of these rectangles, each given as x, z, width and depth. */
function breached({ positions, indices }: TriangleMesh, ways: number[][]): TriangleMesh {
  const blocks = (first: number, [x, z, width, depth]: number[]) =>
    [
      [x, width],
      [DUNGEON.room.y + CAUSEWAY.kerb, CAUSEWAY.headroom],
      [z, depth],
    ].every(([from, length], axis) => {
      const values = [0, 1, 2].map((corner) => positions[indices[first + corner] * 3 + axis]);
      return Math.max(...values) > from && Math.min(...values) < from + length;
    });
  return { positions, indices: indices.filter((_, at) => !ways.some((way) => blocks(at - (at % 3), way))) };
}

async function tiledDungeon(squareMetres: number) {
  const { pitchX, pitchZ, room, corridorX } = DUNGEON;
  const east = [room.x, room.z - CAUSEWAY.width / 2, pitchX + corridorX - room.x, CAUSEWAY.width];
  const north = [room.x - CAUSEWAY.width / 2, room.z - pitchZ, CAUSEWAY.width, pitchZ];
  const { bytes } = await fileOnDisk(`${REAL_LEVELS}/mesh/dungeon.obj`);
  const whole = joinMeshes(readObj(new TextDecoder().decode(bytes)).flatMap(({ meshes }) => meshes));
  const dungeon = breached(whole, [east, north, east.with(0, east[0] - pitchX), north.with(1, north[1] + pitchZ)]);
  const copies = Math.max(1, Math.round(squareMetres / DUNGEON.squareMetres));
  const columns = Math.ceil(Math.sqrt(copies));
  const parts = Array.from({ length: copies }, (_, copy) => {
    const [column, row] = [copy % columns, Math.floor(copy / columns)];
    const ways = [...(column < columns - 1 && copy < copies - 1 ? [east] : []), ...(row > 0 ? [north] : [])];
    const part = joinMeshes([dungeon, ...ways.map(([x, z, width, depth]) => floor(x, z, width, depth, room.y))]);
    return moved(part, (x, z) => [x + column * pitchX, z + row * pitchZ]);
  });
  return { solid: joinMeshes(parts), start: room };
}

function turnedMaze(squareMetres: number) {
  const plan = generateMaze(squareMetres, createRandom(1, 'plan'));
  const turn = (x: number, z: number) => [
    x * Math.cos(TURN) - z * Math.sin(TURN),
    x * Math.sin(TURN) + z * Math.cos(TURN),
  ];
  const [{ x, z, width, depth }] = plan.rooms;
  const [startX, startZ] = turn(x + width / 2, z + depth / 2);
  return { solid: moved(solidOfPlan(plan), turn), start: { x: startX, y: 0, z: startZ } };
}

/**
 * One connected mesh level with about this much floor: copies of a real dungeon, or without it a maze turned by 30°.
 * With `file`, it is also written there, baked, for `--map`.
 */
export async function largeLevel(
  squareMetres: number,
  { file = '', kind = HAS_REAL_LEVELS ? 'dungeon' : 'maze' } = {},
): Promise<BakedMesh> {
  const baked = await bakeMesh(kind === 'dungeon' ? await tiledDungeon(squareMetres) : turnedMaze(squareMetres));
  if (file) writeFileSync(file, packLevel({ floor: baked, objects: [] }));
  return baked;
}
