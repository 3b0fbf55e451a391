// Slow, plain geometry, written from a plan alone, for the fast code to be held against.
import { createRandom, type Plan } from 'nightloop';
import { generateMaze } from '../../components/common/maze';

/** Every wall's centre line as [x0, z0, x1, z1], less the doorways that `open` lets through. One storey only. */
export function wallsOf(plan: Plan, open = (doorway) => doorway.door === undefined) {
  const edges = plan.rooms.flatMap(({ x, z, width, depth }) => [
    [x, z, x + width, z],
    [x, z + depth, x + width, z + depth],
    [x, z, x, z + depth],
    [x + width, z, x + width, z + depth],
  ]);
  return plan.doorways.filter(open).reduce(
    (walls, { x, z, width }) =>
      walls.flatMap((wall) => {
        const [x0, z0, x1, z1] = wall;
        if (z0 === z1 && Math.abs(z - z0) < 1e-6 && x > x0 && x < x1)
          return [
            [x0, z0, x - width / 2, z0],
            [x + width / 2, z0, x1, z0],
          ];
        if (x0 === x1 && Math.abs(x - x0) < 1e-6 && z > z0 && z < z1)
          return [
            [x0, z0, x0, z - width / 2],
            [x0, z + width / 2, x0, z1],
          ];
        return [wall];
      }),
    edges,
  );
}

export function crosses(a, b, [x0, z0, x1, z1]) {
  const side = (px, pz, qx, qz, rx, rz) => (qx - px) * (rz - pz) - (qz - pz) * (rx - px);
  return (
    side(a.x, a.z, b.x, b.z, x0, z0) * side(a.x, a.z, b.x, b.z, x1, z1) < 0 &&
    side(x0, z0, x1, z1, a.x, a.z) * side(x0, z0, x1, z1, b.x, b.z) < 0
  );
}

/** Whether a segment enters the inside of a box [minX, minZ, maxX, maxZ]. */
export function enters(a, b, [minX, minZ, maxX, maxZ]) {
  let [from, to] = [0, 1];
  for (const [start, run, low, high] of [
    [a.x, b.x - a.x, minX + 5e-4, maxX - 5e-4],
    [a.z, b.z - a.z, minZ + 5e-4, maxZ - 5e-4],
  ]) {
    if (run === 0 && (start <= low || start >= high)) return false;
    if (run === 0) continue;
    const [one, other] = [(low - start) / run, (high - start) / run];
    [from, to] = [Math.max(from, Math.min(one, other)), Math.min(to, Math.max(one, other))];
  }
  return from < to;
}

/** Where a walker's centre may not be: walls and furniture, grown by its radius. */
export function keepOuts(plan: Plan) {
  const walls = wallsOf(plan, () => true).map(([x0, z0, x1, z1]) =>
    z0 === z1 ? [x0 - 0.3, z0 - 0.4, x1 + 0.3, z1 + 0.4] : [x0 - 0.4, z0 - 0.3, x1 + 0.4, z1 + 0.3],
  );
  return [
    ...walls,
    ...(plan.furniture ?? []).map(({ x, z, width, depth }) => [x - 0.3, z - 0.3, x + width + 0.3, z + depth + 0.3]),
  ];
}

export const lengthOf = (points) =>
  points
    .slice(1)
    .reduce((sum, point, index) => sum + Math.hypot(point.x - points[index].x, point.z - points[index].z), 0);

/** Dijkstra over every corner that can see another. Returns a function from two points to the shortest length. */
export function shortestWalks(plan: Plan) {
  const boxes = keepOuts(plan);
  const clear = (a, b) => !boxes.some((box) => enters(a, b, box));
  const corners = boxes
    .flatMap(([x0, z0, x1, z1]) => [
      { x: x0, z: z0 },
      { x: x1, z: z0 },
      { x: x0, z: z1 },
      { x: x1, z: z1 },
    ])
    .filter((corner) => clear(corner, corner));
  const cost = (a, b) => (clear(a, b) ? lengthOf([a, b]) : Infinity);
  const between = corners.map((a) => corners.map((b) => cost(a, b)));
  return (from, to) => {
    const best = corners.map((corner) => cost(from, corner));
    const left = new Set(corners.keys());
    while (left.size > 0) {
      const next = [...left].reduce((least, index) => (best[index] < best[least] ? index : least));
      left.delete(next);
      for (const index of left) best[index] = Math.min(best[index], best[next] + between[next][index]);
    }
    return Math.min(cost(from, to), ...corners.map((corner, index) => best[index] + cost(corner, to)));
  };
}

export function furnishedMaze(seed: number, squareMetres = 500): Plan {
  const random = createRandom(seed);
  const plan = generateMaze(squareMetres, random);
  const furniture = plan.rooms.flatMap(({ x, z, width, depth }) =>
    Array.from({ length: random.randomIndex(3) }, () => ({
      x: x + random.between(0.1, width - 1.6),
      z: z + random.between(0.1, depth - 1.1),
      width: random.between(0.4, 1.5),
      depth: random.between(0.4, 1),
    })),
  );
  return { ...plan, furniture };
}
