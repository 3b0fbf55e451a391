import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createRuntime } from '../../src/index';
import hive from '../hive/scenes/hive/scene';
import { describeInBrowser } from '../support/browser';
import { scratch } from '../support/cli';
import { playUntilShared } from '../support/page-threads';

const HELD = '/hive/?seed=1&paused&render=off&threads=3';

const file = scratch();
const root = () => {
  cpSync('tests/hive', file('hive'), { recursive: true });
  return file('hive');
};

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

    test('end on a hot reload, and those that follow run the new code', async () => {
      const [page, alone] = [await site.open(HELD), await site.open(HELD.replace('threads=3', 'threads=1'))];
      const old = page.workers();
      for (const each of [page, alone])
        await each.evaluate(() => Object.assign(window, { before: nightloop.shell.game }) && 0);
      const scene = file('hive/scenes/hive/scene.ts');
      writeFileSync(scene, readFileSync(scene, 'utf8').replace('dt * weather.wind', 'dt * weather.wind * 2'));
      for (const each of [page, alone])
        await each.waitForFunction(() => nightloop.shell.game !== window.before, undefined, { polling: 20 });
      await expect
        .poll(() => page.workers().map((each) => old.includes(each)), { timeout: 60_000 })
        .toEqual([false, false]);
      await page.waitForFunction(() => nightloop.shell.session.value.runtime.threads === 3, undefined, { polling: 20 });
      const { tick, hash } = await page.evaluate(playUntilShared);
      expect(hash).toBe(await alone.evaluate((ticks) => nightloop.step(ticks) ?? nightloop.hash(), tick));
      expect(hash).not.toBe(await hashInNode(tick));
    });
  },
  { root, watch: true },
);
