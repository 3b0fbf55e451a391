import { createRuntime, FloorPlan, Heading, hypot, type Plan, Position } from 'nightloop';
import { Commandeered, Goal, Mind, Monster, Noise, STATE } from 'nightloop/monsters';
import { describe, expect, it } from 'vitest';
import { Aim, Move, Sneak, Sprint, Throw, UseDoor } from '../../components/horde/actions';
import { KIND, RULES } from '../../components/horde/rules';
import { Bell, DoorUsed, Exit, Health, Pouch, Runner, Wounded } from '../../components/horde/state';
import horde from '../../scenes/horde/scene';
import { hear } from '../support/run';

/** Two long halls with a door between them at (30, 4). */
const HALLS: Plan = {
  rooms: [
    { x: 0, z: 0, width: 30, depth: 8 },
    { x: 30, z: 0, width: 30, depth: 8 },
  ],
  doorways: [{ x: 30, z: 4, width: 1.5, door: 'open' }],
};

/** One player and one ghoul, which stands still and faces +x until it is woken. */
async function stage(playerAt: [number, number], monsterAt: [number, number] = [58, 7]) {
  const runtime = await createRuntime(horde, { options: { monsters: 1, map: JSON.stringify(HALLS) } });
  const { world } = runtime;
  const [player, monster] = [world.player(), world.query(Monster)[0]];
  const { x, z } = world.write(Position);
  [x[player], z[player]] = playerAt;
  [x[monster], z[monster]] = monsterAt;
  world.write(Monster).kind[monster] = KIND.ghoul;
  world.write(Heading).x[monster] = 1;
  world.write(Heading).z[monster] = 0;
  world.write(Goal).speed[monster] = 0;
  world.add(monster, Commandeered);
  Object.assign(world.write(Exit), { x: 1, z: 7 });
  const wake = () => world.remove(monster, Commandeered);
  const state = () => world.read(Mind).state[monster];
  return { runtime, world, player, monster, x, z, wake, state, controls: runtime.controls() };
}

describe('the player', () => {
  it.each([
    ['sneak', Sneak],
    ['walk', undefined],
    ['sprint', Sprint],
  ] as const)('can %s, at its speed and with its noise', async (gait, button) => {
    const { runtime, controls, player, x } = await stage([2, 2]);
    const noises = hear(runtime, Noise);
    controls.steer(Move, 1, 0);
    if (button) controls.hold(button, true);
    runtime.step(60);
    const from = x[player];
    runtime.step(60);
    expect(x[player] - from).toBeCloseTo(RULES.gaits[gait].speed, 2);
    expect([...new Set(noises.map(({ id }) => id))]).toEqual([gait]);
  });

  it('runs out of breath, and walks until it is back', async () => {
    const { runtime, world, controls, player } = await stage([2, 4]);
    const gait = () => Runner.fields.gait.names[world.read(Runner).gait[player]];
    controls.steer(Move, 1, 0);
    controls.hold(Sprint, true);
    runtime.step(RULES.breath.sprintSeconds * 60 + 30);
    expect(gait()).toBe('walk');
    runtime.step(RULES.breath.recoverSeconds * RULES.breath.windedUntil * 60);
    expect(gait()).toBe('sprint');
  });

  it.each([
    [false, true],
    [true, false],
  ])('four metres before a ghoul, sneaking %s, is chased: %s', async (sneaking, chased) => {
    const { runtime, controls, wake, state } = await stage([14, 4], [10, 4]);
    controls.hold(Sneak, sneaking);
    runtime.step(5);
    wake();
    runtime.step(55);
    expect(state() === STATE.chase).toBe(chased);
  });

  it('loses a heart a blow, with grace between, and the run with the last', async () => {
    const { runtime, world, player, wake } = await stage([11, 4], [10, 4]);
    const wounds: number[] = [];
    runtime.bus.on(Wounded, () => wounds.push(world.time));
    wake();
    runtime.step(1200);
    expect([world.outcome, world.read(Health).hearts[player], wounds.length]).toEqual(['lost', 0, RULES.hearts]);
    expect(wounds[1] - wounds[0]).toBeGreaterThanOrEqual(RULES.graceSeconds);
  });

  it('cannot walk through a monster, and shoulders it further at a sprint than at a walk', async () => {
    const shoved = [];
    for (const sprinting of [false, true]) {
      const { runtime, controls, player, monster, x, z } = await stage([8, 4], [10, 4]);
      controls.steer(Move, 1, 0);
      controls.hold(Sprint, sprinting);
      for (let tick = 0; tick < 90; tick++) {
        runtime.step();
        expect(hypot(x[monster] - x[player], z[monster] - z[player])).toBeGreaterThan(RULES.bodyRadius + 0.3 - 0.01);
      }
      shoved.push(x[monster] - 10);
    }
    expect(shoved[0]).toBeLessThan(1);
    expect(shoved[1]).toBeGreaterThan(2);
  });

  it('wins at the exit, but not through a wall', async () => {
    const { runtime, world, player, x } = await stage([29.5, 1]);
    Object.assign(world.write(Exit), { x: 30.5, z: 1 });
    runtime.step(5);
    expect(world.outcome).toBe('running');
    x[player] = 31;
    runtime.step();
    expect(world.outcome).toBe('won');
  });
});

describe('a bell', () => {
  it('flies over a wall and draws a monster to where it lands', async () => {
    const { runtime, controls, monster, wake, state, x, z } = await stage([26, 1], [43, 6]);
    controls.steer(Aim, 1, 0);
    controls.press(Throw);
    runtime.step(RULES.bells.flightSeconds * 60);
    wake();
    runtime.step(5);
    expect(state()).toBe(STATE.investigate);
    runtime.step(200);
    expect(hypot(x[monster] - 36, z[monster] - 1)).toBeLessThan(2);
  });

  it('thrown off the plan lands at its edge, and is gone after its last ring', async () => {
    const { runtime, world, controls } = await stage([5, 4]);
    const rings = hear(runtime, Noise);
    controls.steer(Aim, 0, 1);
    controls.press(Throw);
    runtime.step(400);
    expect(rings.map(({ z }) => z)).toEqual(Array(RULES.bells.rings).fill(expect.closeTo(0.4, 1)));
    expect(world.query(Bell).length).toBe(0);
  });

  it('needs one in the pouch, which refills', async () => {
    const { runtime, world, controls, player } = await stage([5, 4]);
    for (let throws = 0; throws < 5; throws++) controls.press(Throw);
    runtime.step(10);
    expect(world.query(Bell).length).toBe(RULES.bells.most);
    runtime.step(RULES.bells.refillSeconds * 60);
    expect(Math.floor(world.read(Pouch).bells[player])).toBe(1);
  });
});

describe('a door', () => {
  it('shuts, stops the player, and opens again', async () => {
    const { runtime, world, controls, player, x } = await stage([28.5, 4]);
    controls.press(UseDoor);
    controls.steer(Move, 1, 0);
    runtime.step(60);
    expect([world.read(FloorPlan).door(0), x[player] < 30]).toEqual(['shut', true]);
    controls.press(UseDoor);
    runtime.step(60);
    expect([world.read(FloorPlan).door(0), x[player] > 31]).toEqual(['open', true]);
  });

  it.each([
    ['the player', [30.2, 4], [58, 7]],
    ['a monster', [28.5, 4], [29.7, 4.3]],
  ] as const)('does not shut on %s', async (_, playerAt, monsterAt) => {
    const { runtime, world, controls } = await stage([...playerAt], [...monsterAt]);
    const uses = hear(runtime, DoorUsed);
    controls.press(UseDoor);
    runtime.step(90);
    expect([world.read(FloorPlan).door(0), uses.map(({ result }) => result)]).toEqual(['open', ['blocked']]);
  });

  it('pulled while running through it, shuts behind', async () => {
    const { runtime, world, controls, player, x } = await stage([30, 4]);
    controls.steer(Move, 1, 0);
    controls.press(UseDoor);
    runtime.step(40);
    expect([world.read(FloorPlan).door(0), x[player] > 31]).toEqual(['shut', true]);
  });
});
