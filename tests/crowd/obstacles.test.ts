import {
  checkSync,
  createRandom,
  defineScene,
  defineSystem,
  distance,
  FloorPlan,
  follow,
  Goal,
  GroundCost,
  Heading,
  Movement,
  Navigation,
  Obstacle,
  ObstaclePushed,
  Position,
  Random,
  Solid,
} from 'nightloop';
import { expect, test } from 'vitest';
import { generateMaze } from '../../components/common/maze';
import { crowdOn, field, placesOf, scatter, send, statusOf } from '../support/crowd';
import { lengthOf } from '../support/geometry';
import { hear } from '../support/run';
import { at, pointOf, twoRooms } from '../support/scenes';

const block = (world, place, values, angle = 0) =>
  world.spawn(Position.with(place), Heading.with({ x: Math.sin(angle), z: Math.cos(angle) }), Obstacle.with(values));

test('routes, sight and slide respect an obstacle from the next tick, and forget it when it goes', async () => {
  const run = await crowdOn(field(20), () => {});
  const graph = run.world.read(FloorPlan);
  const [west, east] = [at(5, 10), at(15, 10)];
  const facts = () => [
    graph.route(west, east).points.length > 2,
    graph.sees(west, east),
    graph.sees(at(5, 10, 1.6), at(15, 10, 1.6)),
    graph.slide(west, 10, 0).x > 14,
  ];
  const wall = block(run.world, at(10, 10), { width: 1, depth: 6, height: 1.2 });
  run.step();
  expect(facts()).toEqual([true, false, true, false]);
  expect(graph.slide(west, 10, 0).x).toBeCloseTo(9.2, 3);
  run.world.despawn(wall);
  run.step();
  expect(facts()).toEqual([false, true, true, true]);
});

test('walkers under way go round a new obstacle, and those who stood in it are moved out', async () => {
  const run = await crowdOn(field(40), (world) =>
    scatter(150, [2, 14, 22, 26]).forEach((from) => send(world, from, at(from.x + 16, from.z), 3)),
  );
  run.step(30);
  const angle = 0.5;
  block(run.world, at(16, 20), { width: 1, depth: 8 }, angle);
  const isInside = ({ x, z }) =>
    Math.abs((x - 16) * Math.cos(angle) - (z - 20) * Math.sin(angle)) < 0.79 &&
    Math.abs((x - 16) * Math.sin(angle) + (z - 20) * Math.cos(angle)) < 4.29;
  expect(placesOf(run).some(isInside)).toBe(true);
  for (let tick = 0; tick < 1200; tick += 5) {
    run.step(5);
    expect(placesOf(run).filter(isInside)).toEqual([]);
  }
  expect(
    Array.from({ length: 150 }, (_, index) => statusOf(run, index + 1)).filter((status) => status === 'walking').length,
  ).toBeLessThan(3);
});

const TWO_DOORS = {
  ...twoRooms(),
  doorways: [
    { x: 10, z: 1.5, width: 1.4 },
    { x: 10, z: 8.5, width: 1.4 },
  ],
};

test.each([
  [3, true],
  [30, false],
  [Infinity, false],
])('at a barricade worth %f m, breaking through is chosen: %s', async (breakCost, breaks) => {
  const run = await crowdOn(TWO_DOORS, (world) => [
    send(world, at(5, 1.5), at(15, 1.5), 3),
    block(world, at(10, 1.5), { width: 0.4, depth: 2, breakCost }),
  ]);
  const pushes = hear(run, ObstaclePushed);
  run.step(60 * 8);
  expect(statusOf(run, 1)).toBe(breaks ? 'walking' : 'arrived');
  expect(pushes.slice(0, 10)).toEqual(breaks ? new Array(10).fill({ walker: 1, obstacle: 2 }) : []);
  run.world.despawn(2);
  run.step(60 * 3);
  expect(statusOf(run, 1)).toBe('arrived');
});

test('a wide walker presses on a barricade from its own distance', async () => {
  const plan = { ...twoRooms(), doorways: [{ x: 10, z: 5, width: 3 }] };
  const run = await crowdOn(plan, (world) => [
    send(world, at(3, 5), at(15, 5), 3, Solid.with({ radius: 0.8 })),
    block(world, at(10, 5), { width: 0.4, depth: 3, breakCost: 5 }),
  ]);
  const pushes = hear(run, ObstaclePushed);
  run.step(60 * 6);
  expect(pushes.length).toBeGreaterThan(5);
  expect(pointOf(run.world, 1).x).toBeCloseTo(9, 1);
});

test('followers of a target that is walled in press round the walls, and reach it when one falls', async () => {
  const run = await crowdOn(field(60), (world) => {
    const target = world.spawn(Position.with(at(30, 30)));
    for (const [x, z, angle] of [
      [2, 0, 0],
      [-2, 0, 0],
      [0, 2, Math.PI / 2],
      [0, -2, Math.PI / 2],
    ])
      block(world, at(30 + x, 30 + z), { width: 0.4, depth: 4.4 }, angle);
    for (const from of scatter(100, [2, 2, 58, 20])) follow(world.write(Goal), send(world, from), target, 4);
  });
  const distances = () => placesOf(run).map((place) => distance(place, at(30, 30)));
  run.step(60 * 15);
  expect([Math.min(...distances()) > 2.4, Math.max(...distances()) < 16]).toEqual([true, true]);
  run.world.despawn(2);
  run.step(60 * 8);
  expect(Math.min(...distances())).toBeLessThan(0.5);
});

test('costly ground is gone round where that is worth it, and crossed where there is no other way', async () => {
  const routeBy = async (depth) => {
    const run = await crowdOn(field(20), (world) => [
      send(world, at(3, 10), at(17, 10), 3),
      world.spawn(Position.with(at(10, 10)), GroundCost.with({ width: 4, depth, cost: 8 })),
    ]);
    let burnt = 0;
    for (let tick = 0; tick < 500; tick++) {
      run.step();
      burnt += Number(Math.abs(pointOf(run.world, 1).x - 10) < 2 && Math.abs(pointOf(run.world, 1).z - 10) < depth / 2);
    }
    return [
      statusOf(run, 1),
      burnt > 0,
      Math.round(lengthOf(run.world.read(FloorPlan).route(at(3, 10), at(17, 10)).points)),
    ];
  };
  expect(await routeBy(6)).toEqual(['arrived', false, 16]);
  expect(await routeBy(30)).toEqual(['arrived', true, 14]);
});

test.each([{ width: 0 }, { depth: Infinity }, { breakCost: -1 }])('an obstacle with %o is refused', async (values) => {
  const run = await crowdOn(field(20), (world) => block(world, at(5, 5), values));
  expect(() => run.step()).toThrow('The Obstacle of entity 1 needs');
});

test('a run that builds and breaks barricades among followers is the same after a rewind, and from a save', async () => {
  const Build = defineSystem({
    name: 'Build',
    reads: { plan: FloorPlan },
    writes: { random: Random },
    spawns: [Position, Heading, Obstacle, GroundCost],
    queries: { built: [Obstacle] },
    run({ plan, random, built, spawn, despawn }) {
      const place = () => Position.with((({ x, y, z }) => ({ x, y, z }))(plan.randomRoom(random.random)));
      const heading = Heading.with({ x: random.between(-1, 1), z: random.between(-1, 1) });
      if (random.random() < 0.3)
        spawn(
          place(),
          heading,
          Obstacle.with({ width: random.between(0.3, 4), breakCost: random.pick([5, Infinity]) }),
        );
      if (random.random() < 0.03) spawn(place(), heading, GroundCost.with({ width: 3, depth: 3 }));
      if (random.random() < 0.2 && built.length > 0) despawn(random.pick(built));
    },
  });
  const scene = defineScene({
    name: 'building',
    uses: [FloorPlan.from(() => generateMaze(1500, createRandom(1)))],
    systems: [Build, Navigation, Movement],
    setup(world) {
      const { random } = world.write(Random);
      const spot = () => world.read(FloorPlan).randomRoom(random);
      const leader = send(world, spot(), spot(), 1, Solid.with({ mass: 9 }));
      for (let count = 0; count < 200; count++) {
        const walker =
          count % 20 ? send(world, spot()) : send(world, spot(), undefined, 0, Solid.with({ radius: 0.5 }));
        follow(world.write(Goal), walker, count % 2 ? leader : Solid, 3);
      }
    },
  });
  await expect(checkSync(scene, { after: 150, ticks: 150 })).resolves.toBeUndefined();
});

test('a level that has been carved more often than it has room for is as one that was carved once', async () => {
  const { between } = createRandom(5);
  const blocks = Array.from({ length: 12 }, () => [
    at(between(3, 13), between(3, 13)),
    { width: between(0.5, 3) },
    between(0, 3),
  ]);
  const [worn, fresh] = await Promise.all(
    [0, 1].map(() => crowdOn(field(16), (world) => blocks.map((each) => block(world, ...each)))),
  );
  for (let tick = 0; tick <= 200; tick++) {
    worn.world.write(Position).x[1] = blocks[0][0].x + (200 - tick) * 0.01;
    worn.step();
  }
  fresh.step();
  const points = scatter(30, [1, 1, 15, 15]);
  const routes = ({ world }) =>
    points.map((from, index) => world.read(FloorPlan).route(from, points[(index + 13) % 30]));
  expect(routes(worn)).toEqual(routes(fresh));
  expect(routes(worn).filter(({ points: { length } }) => length > 2).length).toBeGreaterThan(10);
});

test('a far follower sets out though an obstacle moves on every tick, on a level too large to flood in one', async () => {
  const plan = generateMaze(200_000, createRandom(1));
  const middleOf = ({ x, z, width, depth }) => at(x + width / 2, z + depth / 2);
  const [near, far] = [middleOf(plan.rooms[0]), middleOf(plan.rooms.at(-1))];
  const Cart = defineSystem({
    name: 'Cart',
    writes: { position: Position },
    queries: { carts: [Obstacle] },
    run({ position, carts, tick }) {
      position.x[carts[0]] = near.x + 1 + (tick % 50) / 100;
    },
  });
  let follower = 0;
  const setup = (world) => {
    block(world, near, { width: 0.5, depth: 0.5 });
    world.spawn(Position.with(near), Solid);
    follower = send(world, far, undefined);
    follow(world.write(Goal), follower, Solid, 3);
  };
  const run = await crowdOn(plan, setup, { systems: [Cart], capacity: 64 });
  run.step(600);
  expect(distance(pointOf(run.world, follower), far)).toBeGreaterThan(8);
});
