import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createNavGraph, createRandom, parseGridMap } from 'nightloop';
import { expect, test } from 'vitest';
import { mapText, solve, TERRAINS } from '../support/grid-maps';
import { at } from '../support/scenes';

const ROWS = ['..@..', '.G@S.', '.....', 'TOW@.'];
const MAP = mapText(ROWS);

test.each([
  ['CRLF', MAP.replaceAll('\n', '\r\n')],
  ['CR', MAP.replaceAll('\n', '\r')],
  ['a byte-order mark', `\ufeff${MAP}`],
  ['trailing blanks', `${MAP.replaceAll('\n', ' \t\n')}\n\n`],
  ['no last newline', MAP.trimEnd()],
  ['another order and case', `WIDTH\t5\nType Octile\n\nHeight  4\nMAP\n${ROWS.join('\n')}`],
])('a map saved with %s gives the same plan', (_, text) => {
  expect(parseGridMap(text)).toEqual(parseGridMap(MAP));
});

test.each([
  [MAP.replace('.G@S.', '.G@S'), /Line 6: the row has 4 cells, but the width is 5/],
  [MAP.replace('height 4', 'height 5'), /Line 8: the map ends after 4 rows/],
  [MAP.replace('height 4', 'height 3'), /Line 8: there are more rows/],
  [MAP.replace('G', '#'), /Line 6: column 2 holds "#"/],
  [mapText(['@@', 'TT']), /Line 4: .*no floor/],
  [MAP.replace('width 5', 'width 99999'), /Line 3: .*past the limit of 2048/],
  [MAP.replace('width 5', 'width five'), /Line 3: the width must be a whole number/],
  [MAP.replace('width 5\n', ''), /Line 3: the header gives no width/],
  ['', /Line 1: the file is empty/],
])('a broken map is refused with its line and cause (%#)', (text, cause) => {
  expect(() => parseGridMap(text)).toThrow(cause);
});

test('cells that touch only at a corner are not joined, and a cell can be any size', () => {
  expect(createNavGraph(parseGridMap(mapText(['.@', '@.']))).route(at(0.5, 0.5), at(1.5, 1.5)).status).toBe(
    'unreachable',
  );
  expect(parseGridMap(mapText(['..']), { cellSize: 2 }).rooms).toEqual([{ x: 0, z: 0, width: 4, depth: 2 }]);
});

test('a gap in a wall is one passage, in which nobody is sent to stand, and from which both sides are reached', () => {
  const plan = createNavGraph(parseGridMap(mapText(['...@...', '.......', '...@...'])));
  const gap = at(3.5, 1.5);
  expect([plan.mesh.layout.sizes.cells, plan.spotIn(plan.roomAt(gap), () => 0.5)]).toEqual([3, undefined]);
  for (const side of [at(0.5, 1.5), at(6.5, 1.5)]) expect(plan.route(gap, side).points).toEqual([gap, side]);
});

/** The optimum as the public benchmarks define it: eight ways, and no cutting of corners. */
function octileDistances(rows, column, row) {
  const open = (x, z) => rows[z]?.[x] === '.';
  const best = new Map([[`${column},${row}`, 0]]);
  for (const queue = [[column, row]]; queue.length > 0; ) {
    const [x, z] = queue.shift();
    for (const [dx, dz] of [-1, 0, 1].flatMap((a) => [-1, 0, 1].map((b) => [a, b]))) {
      const length = best.get(`${x},${z}`) + Math.hypot(dx, dz);
      if (
        !open(x + dx, z + dz) ||
        !open(x + dx, z) ||
        !open(x, z + dz) ||
        length >= (best.get(`${x + dx},${z + dz}`) ?? Infinity) - 1e-9
      )
        continue;
      best.set(`${x + dx},${z + dz}`, length);
      queue.push([x + dx, z + dz]);
    }
  }
  return best;
}

function expectGoodRoutes(result) {
  expect(result).toMatchObject({ unreachable: 0, grazing: 0 });
  expect(result.mean).toBeLessThanOrEqual(0.99);
  expect(result.p99).toBeLessThanOrEqual(1.1);
}

test.each(Object.keys(TERRAINS))('routes through %s are clear and short', (terrain) => {
  const random = createRandom(3);
  const { randomIndex, pick } = random;
  const rows = TERRAINS[terrain](random, 90);
  const starts = Array.from({ length: 14 }, () => [randomIndex(90), randomIndex(90)]).filter(
    ([x, z]) => rows[z][x] === '.',
  );
  const problems = starts.flatMap(([x, z]) => {
    const reached = [...octileDistances(rows, x, z)];
    return Array.from({ length: 40 }, () => pick(reached)).map(([cell, optimum]) => [
      x,
      z,
      ...cell.split(',').map(Number),
      optimum,
    ]);
  });
  expectGoodRoutes(solve(mapText(rows), problems));
});

const FOLDER = process.env.GRID_MAPS ?? '../shared/maps';
const published = existsSync(FOLDER) ? readdirSync(FOLDER).filter((name) => name.endsWith('.map')) : [];
if (published.length === 0)
  test.skip('published Moving AI benchmarks: set GRID_MAPS to a folder of .map and .map.scen files', () => undefined);

test.each(published)('every published problem on %s is routed clear and short', (name) => {
  const lines = readFileSync(`${FOLDER}/${name}.scen`, 'utf8').trim().split('\n').slice(1);
  const result = solve(
    readFileSync(`${FOLDER}/${name}`, 'utf8'),
    lines.map((line) => line.split('\t').slice(4).map(Number)),
  );
  console.log(`${name}: ${lines.length} problems, mean ${result.mean.toFixed(3)}, p99 ${result.p99.toFixed(3)}`);
  expectGoodRoutes(result);
});
