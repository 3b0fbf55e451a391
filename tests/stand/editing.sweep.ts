import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import { expect, test } from 'vitest';
import { describeInBrowser, ready, step } from '../support/browser';
import { nightloop as cli, scratch } from '../support/cli';

const file = scratch();
const root = () => {
  for (const layer of ['components', 'systems', 'scenes'])
    cpSync(`${layer}/stand`, file(layer, 'stand'), { recursive: true });
  mkdirSync(file('node_modules'));
  symlinkSync(resolve('node_modules/@fontsource'), file('node_modules/@fontsource'), 'junction');
  return file();
};

describeInBrowser(
  'Last Stand, as it is worked on',
  (site) => {
    test('a fight goes on through a change of rules, a change of level and a reload', async () => {
      const page = await site.open('/stand/?seed=1&paused&render=off');
      const change = async (edit) => {
        await page.evaluate(() => Object.assign(window, { before: nightloop.shell.game }) && 0);
        await edit();
        await page.waitForFunction(() => nightloop.shell.game !== window.before, undefined, { polling: 100 });
      };
      const northAfter = async (ticks) => {
        await page.keyboard.down('KeyW');
        await step(page, ticks);
        await page.keyboard.up('KeyW');
        return page.evaluate(() => -nightloop.read('Position').z[nightloop.world.player()]);
      };
      await step(page, 600);

      const rules = file('components/stand/rules.ts');
      await change(() => writeFileSync(rules, readFileSync(rules, 'utf8').replace('speed: 5.2', 'speed: 1')));
      expect(await northAfter(60)).toBeCloseTo(8, 1);

      // With the walls moved, a gate tower stands in the way north.
      await change(async () => {
        const [io, level] = [new NodeIO(), file('components/stand/yard.glb')];
        const yard = await io.read(level);
        const walls = yard
          .getRoot()
          .listNodes()
          .find((node) => node.getName() === 'masonry');
        walls.setTranslation([5.9, 0, 3]);
        await io.write(level, yard);
      });
      expect(await northAfter(300)).toBeLessThan(11.5);

      const state = () => page.evaluate(() => [nightloop.tick, nightloop.read('Bearer').slain]);
      const before = await state();
      expect(before[0]).toBe(960);
      await page.keyboard.press('Escape');
      await page.getByRole('button', { name: 'Save', exact: true }).click();
      await page.evaluate(() => nightloop.shell.runs.settled());
      await page.reload();
      await ready(page);
      expect(await state()).toEqual(before);
    });

    test('a fight is rewound, and comes to the same end again', async () => {
      const page = await site.open('/stand/?seed=2&paused&render=off');
      const hashAt = (tick) =>
        page.evaluate((to) => [nightloop.shell.run.seek(to), nightloop.step(0), nightloop.hash()][2], tick);
      await step(page, 500);
      const early = await page.evaluate(() => nightloop.hash());
      await page.keyboard.press('Space');
      await step(page, 400);
      const late = await page.evaluate(() => nightloop.hash());
      expect([await hashAt(500), await hashAt(900)]).toEqual([early, late]);
    });

    test('a recording of the first wave replays', async () => {
      expect((await cli('run stand --bot defender --ticks 3000 --record night.nlrec', file())).code).toBe(0);
      expect(JSON.parse((await cli('replay night.nlrec --json', file())).stdout).matches).toBe(true);
    });
  },
  { root, watch: true },
);
