import {
  defineSystem,
  distance,
  FloorPlan,
  follow,
  Goal,
  Position,
  pointOf as placeOf,
  putAt,
  Solid,
  shove,
  stop,
  Walker,
  walkTo,
} from 'nightloop';
import { expect, test } from 'vitest';
import { packingOf } from '../../scenes/horde/packing';
import { crowdOn, field, meanSpeedOf, placesOf, scatter, send, statusOf, worstPacking } from '../support/crowd';
import { at, pointOf, twoRooms } from '../support/scenes';

function expectSolid({ overlapping, peakDensity }) {
  expect(overlapping).toBeLessThanOrEqual(0.03);
  expect(peakDensity).toBeLessThanOrEqual(8);
}

test.each([3, 12, 2000])('%i sent to one point pack round it, and come to rest', async (count) => {
  const run = await crowdOn(field(70), (world) =>
    scatter(count, [2, 2, 68, 68]).forEach((from) => send(world, from, at(35, 35), 3)),
  );
  expectSolid(worstPacking(run, 24));
  expect(meanSpeedOf(run)).toBeLessThan(0.05);
  // A perfect packing of bodies 0.6 m across reaches 0.32 √count.
  expect(Math.max(...placesOf(run).map((place) => distance(place, at(35, 35))))).toBeLessThan(
    0.42 * Math.sqrt(count) + 1,
  );
});

test.each([1, 2, 6])('a few who walk to one point at %i m/s never end up circling it', async (speed) => {
  for (const count of [6, 8, 10, 12, 15, 20]) {
    const setup = (world) => scatter(count, [10, 10, 30, 30]).forEach((from) => send(world, from, at(20, 20), speed));
    const run = await crowdOn(field(40), setup, { capacity: 64 });
    run.step(3600);
    expect(meanSpeedOf(run), `${count} walkers`).toBeLessThan(0.05);
  }
});

test('a walker arrives as far out from any side, though its goal lies on a corner of cells', async () => {
  for (const from of scatter(16, [12, 12, 28, 28])) {
    const run = await crowdOn(field(40), (world) => send(world, from, at(20, 20)), { capacity: 8 });
    do run.step();
    while (statusOf(run, 1) === 'walking');
    expect(distance(pointOf(run.world, 1), at(20, 20))).toBeCloseTo(0.48, 1);
  }
});

test('two to five a second pass a 1.2 m doorway from a crowd of 500', async () => {
  const plan = {
    rooms: [0, 30].map((x) => ({ x, z: 0, width: 30, depth: 30 })),
    doorways: [{ x: 30, z: 15, width: 1.2 }],
  };
  const run = await crowdOn(plan, (world) =>
    scatter(500, [2, 2, 28, 28]).forEach((from) => send(world, from, at(55, 15))),
  );
  const through = () => placesOf(run).filter(({ x }) => x > 30).length;
  run.step(600);
  const before = through();
  expectSolid(worstPacking(run, 20));
  expect((through() - before) / 20).toBeGreaterThan(2);
  expect((through() - before) / 20).toBeLessThan(5);
});

test('two crowds of 200 pass head-on in a 3 m corridor', async () => {
  const rooms = [
    { x: 0, z: 0, width: 30, depth: 30 },
    { x: 30, z: 13.4, width: 20, depth: 3.2 },
    { x: 50, z: 0, width: 30, depth: 30 },
  ];
  const [west, east] = [scatter(200, [4, 2, 24, 28]), scatter(200, [56, 2, 76, 28])];
  const run = await crowdOn({ rooms, doorways: [30, 50].map((x) => ({ x, z: 15, width: 3 })) }, (world) => {
    west.forEach((from, index) => send(world, from, east[index]));
    east.forEach((from, index) => send(world, from, west[index]));
  });
  expect(worstPacking(run, 150).peakDensity).toBeLessThanOrEqual(8);
  expect(placesOf(run).filter(({ x }, index) => (index < 200 ? x < 50 : x > 30))).toEqual([]);
});

test('5,000 from one spawn point part', async () => {
  const run = await crowdOn(field(120), (world) => Array.from({ length: 5000 }, () => send(world, at(60, 60))));
  run.step(60 * 36);
  expectSolid(worstPacking(run, 1));
});

test('a walker brakes to arrive, at any speed, and can be stopped', async () => {
  const run = await crowdOn(field(100), (world) =>
    [1, 8, 60].map((speed, lane) => send(world, at(2, 10 + lane * 10), at(12, 10 + lane * 10), speed)),
  );
  run.step(700);
  for (const walker of [1, 2, 3]) {
    expect(statusOf(run, walker)).toBe('arrived');
    expect(Math.abs(pointOf(run.world, walker).x - 12)).toBeLessThan(0.5);
  }
  walkTo(run.world.write(Goal), 1, at(90, 10), 3);
  run.step(60);
  stop(run.world.write(Goal), 1);
  run.step(30);
  expect([statusOf(run, 1), meanSpeedOf(run) < 0.001]).toEqual(['stopped', true]);
});

const TWO_WAYS = {
  rooms: [0, 12].map((x) => ({ x, z: 0, width: 12, depth: 24 })),
  doorways: [
    { x: 12, z: 3, width: 1.2 },
    { x: 12, z: 20, width: 3 },
  ],
};

test('a wide walker takes the wide way, keeps its distance from walls, and is cut off where there is none', async () => {
  const setup = (world) => send(world, at(6, 3), at(18, 3), 3, Solid.with({ radius: 0.8 }));
  const run = await crowdOn(TWO_WAYS, setup);
  const walls = run.world.read(FloorPlan).walls();
  let [furthest, nearest] = [0, Infinity];
  for (let tick = 0; tick < 1200; tick++) {
    run.step();
    const { x, z } = pointOf(run.world, 1);
    furthest = Math.max(furthest, z);
    for (const wall of walls)
      nearest = Math.min(
        nearest,
        Math.hypot(Math.max(wall.x - x, 0, x - wall.x - wall.width), Math.max(wall.z - z, 0, z - wall.z - wall.depth)),
      );
  }
  expect([statusOf(run, 1), furthest > 19, nearest > 0.77]).toEqual(['arrived', true, true]);

  const barred = await crowdOn({ ...TWO_WAYS, doorways: [TWO_WAYS.doorways[0]] }, setup);
  barred.step();
  expect(statusOf(barred, 1)).toBe('unreachable');
});

test('a tall walker does not fit under a low ceiling', async () => {
  const rooms = [
    ...[0, 6, 12].map((x) => ({ x, z: 0, width: 6, depth: 6 })),
    { x: 5, z: 0, width: 8, depth: 6, storey: 1 },
  ];
  const plan = { rooms, doorways: [6, 12].map((x) => ({ x, z: 3, width: 2 })) };
  const run = await crowdOn(plan, (world) =>
    [2.5, 3.5].map((height) => send(world, at(2, height), at(16, 3), 3, Solid.with({ height }))),
  );
  run.step(400);
  expect([statusOf(run, 1), statusOf(run, 2)]).toEqual(['arrived', 'unreachable']);
});

test('a heavy walker shoulders through a pack that holds a light one up', async () => {
  const reached = async (mass) => {
    const run = await crowdOn({ rooms: [{ x: 0, z: 0, width: 40, depth: 4 }], doorways: [] }, (world) => {
      send(world, at(2, 2), at(38, 2), 2, Solid.with({ mass }));
      for (const from of scatter(150, [6, 0.5, 22, 3.5])) send(world, from, at(20, 2));
    });
    run.step(60 * 25);
    return pointOf(run.world, 1).x;
  };
  expect(await reached(10)).toBeGreaterThan(30);
  expect(await reached(1)).toBeLessThan(20);
});

test('a shove throws a walker about a quarter of its speed in metres, and never through a wall', async () => {
  const run = await crowdOn(twoRooms(), (world) => [at(2, 2), at(8, 8)].map((from) => send(world, from)));
  shove(run.world.write(Walker), 1, 12, 0);
  shove(run.world.write(Walker), 2, 500, 0);
  run.step(120);
  expect(pointOf(run.world, 1).x - 2).toBeGreaterThan(2.2);
  expect(pointOf(run.world, 1).x - 2).toBeLessThan(3.5);
  expect(pointOf(run.world, 2).x).toBeCloseTo(9.6, 2);
  expect(() => shove(run.world.write(Walker), 1, Number.NaN, 0)).toThrow('two numbers');
});

test('a hard blast squeezes a pack to no more than 12 a square metre, and it eases again', async () => {
  const run = await crowdOn(field(60), (world) =>
    scatter(1200, [10, 10, 50, 50]).forEach((from) => send(world, from, at(30, 30), 3)),
  );
  run.step(600);
  placesOf(run).forEach(({ x }, index) => {
    if (x < 27) shove(run.world.write(Walker), index + 1, 18, 0);
  });
  const densities = Array.from({ length: 12 }, () => {
    run.step(10);
    return packingOf(run.world.query(Walker), run.world.read(Position)).peakDensity;
  });
  expect(Math.max(...densities)).toBeLessThanOrEqual(12);
  run.step(120);
  expectSolid(worstPacking(run, 1));
});

test('a blast passes through a packed crowd, which closes again', async () => {
  const centre = at(30, 30);
  const run = await crowdOn(field(60), (world) =>
    scatter(600, [15, 15, 45, 45]).forEach((from) => send(world, from, centre, 3)),
  );
  run.step(600);
  const before = placesOf(run).map((place) => distance(place, centre));
  placesOf(run).forEach(({ x, z }, index) => {
    if (before[index] < 2.5)
      shove(run.world.write(Walker), index + 1, ((x - 30) / before[index]) * 18, ((z - 30) / before[index]) * 18);
  });
  run.step(24);
  const moved = placesOf(run).map((place, index) => distance(place, centre) - before[index]);
  const meanBetween = (from, to) =>
    moved
      .filter((_, index) => before[index] > from && before[index] < to)
      .reduce((sum, metres, _, all) => sum + metres / all.length, 0);
  expect(meanBetween(0, 2.5)).toBeGreaterThan(1);
  expect(meanBetween(3.5, 4.5)).toBeGreaterThan(0.25);
  run.step(300);
  expectSolid(worstPacking(run, 1));
  expect(placesOf(run).filter((place) => distance(place, centre) < 1.5).length).toBeGreaterThan(15);
});

test.each([
  [Infinity, 0],
  [1, 1],
])('a solid body of mass %f keeps its followers out of it', async (mass, mostPushed) => {
  const run = await crowdOn(field(40), (world) => {
    const body = world.spawn(Position.with(at(20, 20)), Solid.with({ radius: 0.5, mass }));
    for (const from of scatter(200, [2, 2, 38, 38])) follow(world.write(Goal), send(world, from), body, 3);
  });
  run.step(900);
  const body = pointOf(run.world, 1);
  expect(Math.min(...placesOf(run).map((place) => distance(place, body)))).toBeGreaterThan(0.75);
  expect(distance(body, at(20, 20))).toBeLessThanOrEqual(mostPushed);
  expect(meanSpeedOf(run)).toBeLessThan(0.15);
});

test('a light body cannot walk through a walker that stands against a wall', async () => {
  const Press = defineSystem({
    name: 'Press',
    reads: { plan: FloorPlan },
    writes: { position: Position },
    run: ({ plan, position }) => putAt(position, 1, plan.slide(placeOf(position, 1), 0.08, 0)),
  });
  const setup = (world) => [world.spawn(Position.with(at(2, 0.45)), Solid), send(world, at(9.6, 0.45))];
  const run = await crowdOn({ rooms: [{ x: 0, z: 0, width: 10, depth: 0.9 }], doorways: [] }, setup, {
    systems: [Press],
  });
  run.step(300);
  expect(pointOf(run.world, 1).x).toBeLessThan(9.05);
});

test('a goal or a speed that is not a number is refused, however it is given', async () => {
  const run = await crowdOn(field(10), (world) => send(world, at(2, 2), at(8, 8)));
  const goal = run.world.write(Goal);
  expect(() => walkTo(goal, 1, at(Number.NaN, 1), 2)).toThrow('no place');
  expect(() => follow(goal, 1, Walker, Number.NaN)).toThrow('speed of NaN');
  const before = run.snapshot();
  goal.x[1] = Number.NaN;
  expect(() => run.step()).toThrow('Walker 1 has a value that is not a number');
  run.restore(before);
  goal.speed[1] = Number.NaN;
  expect(() => run.step(2)).toThrow('Walker 1 has a value that is not a number');
});
