import { checkSync, createRuntime } from 'nightloop';
import { Monster } from 'nightloop/monsters';
import { expect, test } from 'vitest';
import { RULES } from '../../components/stand/rules';
import { Bearer, Living, Night } from '../../components/stand/state';
import { POSTS } from '../../components/stand/yard';
import scene from '../../scenes/stand/scene';

const SLOW = 120_000;

test('a second night on one seed is the first over again', { timeout: SLOW }, async () => {
  const hashes = [];
  for (let night = 0; night < 2; night++) {
    const runtime = await createRuntime(scene, { seed: 2 });
    runtime.step(300);
    hashes.push(runtime.hash());
  }
  expect(hashes[1]).toBe(hashes[0]);
});

test('the defender sees out the first wave, and buys boons with its embers', { timeout: SLOW }, async () => {
  const runtime = await createRuntime(scene, { seed: 1, bot: 'defender' });
  runtime.step(60 * 50);
  const { slain, ranks } = runtime.world.read(Bearer);
  expect(runtime.world.read(Night)).toMatchObject({ phase: 'lull', wave: 1 });
  expect(slain).toBeGreaterThan(100);
  expect(Math.max(...Object.values(ranks))).toBeGreaterThan(0);
});

test('one who does nothing is overrun', { timeout: SLOW }, async () => {
  const runtime = await createRuntime(scene, { seed: 1, bot: 'idle' });
  runtime.step(60 * 400);
  expect(runtime.world.outcome).toBe('lost');
});

test('wardens who live through a wave stay, and the empty places are filled', { timeout: SLOW }, async () => {
  const runtime = await createRuntime(scene, { seed: 1, bot: 'waller' });
  const { world } = runtime;
  const wardens = () => Array.from(world.query(Living, Monster), (warden) => world.ref(warden));
  while (world.read(Night).wave === 0) runtime.step();
  const left = wardens();
  while (world.read(Night).phase !== 'wave') runtime.step();
  expect(left.length).toBeGreaterThan(0);
  expect(wardens()).toEqual(expect.arrayContaining(left));
  expect(wardens()).toHaveLength(POSTS.length * (RULES.wardens.each + world.read(Bearer).ranks.muster));
});

test('a fight can be rewound, saved and replayed exactly', { timeout: SLOW }, () =>
  checkSync(scene, { bot: 'waller', after: 60 * 22, ticks: 120 }),
);
