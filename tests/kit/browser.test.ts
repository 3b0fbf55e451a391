import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { describeInBrowser, ready, step } from '../support/browser';

const frames = (page, count) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
    return nightloop.tick;
  }, count);
const focused = (page) => page.evaluate(() => document.activeElement.textContent);

describeInBrowser(
  'the kit',
  (site) => {
    test('a menu takes the focus and holds the run, through a pause, until its command is sent', async () => {
      const page = await site.open('/fair/?seed=1&render=off&gems=0');
      await page.waitForSelector('.lesson:text-is("Ask")');
      await page.keyboard.down('Space');
      await page.waitForSelector('button:focus');
      // The key that raised it repeats, and is let go.
      await page.keyboard.down('Space');
      await page.keyboard.up('Space');
      expect(await frames(page, 1)).toBe(await frames(page, 10));
      for (const screen of ['paused', 'playing']) {
        await page.keyboard.press('Escape');
        await page.waitForSelector(`[data-screen=${screen}]`, { state: 'attached' });
      }
      expect(await focused(page)).toBe('Boon 0');
      const held = await frames(page, 1);
      expect(await frames(page, 10)).toBe(held);
      for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
      await page.waitForSelector('.chosen:text-is("1")');
      await page.waitForFunction((tick) => nightloop.tick > tick + 10, held);

      await page.reload();
      await ready(page);
      await frames(page, 5);
      expect(await page.textContent('.lesson'), 'a control that was learned').toBe('');
    });

    test('a thousand copies, bars and names are two meshes, and every shader compiles', async () => {
      const page = await site.open('/fair/?seed=1&paused&gems=1000', { viewport: { width: 160, height: 90 } });
      await step(page, 2);
      const counts = await page.evaluate(() => {
        const found = [];
        fair.root.traverseVisible((each) => each.isMesh && found.push(each.geometry.instanceCount ?? each.count));
        return found;
      });
      const letters = Array.from({ length: 1000 }, (_, gem) => `Zoë ${gem + 2}`).join('').length;
      expect(counts).toEqual([1, 1000, 80, 80, 80, 1000 + letters + 1]);
    });
  },
  { root: () => resolve('tests/kit') },
);
