import type { TriangleMesh } from '../nav/baked-mesh';
import { createNavGraph } from '../nav/nav-graph';
import { type Footprint, PLAN_DEFAULTS, type Plan } from '../nav/plan';

/** Metres. A plan gives its furniture no height. */
const FURNITURE_HEIGHT = 1;
/** Round a footprint so that a face over it looks up. */
const CORNERS = [
  [0, 0],
  [0, 1],
  [1, 1],
  [1, 0],
] as const;

/** The floors, stairs, walls and furniture of a plan of rectangles, as triangles. */
export function solidOfPlan(plan: Plan): TriangleMesh {
  const { storeyHeight = PLAN_DEFAULTS.storeyHeight, rooms, furniture = [] } = plan;
  const positions: number[] = [];
  const indices: number[] = [];
  const addFace = (corners: readonly number[][]): void => {
    const first = positions.length / 3;
    indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
    positions.push(...corners.flat());
  };
  const cornersOf = (
    { x, z, width, depth, storey = 0 }: Footprint,
    rise: (across: number, along: number) => number,
  ): number[][] =>
    CORNERS.map(([across, along]) => [
      x + across * width,
      storey * storeyHeight + rise(across, along),
      z + along * depth,
    ]);
  const addBlock = (footprint: Footprint, height: number): void => {
    const [base, top] = [0, height].map((rise) => cornersOf(footprint, () => rise));
    if (footprint.width * footprint.depth > 0) addFace(top);
    for (let side = 0; side < 4; side++) {
      const next = (side + 1) % 4;
      if (String(base[side]) !== String(base[next])) addFace([base[side], base[next], top[next], top[side]]);
    }
  };

  for (const room of rooms) {
    const rise = (across: number, along: number): number =>
      room.stairs ? { '+x': across, '-x': 1 - across, '+z': along, '-z': 1 - along }[room.stairs] * storeyHeight : 0;
    addFace(cornersOf(room, rise));
  }
  for (const wall of createNavGraph(plan).walls()) addBlock(wall, storeyHeight);
  for (const piece of furniture) addBlock(piece, FURNITURE_HEIGHT);
  return { positions: Float32Array.from(positions), indices: Uint32Array.from(indices) };
}
