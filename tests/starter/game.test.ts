import { checkSync, createRuntime } from 'nightloop';
import { expect, test } from 'vitest';
import scene from '../../scenes/starter/scene';

async function play(seed: number, bot?: string) {
  const runtime = await createRuntime(scene, { seed, bot });
  runtime.step(60 * 300);
  return runtime.world.outcome;
}

test('a greedy mouse wins on some nights', async () => {
  expect(await Promise.all([1, 2, 3, 4, 5, 6].map((seed) => play(seed, 'greedy')))).toContain('won');
});

test('the cat finds a mouse that stands still', async () => {
  expect(await play(1)).toBe('lost');
});

test('a run can be rewound, saved and replayed exactly', () => checkSync(scene, { bot: 'greedy' }));
