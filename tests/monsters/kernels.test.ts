// Plain TypeScript versions of the vector kernels, as their oracle.
import { createRandom, createRuntime, Heading, Position } from 'nightloop';
import { Goal, Mind, Walker } from 'nightloop/monsters';
import { expect, test } from 'vitest';
import { LEAST_REACH } from '../../components/monsters/components';
import { CROWD } from '../../components/monsters/rules';
import horde from '../../scenes/horde/scene';
import { MotionKernels } from '../../systems/monsters/kernels/motion';
import { Sieves } from '../../systems/monsters/kernels/sieve';

const RANGE = 0.3 * CROWD.spacing;

/** A crowd in mid-hunt, with holes in its ids and strangers in some of the holes. */
async function crowd() {
  const run = await createRuntime(horde, { options: { monsters: 701, workload: 'hunt' } });
  const { world } = run;
  run.step(200);
  for (let id = 5; id < 700; id += 11) world.despawn(id);
  run.step();
  for (let count = 0; count < 20; count++)
    world.spawn(Position.with({ x: 9 + count, z: 9 }), Heading.with({ x: 3 }), Goal.with({ speed: 5 }));
  const walkers = [...world.query(Walker)];
  const copy = (component) =>
    Object.fromEntries(Object.entries(world.read(component)).map(([name, column]) => [name, column.slice()]));
  return { world, walkers, copy, span: [walkers[0], walkers.at(-1) + 1] };
}

function pushOn(one, walkers, { x, z }) {
  const jittered = (id) => x[id] + (id & 31) * 0.0005;
  let [sumX, sumZ] = [0, 0];
  for (const other of walkers) {
    const [awayX, awayZ] = [jittered(one) - jittered(other), z[one] - z[other]];
    const share = (awayX ** 2 + awayZ ** 2) / RANGE ** 2;
    const weight = (CROWD.shove * Math.max(0, 1 - share) ** 2) / (share + 0.02) / RANGE;
    [sumX, sumZ] = [sumX + awayX * weight, sumZ + awayZ * weight];
  }
  return [sumX + sumZ * CROWD.sidestep, sumZ - sumX * CROWD.sidestep];
}

test('over one cycle, separate gives every walker the push that trying all pairs does', async () => {
  const { world, walkers, copy, span } = await crowd();
  const { pushX, pushZ } = world.write(Walker);
  for (const id of walkers) pushX[id] = Number.NaN;
  for (let tick = 0; tick < CROWD.pushEveryTicks; tick++) world.read(MotionKernels).separate(...span, tick);
  const position = copy(Position);
  const errors = walkers
    .map((id) => pushOn(id, walkers, position))
    .map(([x, z], index) => Math.hypot(x - pushX[walkers[index]], z - pushZ[walkers[index]]));
  expect(Math.max(...errors)).toBeLessThan(0.01);
  expect(walkers.filter((id) => pushX[id] !== 0).length).toBeGreaterThan(200);
});

test('advance moves, turns and flags as the plain version does, and leaves strangers alone', async () => {
  const { world, walkers, copy, span } = await crowd();
  const dt = 1 / 60;
  world.write(Position).x[walkers[7]] += 20;
  for (const id of walkers) world.write(Walker).pressed[id] = id === walkers[7] ? 0 : (id % 2) * 9;
  const [position, heading, walker, goal] = [Position, Heading, Walker, Goal].map(copy);
  const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
  const flagged = walkers.filter((id) => {
    const going = Number(walker.reach[id] > 0);
    const [toX, toZ] = [walker.aimX[id] - position.x[id], walker.aimZ[id] - position.z[id]];
    const distance = Math.hypot(toX, toZ, 1e-6);
    const [wayX, wayZ, pace, turn] = [
      (toX / distance) * going,
      (toZ / distance) * going,
      goal.speed[id] * going,
      CROWD.turnRate * dt * going,
    ];
    const [faceX, faceZ] = [
      heading.x[id] + (wayX - heading.z[id] * 0.02) * turn,
      heading.z[id] + (wayZ + heading.x[id] * 0.02) * turn,
    ];
    [heading.x[id], heading.z[id]] = [faceX / Math.hypot(faceX, faceZ), faceZ / Math.hypot(faceX, faceZ)];
    const [wishX, wishZ] = [wayX * pace + walker.pushX[id], wayZ * pace + walker.pushZ[id]];
    const limit = Math.min(1, Math.max(1, pace) / Math.hypot(wishX, wishZ));
    walker.velocityX[id] += (wishX * limit - walker.velocityX[id]) * CROWD.agility * dt;
    walker.velocityZ[id] += (wishZ * limit - walker.velocityZ[id]) * CROWD.agility * dt;
    const [inX, inZ] = [
      (x) => clamp(x, walker.minX[id], walker.maxX[id]),
      (z) => clamp(z, walker.minZ[id], walker.maxZ[id]),
    ];
    if (inX(position.x[id]) !== position.x[id] || inZ(position.z[id]) !== position.z[id]) return true;
    const [freeX, freeZ] = [position.x[id] + walker.velocityX[id] * dt, position.z[id] + walker.velocityZ[id] * dt].map(
      Math.fround,
    );
    [position.x[id], position.z[id]] = [inX(freeX), inZ(freeZ)];
    const headway = walker.velocityX[id] * wayX + walker.velocityZ[id] * wayZ;
    const stopped = inX(freeX) !== freeX || inZ(freeZ) !== freeZ;
    const held = going && (stopped || (headway < 0 && walker.reach[id] < LEAST_REACH / 2));
    if (held) walker.pressed[id] += stopped ? dt : dt * CROWD.queueingShare;
    if (held && walker.pressed[id] > CROWD.patienceSeconds) walker.pushX[id] = walker.pushZ[id] = 0;
    const inGate = (along) => along >= walker.gateFrom[id] && along <= walker.gateTo[id];
    const atLink =
      (inX(walker.aimX[id]) === position.x[id] && walker.aimX[id] !== position.x[id] && inGate(position.z[id])) ||
      (inZ(walker.aimZ[id]) === position.z[id] && walker.aimZ[id] !== position.z[id] && inGate(position.x[id]));
    return distance < walker.reach[id] || (going && atLink);
  });

  const kernels = world.read(MotionKernels);
  expect([...kernels.flagged.subarray(0, kernels.advance(...span, dt))]).toEqual(flagged);
  expect(flagged.length).toBeGreaterThan(5);
  for (const [component, expected] of [
    [Position, position],
    [Heading, heading],
    [Walker, walker],
  ]) {
    for (const [name, column] of Object.entries(world.read(component))) {
      expect(
        column.reduce((most, value, index) => Math.max(most, Math.abs(value - expected[name][index])), 0),
        name,
      ).toBeLessThan(1e-4);
    }
  }
});

test('the sieve finds what a filter does, among the entities of the query alone', async () => {
  const { world, walkers } = await crowd();
  const sieve = world.read(Sieves);
  const [{ state }, { cell }] = [world.read(Mind), world.read(Walker)];
  const { random } = createRandom(1);
  sieve.table.set(sieve.table.map(() => Number(random() < 0.2)));
  for (const entities of [walkers, walkers.slice(70, 75), walkers.filter(() => random() < 0.3), []]) {
    const count = sieve.over(entities).outside(state, 1, 2).listed(cell).collect();
    expect([...sieve.ids.subarray(0, count)]).toEqual(
      entities.filter((id) => state[id] < 1 || state[id] > 2 || sieve.table[cell[id] & (sieve.table.length - 1)]),
    );
  }
});
