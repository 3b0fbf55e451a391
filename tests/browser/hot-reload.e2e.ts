import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser';
import { scratch } from '../support/cli';
import { HELD, ready, step, tossesOn } from '../support/yard';

const file = scratch();
const root = () => {
  for (const folder of ['tests/yard', 'components/horde']) cpSync(folder, file(folder), { recursive: true });
  return file('tests/yard');
};

describeInBrowser(
  'hot reload',
  (site) => {
    test('rules, components and views change in place, and a build error loses nothing', async () => {
      const page = await site.open(HELD);
      const read = () =>
        page.evaluate(() => {
          const { store } = nightloop.world;
          const { bus } = nightloop.shell.session.value.runtime;
          return {
            tick: nightloop.tick,
            x: Math.round(store.table('Position').columns.x[1]),
            listeners: bus.count(),
            spin: store.table('Ball').columns.spin?.[5],
          };
        });
      const write = (name, from, to) => {
        const path = file('tests/yard/scenes/yard', name);
        writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
      };
      const change = async (...edit) => {
        await page.evaluate(() => Object.assign(window, { before: nightloop.shell.game }) && 0);
        write(...edit);
        await page.waitForFunction(() => nightloop.shell.game !== window.before, undefined, { polling: 20 });
      };
      await page.keyboard.press('Space');
      await page.keyboard.down('KeyD');
      await step(page, 20);
      const { listeners } = await read();

      await change('rules.ts', 'speed: 3', 'speed: 6');
      await step(page, 20);
      expect(await read()).toEqual({ tick: 40, x: -1, listeners });

      write('rules.ts', 'speed: 6', 'speed: 6 6');
      expect(await page.locator('.nl-build-error').innerText()).toMatch(/rules.ts:1/);
      await change('rules.ts', 'speed: 6 6', 'speed: 0');
      await page.waitForSelector('.nl-build-error', { state: 'detached' });
      await change('scene.ts', 'age: f32()', 'age: f32(), spin: f32(4)');
      await change('view/index.tsx', 'Tosses:', 'Throws:');
      await page.keyboard.press('Space');
      await step(page, 20);
      await page.getByText('Throws:').waitFor();
      expect([await read(), await tossesOn(page)]).toEqual([{ tick: 60, x: -1, listeners, spin: 4 }, 2]);
    });

    const reloadsOn = async (page, edit) => {
      await page.evaluate(() => Object.assign(window, { before: nightloop.shell.game }) && 0);
      edit();
      await page.waitForFunction(() => nightloop.shell.game !== window.before, undefined, { polling: 20 });
    };
    const setSpeed = (speed) => {
      const path = file('tests/yard/scenes/yard/rules.ts');
      writeFileSync(path, readFileSync(path, 'utf8').replace(/speed: \d+/, `speed: ${speed}`));
    };

    test('goes on after a folder is removed and comes back, and says when it drops recorded ticks', async () => {
      const page = await site.open(HELD);
      const [scenes, copy] = [file('tests/yard/scenes'), file('other-branch')];
      cpSync(scenes, copy, { recursive: true });
      rmSync(scenes, { recursive: true });
      await page.waitForSelector('.nl-build-error');
      renameSync(copy, scenes);
      await page.waitForSelector('.nl-build-error', { state: 'detached' });
      await step(page, 50);
      await page.evaluate(() => nightloop.shell.run.seek(20));
      await reloadsOn(page, () => setSpeed(7));
      await page.getByText('the 30 recorded ticks after tick 20 were dropped').waitFor();
    });

    test('reaches a page while six others are open', async () => {
      const page = await site.open(HELD);
      for (let tab = 0; tab < 6; tab++) await (await page.context().newPage()).goto(`${site.address}pair/`);
      await page.reload();
      await ready(page);
      await reloadsOn(page, () => setSpeed(8));
      expect(page.context().pages()).toHaveLength(7);
    });
  },
  { root, watch: true },
);
