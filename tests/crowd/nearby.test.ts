import { createRandom, defineComponent, defineSystem, Nearby, NO_ENTITY, Position } from 'nightloop';
import { expect, test } from 'vitest';
import { at, pointOf, start } from '../support/scenes';

const Odd = defineComponent('Odd');
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
const foundBy = (nearby, count) => Array.from({ length: count }, (_, index) => nearby.found[index]);

test.each([
  [5, 10],
  [3000, 40],
  [3000, 4000],
  [500, 0.01],
])('the index agrees with a plain scan, for %i within %f m', async (count, spread) => {
  const { between, pick } = createRandom(count);
  const anywhere = () => at(between(-spread, spread), between(-spread, spread), between(0, 4));
  const setup = (world) =>
    Array.from({ length: count }, (_, index) => world.spawn(Position.with(anywhere()), ...(index % 2 ? [Odd] : [])));
  const { world } = await start([], { capacity: 4000, uses: [Nearby, Odd], setup });
  const nearby = world.read(Nearby);
  for (let round = 0; round < 60; round++) {
    const entities = round % 2 ? world.query(Position) : world.query(Odd);
    const [from, to, radius] = [anywhere(), anywhere(), pick([0.02, 0.1, 0.5, 3]) * Math.max(spread, 4)];
    // Rounding may put one who is at the very edge on either side of it, and two at one distance in either order.
    const expectRanked = (found, distanceOf, rankOf) => {
      const listed = new Set(found);
      expect(listed.size).toBe(found.length);
      expect(
        [...entities].filter(
          (each) => Math.abs(distanceOf(each) / radius - 1) > 1e-4 && listed.has(each) !== distanceOf(each) < radius,
        ),
      ).toEqual([]);
      expect(found.filter((each, index) => rankOf(each) < rankOf(found[index - 1] ?? each) - 1e-3)).toEqual([]);
    };
    const fromStart = (entity) => apart(pointOf(world, entity), from);
    const within = foundBy(nearby, nearby.within(entities, from, radius));
    expectRanked(within, fromStart, fromStart);
    expect(nearby.nearest(entities, from, radius)).toBe(within[0] ?? NO_ENTITY);
    expect(nearby.nearest(entities, from, radius, within[0])).toBe(within[1] ?? NO_ENTITY);
    expect(fromStart(nearby.nearest(entities, from))).toBeCloseTo(Math.min(...Array.from(entities, fromStart)), 2);

    const shareOf = (entity) => {
      const point = pointOf(world, entity);
      return Math.min(
        1,
        Math.max(
          0,
          ['x', 'y', 'z'].reduce((sum, axis) => sum + (point[axis] - from[axis]) * (to[axis] - from[axis]), 0) /
            apart(from, to) ** 2,
        ),
      );
    };
    const onLine = (share) =>
      at(from.x + (to.x - from.x) * share, from.z + (to.z - from.z) * share, from.y + (to.y - from.y) * share);
    expectRanked(
      foundBy(nearby, nearby.along(entities, from, to, radius)),
      (entity) => apart(pointOf(world, entity), onLine(shareOf(entity))),
      shareOf,
    );
  }
});

test('it follows what earlier systems moved, leaves the despawned out, and refuses a point that is no number', async () => {
  const answers = [];
  const ask = (name) =>
    defineSystem({
      name,
      reads: { nearby: Nearby },
      queries: { things: [Position] },
      run({ nearby, things, despawn }) {
        answers.push(foundBy(nearby, nearby.within(things, at(0, 0), 5)));
        if (name === 'After') despawn(2);
        answers.push(nearby.nearest(things, at(0, 0)));
      },
    });
  const Move = defineSystem({
    name: 'Move',
    writes: { position: Position },
    run: ({ position }) => void position.x.set([3, 1], 1),
  });
  const run = await start([ask('Before'), Move, ask('After')], {
    setup: (world) => [1, 9].map((x) => world.spawn(Position.with({ x }))),
  });
  run.step();
  expect(answers).toEqual([[1], 1, [2, 1], 1]);
  expect(() => run.world.read(Nearby).nearest([], at(Number.NaN, 0))).toThrow('three numbers');
});
