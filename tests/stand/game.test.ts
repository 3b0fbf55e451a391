import { checkSync, createRuntime } from 'nightloop';
import { expect, test } from 'vitest';
import { Bearer, Night } from '../../components/stand/state';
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

test('a fight can be rewound, saved and replayed exactly', { timeout: SLOW }, () =>
  checkSync(scene, { bot: 'waller', after: 60 * 22, ticks: 120 }),
);
