import {
  createRandom,
  defineComponent,
  distance,
  FloorPlan,
  follow,
  Goal,
  Position,
  STATUS,
  stop,
  Walker,
  walkTo,
} from 'nightloop';
import { expect, test } from 'vitest';
import { generateMaze } from '../../components/common/maze';
import { Crowd } from '../../src/crowd/service';
import { crowdOn, placesOf, scatter, send, statusOf } from '../support/crowd';
import { at, pointOf, put, twoRooms } from '../support/scenes';

const Bait = defineComponent('Bait');
const uses = [Bait];
const MAZE = generateMaze(12_000, createRandom(1));
const fieldsOf = (run) => run.world.read(Crowd).planner.fields.capture().filter(Boolean);

function spread(world, count) {
  const { random } = createRandom(2);
  return Array.from({ length: count }, () => send(world, world.read(FloorPlan).randomRoom(random)));
}

test('a follower reaches a target from across the level, keeps up as it moves, and gives up when it is gone', async () => {
  const run = await crowdOn(MAZE, (world) => {
    const bait = world.spawn(Position);
    follow(world.write(Goal), send(world, at(2, 2)), bait, 6);
  });
  for (const room of [MAZE.rooms.length - 1, 150]) {
    put(run.world, 1, {
      ...run.world.read(FloorPlan).slide({ x: MAZE.rooms[room].x + 2, y: 0, z: MAZE.rooms[room].z + 2 }, 0, 0),
    });
    run.step(60 * 50);
    expect([statusOf(run, 2), distance(pointOf(run.world, 1), pointOf(run.world, 2)) < 0.5]).toEqual(['arrived', true]);
  }
  run.world.despawn(1);
  run.step(20);
  expect(statusOf(run, 2)).toBe('unreachable');
});

test('the nearest of a kind is the nearest by the walk, and the next when that one goes', async () => {
  const plan = { ...twoRooms(), doorways: [{ x: 10, z: 9, width: 1.2 }] };
  const run = await crowdOn(
    plan,
    (world) => {
      for (const place of [at(11, 1), at(2, 1)]) world.spawn(Bait, Position.with(place));
      follow(world.write(Goal), send(world, at(9, 1), undefined, 0, Bait), Bait, 4);
    },
    { uses },
  );
  for (const target of [2, 1]) {
    run.step(500);
    expect([run.world.read(Goal).target[3], statusOf(run, 3)]).toEqual([target, 'arrived']);
    run.world.despawn(target);
  }
  run.step(40);
  expect(statusOf(run, 3)).toBe('unreachable');
  run.world.spawn(Bait, Position.with(at(18, 8)));
  run.step(300);
  expect(statusOf(run, 3)).toBe('arrived');
});

test.each([
  ['walkTo', (goal) => walkTo(goal, 2, at(2, 2), 3), 'arrived'],
  ['stop', (goal) => stop(goal, 2), 'stopped'],
])('%s ends following', async (_, order, status) => {
  const run = await crowdOn(twoRooms(), (world) =>
    follow(world.write(Goal), [world.spawn(Position.with(at(18, 5))), send(world, at(2, 5))][1], 1, 3),
  );
  run.step(30);
  order(run.world.write(Goal));
  run.step(300);
  expect([statusOf(run, 2), pointOf(run.world, 2).x < 5]).toEqual([status, true]);
});

test.each([
  ['sent to one place', (goal, walker, place) => walkTo(goal, walker, place, 5)],
  ['who follow one entity', (goal, walker) => follow(goal, walker, 1, 5)],
  ['who follow a kind', (goal, walker) => follow(goal, walker, Bait, 5)],
])('a thousand %s share one flood, and all come', async (_, order) => {
  const place = { x: MAZE.rooms[150].x + 2, y: 0, z: MAZE.rooms[150].z + 2 };
  const run = await crowdOn(
    MAZE,
    (world) => {
      world.spawn(Bait, Position.with(place));
      for (const walker of spread(world, 1000)) order(world.write(Goal), walker, place);
    },
    { uses },
  );
  run.step(2);
  expect(fieldsOf(run).length).toBe(1);
  const graph = run.world.read(FloorPlan);
  const walkOf = (from) =>
    graph
      .route(from, place)
      .points.reduce((sum, point, index, all) => sum + distance(point, all[index - 1] ?? point), 0);
  const before = placesOf(run).map(walkOf);
  run.step(60 * 6);
  const gains = placesOf(run)
    .map((from, index) => (before[index] - walkOf(from)) / Math.min(before[index], 30))
    .filter((_, index) => before[index] > 25);
  expect(Math.min(...gains)).toBeGreaterThan(0);
  expect(gains.reduce((sum, gain) => sum + gain) / gains.length).toBeGreaterThan(0.6);
});

test('goals behind a locked door are all known to be cut off on the first tick', async () => {
  const plan = {
    rooms: [0, 100].map((x) => ({ x, z: 0, width: 100, depth: 100 })),
    doorways: [{ x: 100, z: 50, width: 2, door: 'locked' }],
  };
  const goals = scatter(5000, [102, 2, 198, 98]);
  const run = await crowdOn(plan, (world) =>
    scatter(5000, [2, 2, 98, 98]).forEach((from, index) => send(world, from, goals[index])),
  );
  run.step();
  expect(new Set(Array.from(run.world.query(Walker), (walker) => run.world.read(Goal).status[walker]))).toEqual(
    new Set([STATUS.unreachable]),
  );
});

test('one told to get as near as it can goes to the locked door, and a follower goes on when it opens', async () => {
  const run = await crowdOn(twoRooms('locked'), (world) => {
    world.write(Goal).orNearest[send(world, at(2, 2), at(12, 5), 4)] = 1;
    follow(world.write(Goal), send(world, at(2, 8)), world.spawn(Position.with(at(15, 8))), 4);
  });
  run.step(300);
  expect([1, 2].map((walker) => [statusOf(run, walker), pointOf(run.world, walker).x > 9])).toEqual([
    ['unreachable', true],
    ['unreachable', true],
  ]);
  run.world.write(FloorPlan).setDoor(0, 'open');
  run.step(300);
  expect([statusOf(run, 1), statusOf(run, 2)]).toEqual(['unreachable', 'arrived']);
});

test('a goal deep in furniture is walked up to, and is not arrived at', async () => {
  const run = await crowdOn({ ...twoRooms(), furniture: [{ x: 4, z: 3, width: 4, depth: 4 }] }, (world) =>
    send(world, at(1, 5), at(5.5, 5)),
  );
  run.step(200);
  expect([statusOf(run, 1), pointOf(run.world, 1).x > 3]).toEqual(['unreachable', true]);
});

test('more long searches than one tick has room for are all answered, the same way after a restore', async () => {
  const plan = generateMaze(90_000, createRandom(3));
  const { random } = createRandom(4);
  const run = await crowdOn(plan, (world) =>
    spread(world, 400).forEach((walker) =>
      walkTo(world.write(Goal), walker, world.read(FloorPlan).randomRoom(random), 2),
    ),
  );
  const starts = placesOf(run);
  run.step(3);
  const early = run.snapshot();
  run.step(90);
  expect(placesOf(run).filter((place, index) => distance(place, starts[index]) < 0.3)).toEqual([]);
  const hash = run.hash();
  run.restore(early);
  run.step(90);
  expect(run.hash()).toBe(hash);
});
