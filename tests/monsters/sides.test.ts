import { checkSync, TAU } from 'nightloop';
import { monsterAt, Percept, Prey, StateChanged, Struck } from 'nightloop/monsters';
import { expect, test } from 'vitest';
import horde from '../../scenes/horde/scene';
import { hear } from '../support/run';
import { at, hunt, preyAt, twoRooms } from '../support/scenes';

const ALL_ROUND = { fieldOfView: TAU, speed: { patrol: 0, investigate: 2, chase: 3, search: 2 } };

test('monsters that are prey hunt neither themselves nor their own side', async () => {
  const run = await hunt(
    twoRooms(),
    (world) => [3, 5].map((x) => world.spawn(...monsterAt(at(x, 5)), Prey)),
    ALL_ROUND,
  );
  const changes = hear(run, StateChanged);
  run.step(120);
  expect([changes, run.world.read(Percept).canSee[1]]).toEqual([[], 0]);
});

test('two sides chase and strike each other, an ally spares the player, and each change of state is told', async () => {
  const setup = (world) => [
    world.spawn(...monsterAt(at(2, 5)), Prey),
    world.spawn(...monsterAt(at(6, 5), 0, 0), Prey),
    world.spawn(...preyAt(7, 5)),
  ];
  const run = await hunt(twoRooms(), setup, ALL_ROUND);
  const [blows, changes] = [hear(run, Struck), hear(run, StateChanged)];
  run.step(240);
  expect(new Set(blows.map(({ monster, prey }) => `${monster} hit ${prey}`))).toEqual(new Set(['1 hit 2', '2 hit 1']));
  const own = changes.filter(({ monster }) => monster === 1).map(({ from, to }) => `${from} ${to}`);
  expect(own.slice(0, 4)).toEqual(['patrol chase', 'chase attack', 'attack recover', 'recover chase']);
});

test.each(['patrol', 'hunt', 'siege', 'battle', 'churn'])(
  'the workload %s is the same after a rewind, and from a save',
  async (workload) => {
    await expect(
      checkSync(horde, { options: { monsters: 400, workload }, after: 101, ticks: 60 }),
    ).resolves.toBeUndefined();
  },
);
