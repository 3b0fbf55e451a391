import { createNavGraph, parseGridMap } from 'nightloop';
import { createNoise2D } from 'simplex-noise';
import { enters, lengthOf } from './geometry';

export const mapText = (rows: string[]) =>
  `type octile\nheight ${rows.length}\nwidth ${rows[0].length}\nmap\n${rows.join('\n')}\n`;

/** Routes each problem [column, row, column, row, optimum] on a map, and says how they came out. */
export function solve(text: string, problems: number[][]) {
  const graph = createNavGraph(parseGridMap(text));
  const rows = text.trim().split(/\r?\n/).slice(4);
  const grazes = (a, b) => {
    for (let share = 0, step = 0.5 / (lengthOf([a, b]) + 1e-9); share < 1 + step; share += step) {
      const [column, row] = [a.x + (b.x - a.x) * Math.min(1, share), a.z + (b.z - a.z) * Math.min(1, share)].map(
        Math.floor,
      );
      for (let z = row - 1; z <= row + 1; z++) {
        for (let x = column - 1; x <= column + 1; x++) {
          if (!'.GS'.includes(rows[z]?.[x] ?? '@') && enters(a, b, [x - 0.3, z - 0.3, x + 1.3, z + 1.3])) return true;
        }
      }
    }
    return false;
  };
  const result = { unreachable: 0, grazing: 0, mean: 0, p99: 0 };
  const ratios = problems.flatMap(([fromX, fromZ, toX, toZ, optimum]) => {
    const { points, status } = graph.route(
      { x: fromX + 0.5, y: 0, z: fromZ + 0.5 },
      { x: toX + 0.5, y: 0, z: toZ + 0.5 },
    );
    if (status !== 'ok') result.unreachable++;
    if (points.slice(1).some((point, index) => grazes(points[index], point))) result.grazing++;
    return optimum > 0 ? [lengthOf(points) / optimum] : [];
  });
  ratios.sort((a, b) => a - b);
  return {
    ...result,
    mean: ratios.reduce((sum, ratio) => sum + ratio) / ratios.length,
    p99: ratios[Math.ceil(ratios.length * 0.99) - 1],
  };
}

const gridOf = (side, isSolid) =>
  Array.from({ length: side }, (_, z) => Array.from({ length: side }, (_, x) => (isSolid(x, z) ? '@' : '.')).join(''));

const noisy = (scale, solid) => (random, side) => {
  const noise = createNoise2D(random.random);
  return gridOf(side, (x, z) => noise(x * scale, z * scale) > solid);
};

/** Kinds of map that none of the published ones is. Each takes a random stream and a side, and gives rows. */
export const TERRAINS = {
  'a cave': noisy(0.07, 0.25),
  'tight tunnels': noisy(0.16, 0.15),
  rubble: noisy(3, 0.55),
  /** Rooms of 7 m behind walls of 1 m, most of which have a gap of 1 m. */
  'a barracks'({ random, randomIndex }, side) {
    const gaps = Array.from({ length: side * side }, () => (random() < 0.8 ? 1 + randomIndex(7) : -1));
    const gapIn = (x, z, wall) => gaps[((z >> 3) * side + (x >> 3)) * 2 + wall];
    return gridOf(
      side,
      (x, z) => (x % 8 === 0 && z % 8 !== gapIn(x, z, 0)) || (z % 8 === 0 && x % 8 !== gapIn(x, z, 1)),
    );
  },
};
