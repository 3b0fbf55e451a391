import {
  Body,
  Contact,
  checkSync,
  defineSystem,
  LAYER,
  Physics,
  PhysicsStep,
  Position,
  Rotation,
  Velocity,
} from 'nightloop';
import { monsterAt, Percept } from 'nightloop/monsters';
import { expect, test } from 'vitest';
import { startRuntime } from '../../src/loop/runtime';
import { resumeSave, saveOf } from '../../src/state/save';
import { Timeline } from '../../src/state/timeline';
import { at, hunt, pointOf, preyAt, start, twoRooms } from '../support/scenes';
import yard from '../yard/scenes/yard/scene';

const box = (world, point, size, rest = {}) =>
  world.spawn(Position.with(point), Body.with({ width: size[0], height: size[1], depth: size[2], ...rest }));
const floor = (world) => box(world, at(0, 0, -0.5), [60, 1, 60]);
const ball = (world, point) => box(world, point, [0.4, 1, 1], { kind: 'dynamic', shape: 'ball', bounce: 0.5 });
const character = (world, point) => box(world, point, [0.6, 1.7, 0.6], { kind: 'character', shape: 'capsule' });
const space = (setup, systems = []) => start([...systems, PhysicsStep], { setup });

function stroll(run, walker, stepX, stepZ, ticks) {
  const moves = [];
  for (let grounded = true; moves.length < ticks; run.step()) {
    const from = pointOf(run.world, walker);
    const { grounded: landed, ...to } = run.world
      .write(Physics)
      .walk(walker, from, at(stepX, stepZ, grounded ? 0 : -0.08));
    run.world.add(walker, Position.with(to));
    moves.push(Math.hypot(to.x - from.x, to.z - from.z));
    grounded = landed;
  }
  return moves;
}

test('a ball falls, reports its contact with the speed, and comes to rest', async () => {
  const run = await space((world) => [floor(world), ball(world, at(0, 0, 2))]);
  const contacts = [];
  run.bus.on(Contact, (contact) => contacts.push({ ...contact }));
  run.step(300);
  expect(contacts[0]).toEqual({ first: 2, second: 1, speed: expect.closeTo(5.7, 0) });
  expect(pointOf(run.world, 2).y).toBeCloseTo(0.2, 1);
});

test('physics follows slow motion, and a written velocity throws', async () => {
  const run = await space(
    (world) => ball(world, at(0, 0)),
    [defineSystem({ name: 'Slow', run: ({ setTimeScale }) => setTimeScale(0.2) })],
  );
  run.step();
  run.world.add(1, Velocity.with({ x: 10 }));
  run.step(60);
  expect(pointOf(run.world, 1).x).toBeCloseTo(2, 1);
});

test('rays hit from tick 0, by layer, and a removed body is safe to ask about', async () => {
  const run = await space((world) => [
    box(world, at(3, 0), [1, 1, 1]),
    box(world, at(6, 0), [1, 1, 1], { layers: LAYER.sight, kind: 'kinematic' }),
  ]);
  const physics = run.world.write(Physics);
  const ray = (filter) => physics.ray(at(0, 0), at(9, 0), filter);
  expect([ray(), ray({ layers: LAYER.sight }).entity, physics.touching(at(3, 1), 0.6)]).toMatchObject([
    { entity: 1, distance: 2.5 },
    2,
    [1],
  ]);
  run.world.despawn(1);
  run.step();
  expect([ray(), physics.walk(1, at(0, 0), at(1, 0)).x]).toEqual([undefined, 0]);
});

test.each([
  [0.025, 0],
  [0.05, 0],
  [0.09, 0],
  [0.05, 0.02],
])('a character climbs stairs and comes down, at steps of %f and %f', async (stepX, stepZ) => {
  const run = await space((world) => {
    [character(world, at(0, 0, 0.03)), floor(world)];
    for (let step = 0; step < 10; step++) box(world, at(11 + step * 0.28, 0, step * 0.18 + 0.09), [20, 0.18, 40]);
  });
  stroll(run, 1, stepX, stepZ, 9 / stepX);
  expect(pointOf(run.world, 1).y).toBeCloseTo(1.8, 1);
  stroll(run, 1, -stepX, -stepZ, 12 / stepX);
  expect(pointOf(run.world, 1).y).toBeCloseTo(0, 1);
});

test.each([15, 45, 75])('sliding along a wall with seams at %i° never stalls', async (degrees) => {
  const run = await space((world) => {
    [character(world, at(0, 0.16, 0.03)), floor(world)];
    for (let piece = -1; piece < 20; piece++) box(world, at(piece, 1, 1), [1, 2, 1]);
  });
  const [along, into] = [Math.cos, Math.sin].map((part) => 0.06 * part((degrees * Math.PI) / 180));
  expect(Math.min(...stroll(run, 1, along, into, 240))).toBeGreaterThan(along * 0.3);
});

test('open floor is crossed at full stride, up to a wall that stops a character and an edge that drops it', async () => {
  const run = await space((world) => {
    [character(world, at(0, 0, 0.02)), box(world, at(0, 0, -0.5), [8, 1, 8]), box(world, at(3.5, 0, 1), [1, 2, 8])];
  });
  expect(stroll(run, 1, 0.05, 0, 40)).toEqual(new Array(40).fill(expect.closeTo(0.05, 4)));
  stroll(run, 1, 0.05, 0, 40);
  expect(pointOf(run.world, 1)).toMatchObject({ x: expect.closeTo(2.68, 1), y: expect.closeTo(0.02, 1) });
  stroll(run, 1, -0.05, 0, 180);
  expect(pointOf(run.world, 1).y).toBeLessThan(-1);
});

test('a character slides along a wall that lies askew, and stands still in a corner', async () => {
  const run = await space((world) => {
    [character(world, at(0, 0, 0.02)), floor(world), box(world, at(6, 0, 1), [1, 2, 30])];
    world.add(box(world, at(2, 0, 1), [30, 2, 0.2]), Rotation.with({ y: Math.sin(-0.25), w: Math.cos(-0.25) }));
  });
  expect(Math.min(...stroll(run, 1, 0.05, 0, 100))).toBeGreaterThan(0.03);
  stroll(run, 1, 0.05, 0, 100);
  expect(Math.max(...stroll(run, 1, 0.05, 0, 30))).toBeLessThan(0.01);
});

test('furniture on the sight layer hides prey', async () => {
  for (const [layers, seen] of [
    [LAYER.sight, 0],
    [LAYER.solid, 1],
  ]) {
    const setup = (world) => [
      world.spawn(...monsterAt(at(5, 2))),
      world.spawn(...preyAt(5, 8)),
      box(world, at(5, 5, 1), [2, 2, 1], { layers }),
    ];
    const run = await hunt(twoRooms(), setup, { pauseSeconds: 99 }, [PhysicsStep]);
    run.step(5);
    expect(run.world.read(Percept).canSee[1]).toBe(seen);
  }
});

test('restored in mid-collision, 3,000 ticks hash as the unbroken run did', async () => {
  await expect(checkSync(yard, { bot: 'fidget', after: 400, ticks: 3000 })).resolves.toBeUndefined();
});

test('after a restore, removing a static body leaves the others alone', async () => {
  const run = await space((world) => [ball(world, at(0, 0, 0.2)), floor(world)]);
  run.restore(run.snapshot());
  run.world.despawn(2);
  run.step(60);
  expect(pointOf(run.world, 1).y).toBeLessThan(-3);
});

test('a save from another version of Rapier is rebuilt from the columns', async () => {
  const run = await space((world) => [floor(world), ball(world, at(0, 0, 9))]);
  run.step(30);
  const save = saveOf(run.simulation);
  save.state.services.Physics = { rapier: '0.0.1', bytes: Uint8Array.of(1, 2, 3) };
  const loaded = await resumeSave(run.simulation.scene, save);
  for (const each of [run, loaded]) each.step(20);
  expect(pointOf(loaded.world, 2).y).toBeCloseTo(pointOf(run.world, 2).y, 2);
});

test('2,000 seeks leave memory bounded', async () => {
  const timeline = new Timeline(await startRuntime(yard, { bot: 'fidget' }));
  timeline.runtime.step(200);
  timeline.keyframes.splice(1, Infinity, timeline.runtime.snapshot());
  timeline.runtime.step(5);
  const external = (seeks) => {
    for (let count = 0; count < seeks; count++) timeline.seek(202 - (count % 2) * 2);
    return process.memoryUsage().external;
  };
  const before = external(200);
  expect(external(2000) - before).toBeLessThan(8e6);
});

const hitAt = (run, x, options) => run.world.read(Physics).ray(at(x, 0, 9), at(x, 0, -9), options)?.point.y;

test('a static body that is moved, resized or given other layers is so from the next step', async () => {
  const run = await space((world) => box(world, at(0, 0, 0), [1, 1, 1]));
  const [body, position] = [run.world.write(Body), run.world.write(Position)];
  position.x[1] = 5;
  run.step();
  expect([hitAt(run, 0), hitAt(run, 5)]).toEqual([undefined, expect.closeTo(0.5)]);
  body.height[1] = 4;
  run.step();
  expect(hitAt(run, 5)).toBeCloseTo(2);
  body.layers[1] = LAYER.sight;
  run.step();
  expect([hitAt(run, 5), hitAt(run, 5, { layers: LAYER.sight })]).toEqual([undefined, expect.closeTo(2)]);
});

test('an edit is found wherever it lies in a long row of bodies', async () => {
  const run = await space((world) => Array.from({ length: 40 }, (_, x) => box(world, at(x * 2, 0, 0), [1, 1, 1])));
  for (let wall = 1; wall <= 40; wall++) {
    if (wall % 2) run.world.write(Body).sensor[wall] = 1;
    else run.world.write(Position).z[wall] = 5;
    run.step();
    expect([hitAt(run, wall * 2 - 2), hitAt(run, wall * 2) === undefined]).toEqual([undefined, wall === 40]);
  }
});

test('a sleeping ball falls when its floor is moved away, and rises when its gravity is turned', async () => {
  const run = await space((world) => [floor(world), ball(world, at(0, 0, 0.2)), ball(world, at(25, 0, 0.2))]);
  run.step(300);
  run.world.write(Body).gravity[3] = -1;
  run.step(30);
  expect([pointOf(run.world, 2).y, pointOf(run.world, 3).y > 1]).toEqual([expect.closeTo(0.2, 1), true]);
  run.world.write(Position).x[1] = 100;
  run.step(30);
  expect(pointOf(run.world, 2).y).toBeLessThan(-0.5);
});

test('a static body that is made dynamic falls', async () => {
  const run = await space((world) => box(world, at(0, 0, 5), [1, 1, 1]));
  run.world.add(1, Body.with({ kind: 'dynamic' }));
  run.step(30);
  expect(pointOf(run.world, 1).y).toBeLessThan(4);
});

test('an edit made after the step survives a rollback and a save', async () => {
  const Meddle = defineSystem({
    name: 'Meddle',
    writes: { body: Body, position: Position },
    run({ body, position, tick }) {
      if (tick % 20 !== 19) return;
      position.y[1] += 0.05;
      body.width[2] += 0.05;
      body.kind[3] = Body.fields.kind.is[tick % 40 === 19 ? 'static' : 'dynamic'];
    },
  });
  const setup = (world) => [floor(world), ball(world, at(0, 0, 1)), ball(world, at(3, 0, 9))];
  await checkSync({ name: 'meddled', setup, systems: [PhysicsStep, Meddle] }, { after: 40, ticks: 90 });
});
