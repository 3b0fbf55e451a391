import { defineSystem, FloorPlan, Heading } from 'nightloop';
import {
  Attack,
  Commandeered,
  GaveUp,
  Goal,
  LostSight,
  Mind,
  MONSTER_STATES,
  MonsterBrain,
  monsterAt,
  Percept,
  Prey,
  Spotted,
  STATE,
  STATUS,
  Struck,
  walkTo,
} from 'nightloop/monsters';
import { describe, expect, test } from 'vitest';
import { at, hunt, MakeNoise, pointOf, preyAt, put, SENSES, TWO_STOREYS, twoRooms } from '../support/scenes';

describe('the policy', () => {
  const senses = { ...SENSES, noticeSeconds: 1, pauseSeconds: 0.2 };
  const columns = (component, values) =>
    Object.fromEntries(Object.keys(component.fields).map((name) => [name, [values[name] ?? 0]]));
  const sees = { canSee: 1, distance: 5, seenX: 3 };
  const hears = { heard: 1, heardX: 8 };

  test.each([
    ['patrol', {}, {}, 'walking', 'patrol', 'walking', undefined],
    ['patrol', {}, {}, 'arrived', 'patrol', 'arrived', undefined],
    ['patrol', {}, { paused: 0.2 }, 'arrived', 'patrol', 'wander', undefined],
    ['patrol', hears, {}, 'walking', 'investigate', 'go', undefined],
    ['patrol', sees, {}, 'walking', 'patrol', 'walking', undefined],
    ['patrol', sees, { notice: 0.99 }, 'walking', 'chase', 'go', Spotted],
    ['patrol', {}, { notice: 0.2 }, 'walking', 'patrol', 'walking', undefined],
    ['patrol', {}, { notice: 0.6 }, 'walking', 'investigate', 'go', undefined],
    ['investigate', {}, { paused: 0.2 }, 'arrived', 'search', 'search', undefined],
    ['investigate', {}, { paused: 0.2 }, 'unreachable', 'search', 'search', undefined],
    ['investigate', sees, { notice: 0.99 }, 'walking', 'chase', 'go', Spotted],
    ['chase', sees, {}, 'walking', 'chase', 'go', undefined],
    ['chase', { ...sees, distance: 0.8 }, {}, 'walking', 'attack', 'go', undefined],
    ['chase', {}, { timer: 1 }, 'walking', 'chase', 'walking', undefined],
    ['chase', hears, { timer: 1 }, 'arrived', 'chase', 'go', undefined],
    ['chase', {}, { timer: 0 }, 'walking', 'search', 'search', LostSight],
    ['chase', {}, { timer: 1 }, 'arrived', 'search', 'search', LostSight],
    ['search', {}, { timer: 1, paused: 0.2 }, 'arrived', 'search', 'search', undefined],
    ['search', hears, { timer: 1 }, 'walking', 'investigate', 'go', undefined],
    ['search', sees, { timer: 1, notice: 0.99 }, 'walking', 'chase', 'go', Spotted],
    ['search', {}, { timer: 0 }, 'walking', 'patrol', 'wander', GaveUp],
    ['attack', hears, { timer: 1 }, 'walking', 'attack', 'walking', undefined],
    ['attack', {}, { timer: 0 }, 'walking', 'recover', 'walking', Attack],
    ['recover', { ...sees, ...hears }, { timer: 1 }, 'walking', 'recover', 'walking', undefined],
    ['recover', sees, { timer: 0 }, 'walking', 'chase', 'go', undefined],
    ['recover', {}, { timer: 0 }, 'walking', 'search', 'search', LostSight],
  ])('%s with %j and %j, %s, becomes %s with the goal %s', (from, percept, mind, status, to, goal, pending) => {
    const agents = {
      dt: 1 / 60,
      percept: columns(Percept, percept),
      mind: columns(Mind, { ...mind, state: STATE[from] }),
      goal: columns(Goal, { status: STATUS[status] }),
    };
    MonsterBrain.hear(agents, 0, senses);
    expect(MonsterBrain.tick(agents, 0, senses)).toBe(pending);
    expect([MONSTER_STATES[agents.mind.state[0]], Goal.fields.status.names[agents.goal.status[0]]]).toEqual([to, goal]);
    if (from !== to) expect(agents.goal.speed[0]).toBe(senses.speed[to] ?? 0);
  });
});

const [MONSTER, PREY] = [1, 2];
const STILL = { pauseSeconds: 999, speed: { patrol: 0, investigate: 0, chase: 0, search: 0 } };
const facingEast = (world, x, z, y = 0) => world.spawn(...monsterAt(at(x, z, y)), Heading.with({ x: 1, z: 0 }));
const stateOf = ({ world }) => MONSTER_STATES[world.read(Mind).state[MONSTER]];

function listen(run, ...events) {
  const log = [];
  for (const event of events) run.bus.on(event, () => log.push(event.name));
  return log;
}

test.each([
  ['ahead', at(9, 5), undefined, true],
  ['through a doorway', at(13, 5), 'open', true],
  ['behind', at(3, 5), undefined, false],
  ['behind, within touch', at(5.4, 5), undefined, true],
  ['outside the cone', at(7, 9), undefined, false],
  ['out of range', at(16, 5), undefined, false],
  ['through a wall', at(11, 7), undefined, false],
  ['through a shut door', at(13, 5), 'shut', false],
])('prey %s is noticed within 100 ms, or never', async (_, { x, z }, door, noticed) => {
  const run = await hunt(twoRooms(door), (world) => [facingEast(world, 6, 5), world.spawn(...preyAt(x, z))], STILL);
  const log = listen(run, Spotted);
  run.step(noticed ? 6 : 60);
  expect(log).toEqual(noticed ? ['spotted'] : []);
});

test('there is no sight and no blow through a floor', async () => {
  const run = await hunt(TWO_STOREYS, (world) => [facingEast(world, 3, 4), world.spawn(...preyAt(3.5, 4, 3))], STILL);
  run.step(60);
  expect(stateOf(run)).toBe('patrol');
});

test.each([
  [false, ['attack', 'struck']],
  [true, ['attack']],
])('with the door shut during the wind-up (%s), the blow gives %j', async (shuts, expected) => {
  const run = await hunt(
    twoRooms('open'),
    (world) => [facingEast(world, 9.55, 5), world.spawn(...preyAt(10.42, 5))],
    STILL,
  );
  const log = listen(run, Attack, Struck);
  while (stateOf(run) !== 'attack') run.step();
  if (shuts) run.world.write(FloorPlan).setDoor(0, 'shut');
  run.step(25);
  expect(log).toEqual(expected);
});

test.each([
  [0, false],
  [8, true],
])('prey that hides after %i ticks in view is still seen: %s', async (ticks, seen) => {
  const run = await hunt(twoRooms(), (world) => [facingEast(world, 2, 5), world.spawn(...preyAt(6, 5))], STILL);
  run.step(ticks);
  run.world.add(PREY, Prey.with({ hidden: true }));
  run.step(30);
  expect(run.world.read(Percept).canSee[MONSTER]).toBe(Number(seen));
});

test.each([
  ['step', 'open', 1, 'investigate'],
  ['step', 'shut', 1, 'patrol'],
  ['step', 'shut', 2.5, 'investigate'],
  ['step', 'open', 0.5, 'patrol'],
  ['crash', 'shut', 1, 'investigate'],
])('a %s beyond a door that is %s, at hearing × %f, leaves it in %s', async (id, door, hearing, state) => {
  const run = await hunt(twoRooms(door), (world) => facingEast(world, 8, 5), STILL, [], {
    sight: 1,
    hearing,
    persistence: 1,
  });
  run.cmd(MakeNoise, { id, ...at(12, 5) });
  run.step(2);
  expect(stateOf(run)).toBe(state);
});

test('a whole hunt: it spots, goes to where the prey was, searches, and gives up', async () => {
  const run = await hunt(twoRooms('locked'), (world) => [facingEast(world, 2, 5), world.spawn(...preyAt(8, 5))]);
  const log = listen(run, Spotted, LostSight, GaveUp);
  run.step(6);
  put(run.world, PREY, at(15, 5));
  while (stateOf(run) === 'chase') run.step();
  expect(pointOf(run.world, MONSTER).x).toBeCloseTo(7.7, 0);
  run.step(60 * 7);
  expect([log, stateOf(run)]).toEqual([['spotted', 'lostSight', 'gaveUp'], 'patrol']);
});

test('where unseen, unheard prey stands changes nothing about a monster', async () => {
  const trails = [];
  for (const place of [at(10.5, 5), at(19, 1)]) {
    const run = await hunt(twoRooms('locked'), (world) => [
      facingEast(world, 2, 5),
      world.spawn(...preyAt(place.x, place.z)),
    ]);
    trails.push(Array.from({ length: 900 }, () => run.step() ?? pointOf(run.world, MONSTER)));
  }
  expect(trails[0]).toEqual(trails[1]);
  expect(new Set(trails[0].map(({ x }) => x)).size).toBeGreaterThan(500);
});

test('a later system can take a monster over, and hand it back', async () => {
  const Flee = defineSystem({
    name: 'Flee',
    writes: { goal: Goal },
    queries: { fleeing: [Commandeered] },
    run: ({ goal, fleeing }) => [...fleeing].forEach((monster) => walkTo(goal, monster, at(18, 2), 4)),
  });
  const run = await hunt(twoRooms(), (world) => [facingEast(world, 2, 5), world.spawn(...preyAt(5, 5))], {}, [Flee]);
  run.world.add(MONSTER, Commandeered);
  run.step(400);
  expect([stateOf(run), Math.round(pointOf(run.world, MONSTER).x)]).toEqual(['patrol', 18]);
  run.world.remove(MONSTER, Commandeered);
  put(run.world, PREY, at(18, 2.6));
  run.step(8);
  expect(stateOf(run)).toMatch(/chase|attack/);
});
