import { checkSync, createNavGraph, createRandom, createRuntime, defineSystem, FloorPlan, Random } from 'nightloop';
import { Commandeered, Goal, MONSTER_PARTS, Monster, monsterAt, STATUS, walkerAt, walkTo } from 'nightloop/monsters';
import { expect, test } from 'vitest';
import { WORKLOADS } from '../../components/horde/workloads';
import horde from '../../scenes/horde/scene';
import { enters, furnishedMaze, keepOuts } from '../support/geometry';
import { mapText, TERRAINS } from '../support/grid-maps';
import { at, hunt, pointOf, put, TWO_STOREYS, twoRooms } from '../support/scenes';

function send(world, from, to, parts = walkerAt(from)) {
  const walker = world.spawn(...parts);
  walkTo(world.write(Goal), walker, to, 2);
  return walker;
}
const statusOf = ({ world }, walker) => Goal.fields.status.names[world.read(Goal).status[walker]];

test.each([0, 30])('thirty walkers clear one doorway against %i coming the other way', async (oncoming) => {
  const { between } = createRandom(1);
  const run = await hunt(twoRooms(), (world) => {
    for (let count = 0; count < 30 + oncoming; count++) {
      const [west, east] = [at(between(1, 7), between(1, 9)), at(between(13, 19), between(1, 9))];
      send(world, ...(count < 30 ? [west, east] : [east, west]));
    }
  });
  run.step(60 * 45);
  const sides = Array.from({ length: 30 + oncoming }, (_, index) => pointOf(run.world, index + 1).x > 10);
  expect(sides).toEqual(sides.map((_, index) => index < 30));
});

test('a walker climbs the stairs and comes down again, with its feet on them', async () => {
  const run = await hunt(TWO_STOREYS, (world) => send(world, at(3, 4), at(3, 4, 3)));
  for (const y of [3, 0]) {
    walkTo(run.world.write(Goal), 1, at(3, 4, y), 2);
    for (let tick = 0; tick < 900; tick++) {
      const before = pointOf(run.world, 1).y;
      run.step();
      expect(Math.abs(pointOf(run.world, 1).y - before)).toBeLessThan(0.05);
    }
    expect([statusOf(run, 1), pointOf(run.world, 1).y]).toEqual(['arrived', y]);
  }
});

test.each([
  ['shut', 1, 'arrived'],
  ['shut', Infinity, 'unreachable'],
  ['locked', 1, 'unreachable'],
])('at a %s door, a monster that needs %f s for one ends up %s', async (door, doorSeconds, status) => {
  const run = await hunt(
    twoRooms(door),
    (world) => send(world, undefined, at(12, 5), [...monsterAt(at(9, 5)), Commandeered]),
    { doorSeconds },
  );
  run.step(60);
  expect([pointOf(run.world, 1).x < 9.61, run.world.read(FloorPlan).door(0)]).toEqual([true, door]);
  run.step(150);
  expect(statusOf(run, 1)).toBe(status);
});

test('a door locked in its face, even in mid-doorway, keeps a walker on its own side', async () => {
  const run = await hunt(twoRooms('open'), (world) => send(world, at(8, 5), at(15, 5)));
  while (pointOf(run.world, 1).x < 9.8) run.step();
  run.world.write(FloorPlan).setDoor(0, 'locked');
  run.step(120);
  expect([pointOf(run.world, 1).x <= 10, statusOf(run, 1)]).toEqual([true, 'unreachable']);
});

test('a walker that is put elsewhere, or on another storey, walks on from there', async () => {
  const run = await hunt(TWO_STOREYS, (world) => send(world, at(3, 4), at(13, 5, 3)));
  run.step(5);
  put(run.world, 1, at(3, 4, 3));
  run.step(60 * 6);
  expect(statusOf(run, 1)).toBe('arrived');
});

test('a crowd never enters a wall or furniture, and long routes are walked to the end', async () => {
  const plan = furnishedMaze(2, 2500);
  const [graph, boxes] = [createNavGraph(plan), keepOuts(plan)];
  const { random } = createRandom(2);
  const trips = Array.from({ length: 60 }, () => [graph.randomRoom(random), graph.randomRoom(random)]).filter(
    ([from, to]) => graph.route(from, to).status === 'ok',
  );
  const run = await hunt(plan, (world) => trips.map(([from, to]) => send(world, from, to)));
  for (let round = 0; round < 400; round++) {
    run.step(15);
    const points = trips.map((_, index) => pointOf(run.world, index + 1));
    expect(points.filter((point) => boxes.some((box) => enters(point, point, box)))).toEqual([]);
  }
  expect(trips.length).toBeGreaterThan(40);
  expect(trips.filter((_, index) => run.world.read(Goal).status[index + 1] !== STATUS.arrived)).toEqual([]);
});

async function metricsOf(options) {
  const run = await createRuntime(horde, { options });
  run.step(WORKLOADS.warmUpTicks);
  const probe = horde.probe(run.world, run.world.read(horde.options));
  for (let tick = 0; tick < 600; tick++) [run.step(), probe.sample()];
  return probe.report();
}

test.each(['the generated plan', ...Object.keys(TERRAINS)])('the crowd behaves on patrol in %s', async (place) => {
  const map = place in TERRAINS ? mapText(TERRAINS[place](createRandom(1), 80)) : '';
  const monsters = map ? Math.round(map.match(/\./g).length / WORKLOADS.squareMetresPerMonster) : 2000;
  const metrics = await metricsOf({ map, monsters, workload: 'patrol' });
  expect(metrics.meanSpeed).toBeGreaterThanOrEqual(1.6);
  expect(metrics.moving).toBeGreaterThanOrEqual(0.9);
  expect(metrics.arrivalsPerMinute).toBeGreaterThanOrEqual(1);
  expect(metrics.insideWalls).toBe(0);
  expect(metrics.overlapping).toBeLessThanOrEqual(0.03);
  expect(metrics.stuck).toBeLessThanOrEqual(0.005);
});

test('the crowd behaves on the hunt', async () => {
  const metrics = await metricsOf({ monsters: 2000, workload: 'hunt' });
  expect(metrics.insideWalls).toBe(0);
  expect(metrics.engaged).toBeGreaterThanOrEqual(0.5);
});

test.each([0, 1, 2, 3, 4, 5, 131])('a hunt with spawns and despawns reruns the same from tick %i', async (after) => {
  const Churn = defineSystem({
    name: 'Turnover',
    reads: { plan: FloorPlan },
    writes: { random: Random },
    spawns: MONSTER_PARTS,
    queries: { monsters: [Monster] },
    run({ plan, random, monsters, spawn, despawn }) {
      if (random.random() < 0.3) despawn(random.pick(monsters));
      if (random.random() < 0.3) spawn(...monsterAt(plan.randomRoom(random.random)));
    },
  });
  await expect(
    checkSync(
      { ...horde, systems: [...horde.systems, Churn] },
      { options: { monsters: 120, workload: 'hunt' }, after, ticks: 70 },
    ),
  ).resolves.toBeUndefined();
});
