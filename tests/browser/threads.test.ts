import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { createRuntime } from '../../src/index';
import hive from '../hive/scenes/hive/scene';
import { describeInBrowser } from '../support/browser';
import { playUntilShared } from '../support/page-threads';

const HELD = '/hive/?seed=1&paused&render=off&threads=3';

async function hashInNode(ticks: number) {
  const runtime = await createRuntime(hive);
  runtime.step(ticks);
  return runtime.hash();
}

describeInBrowser(
  'threads in a page',
  (site) => {
    test("give Node's hash, have lanes in the overlay, and end with their run", async () => {
      const page = await site.open(HELD, { viewport: { width: 900, height: 600 } });
      const { tick, hash } = await page.evaluate(playUntilShared);
      expect(hash).toBe(await hashInNode(tick));
      await page.keyboard.press('F3');
      await page.waitForSelector('[data-lane="worker 2"]');
      const old = page.workers();
      await page.evaluate(() => nightloop.shell.starter.newRun(2));
      await expect.poll(() => page.workers().filter((each) => old.includes(each)).length, { timeout: 60_000 }).toBe(0);
      expect([old.length, page.workers().length]).toEqual([2, 2]);
    });

    test('that is not isolated are one, with the same hash, and the overlay says why', async () => {
      const withoutHeaders = async (route) =>
        route.fulfill({ response: await route.fetch(), headers: { 'content-type': 'text/html' } });
      // A page that is fulfilled here is no longer local, so Chromium would refuse it the dev server's socket.
      const before = (page) =>
        Promise.all([page.route(/\/hive\/\?/, withoutHeaders), page.routeWebSocket(/builds/, () => undefined)]);
      const page = await site.open(HELD, { before });
      expect(await page.evaluate(() => nightloop.step(8) ?? nightloop.hash())).toBe(await hashInNode(8));
      await page.keyboard.press('F3');
      expect(await page.locator('[data-fact=threads] dd').innerText()).toMatch(
        /^1: the page is not cross-origin isolated/,
      );
      expect(page.workers()).toEqual([]);
    });
  },
  { root: () => resolve('tests/hive') },
);
