import { DoorPushed, defineSystem, FloorPlan, Goal, Position, putAt, TAU, Walker, walkTo } from 'nightloop';
import { monsterAt, Spotted, Struck } from 'nightloop/monsters';
import { expect, test } from 'vitest';
import { crowdOn, send } from '../support/crowd';
import { hear } from '../support/run';
import { at, hunt, pointOf, preyAt, twoRooms } from '../support/scenes';

const WATCHFUL = { fieldOfView: TAU, sightRange: 16, speed: { patrol: 0, investigate: 2, chase: 3, search: 2 } };

test('no blow lands through a door, whenever it is locked, and blows land through one left open', async () => {
  async function blowsAfter(ticks: number, door: 'open' | 'locked') {
    const setup = (world) => [world.spawn(...monsterAt(at(7, 5))), world.spawn(...preyAt(10.5, 5))];
    const run = await hunt(twoRooms('open'), setup, WATCHFUL);
    run.step(ticks);
    if (pointOf(run.world, 1).x > 9.98) return 0;
    run.world.write(FloorPlan).setDoor(0, door);
    const blows = hear(run, Struck);
    run.step(150);
    return blows.length;
  }
  for (let ticks = 20; ticks < 100; ticks += 8) expect(await blowsAfter(ticks, 'locked'), `at ${ticks}`).toBe(0);
  expect(await blowsAfter(20, 'open')).toBeGreaterThan(0);
});

test.each([
  [20, false],
  [10.2, true],
])('from the foot of the stairs, prey upstairs at x = %d is seen: %s', async (x, seen) => {
  const plan = {
    rooms: [
      { x: 0, z: 0, width: 6, depth: 2 },
      { x: 6, z: 0, width: 4, depth: 2, stairs: '+x' },
      { x: 10, z: 0, width: 12, depth: 2, storey: 1 },
    ],
    doorways: [
      { x: 6, z: 1, width: 1.6 },
      { x: 10, z: 1, width: 1.6, storey: 1 },
    ],
  };
  const setup = (world) => [world.spawn(...monsterAt(at(5.5, 1))), world.spawn(...preyAt(x, 1, 3))];
  const run = await hunt(plan, setup, WATCHFUL);
  const sightings = hear(run, Spotted);
  run.step(60);
  expect([sightings.length > 0, run.world.read(FloorPlan).sees(at(5.5, 1, 1.5), at(x, 1, 4.5))]).toEqual([seen, seen]);
});

test('a walker that an earlier system despawned pushes no door', async () => {
  const Kill = defineSystem({
    name: 'Kill',
    writes: { goal: Goal },
    queries: { walkers: [Walker] },
    run: ({ walkers, despawn, tick }) => void (tick >= 200 && walkers.length > 1 && despawn(walkers[1])),
  });
  const setup = (world) => Array.from({ length: 60 }, (_, index) => send(world, at(1 + (index % 8), 1 + index / 8)));
  const run = await crowdOn(twoRooms('shut'), setup, { systems: [Kill], opensDoors: false });
  for (const walker of run.world.query(Walker)) walkTo(run.world.write(Goal), walker, at(15, 5), 3);
  const pushers = [];
  run.bus.on(DoorPushed, ({ walker }) => void pushers.push(run.world.alive(walker)));
  run.step(270);
  expect(new Set(pushers)).toEqual(new Set([true]));
});

test('a step or a place that is not a number is refused, and shows the prey to no one', async () => {
  const setup = (world) => [world.spawn(...monsterAt(at(3, 5))), world.spawn(...preyAt(15, 2))];
  const run = await hunt(twoRooms('locked'), setup, WATCHFUL);
  const plan = run.world.read(FloorPlan);
  expect(() => plan.slide(at(15, 2), Number.NaN, 0)).toThrow(/number/);
  expect(() => plan.route(at(15, 2), at(Number.NaN, 2))).toThrow(/NaN/);
  expect(() => putAt(run.world.write(Position), 2, at(Number.NaN, 2))).toThrow(/NaN/);
  expect(() => run.world.spawn(...preyAt(Number.NaN, 2))).toThrow(/NaN/);
  const sightings = hear(run, Spotted);
  run.world.write(Position).x[2] = Number.NaN;
  run.step(10);
  expect(sightings).toEqual([]);
});
