import { checkSync, createRuntime, FloorPlan, hypot, NO_ENTITY, Position, pointOf } from 'nightloop';
import { Monster } from 'nightloop/monsters';
import { describe, expect, it } from 'vitest';
import { lengthOf } from '../../components/horde/course';
import { RULES } from '../../components/horde/rules';
import { Exit, Tally } from '../../components/horde/state';
import horde from '../../scenes/horde/scene';
import { gridMap, ISLANDS } from './maps';

describe('the horde scene', () => {
  it('keeps all of its state in the runtime', async () => {
    await checkSync(horde, { bot: 'runner', options: { monsters: 100 }, after: 300, ticks: 300 });
  });

  it.each(['patrol', 'hunt'] as const)('has no player in the %s benchmark, and bots sit it out', async (workload) => {
    const runtime = await createRuntime(horde, { bot: 'runner', options: { monsters: 100, workload } });
    runtime.step(60);
    expect([runtime.world.player(), runtime.tick]).toEqual([NO_ENTITY, 60]);
  });

  it.each([100, 1000, 30_000])(
    'with %i monsters has a playable walk to the exit and a safe start',
    async (monsters) => {
      const { world } = await createRuntime(horde, { options: { monsters } });
      const { x, z } = world.read(Position);
      const player = world.player();
      const plan = world.read(FloorPlan);
      const at = (entity: number) => ({ x: x[entity], y: 0, z: z[entity] });
      const near = [...world.query(Monster)].filter((each) => hypot(x[each] - x[player], z[each] - z[player]) < 10);
      expect(world.query(Monster).length).toBe(monsters);
      expect(world.read(Exit).metres).toBeGreaterThan(60);
      expect(world.read(Exit).metres).toBeLessThanOrEqual(RULES.course.metres);
      expect(near.filter((monster) => plan.soundDistance(at(player), at(monster), 8) < Infinity)).toEqual([]);
    },
  );

  it('thickens the horde with the walk from the start', async () => {
    const { world } = await createRuntime(horde);
    const plan = world.read(FloorPlan);
    const start = pointOf(world.read(Position), world.player());
    const walk = (point) => lengthOf(plan.route(start, point).points);
    const monsters = [...world.query(Monster)].map((monster) => walk(pointOf(world.read(Position), monster)));
    const floor = plan.plan.rooms.map(({ width, depth }, room) => [walk(plan.spotIn(room, () => 0.5)), width * depth]);
    const density = (from: number, to: number) =>
      monsters.filter((metres) => metres > from && metres < to).length /
      floor.reduce((sum, [metres, area]) => sum + (metres > from && metres < to ? area : 0), 0);
    expect(density(20, 40)).toBeGreaterThan(0);
    expect(density(20, 40)).toBeLessThan(density(90, 150) / 2);
  });

  it.each([1, 2, 3])('on a map of islands, plays on the largest one (seed %i)', async (seed) => {
    const runtime = await createRuntime(horde, { seed, bot: 'blind', options: { monsters: 1, map: ISLANDS } });
    expect(runtime.world.read(Exit).x).toBeGreaterThan(4);
    expect(runtime.world.read(Exit).metres).toBeGreaterThan(25);
    runtime.step(3000);
    expect(runtime.world.outcome).toBe('won');
  });

  it('plays in a single room, and refuses a cupboard', async () => {
    const { world } = await createRuntime(horde, { options: { monsters: 1, map: gridMap(Array(8).fill('........')) } });
    expect(world.read(Exit).metres).toBeGreaterThan(6);
    await expect(createRuntime(horde, { options: { map: gridMap(['..']) } })).rejects.toThrow('too small to play');
  });

  it('is won by the runner, with bells and doors, where a blind sprint loses', async () => {
    const play = async (bot: string, seed: number) => {
      const runtime = await createRuntime(horde, { bot, seed });
      runtime.step(20_000);
      return { won: runtime.world.outcome === 'won', ...runtime.world.read(Tally) };
    };
    const runs = await Promise.all([1, 2, 3, 4, 5].map((seed) => play('runner', seed)));
    const sprints = await Promise.all([1, 2, 3].map((seed) => play('blind', seed)));
    expect(runs.some(({ won }) => won)).toBe(true);
    expect(runs.some(({ bellsThrown, doorsShut }) => bellsThrown > 0 && doorsShut > 0)).toBe(true);
    expect(sprints.filter(({ won }) => won)).toEqual([]);
  });
});
