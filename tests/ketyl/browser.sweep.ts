import { createRuntime } from 'nightloop';
import { expect, test } from 'vitest';
import scene from '../../scenes/ketyl/scene';
import { describeInBrowser, step } from '../support/browser';

const TICKS = 60_000;

async function firstWin() {
  for (let seed = 1; seed <= 10; seed++) {
    const runtime = await createRuntime(scene, { seed, bot: 'pilot' });
    runtime.step(TICKS);
    if (runtime.world.outcome === 'won') return { seed, hash: runtime.hash() };
  }
  throw new Error('The pilot won none of ten seeds.');
}

describeInBrowser('THE EIGHTH KETYL', (site) => {
  test('a whole winning run has the hash that it has in Node, and ends on its page', async () => {
    const { seed, hash } = await firstWin();
    const page = await site.open(`/ketyl/?seed=${seed}&bot=pilot&paused&render=off`);
    await step(page, TICKS);
    expect(await page.evaluate(() => nightloop.hash())).toBe(hash);
    expect(await page.locator('.k-page h1').innerText()).toBe('Distilled');
  });
});
