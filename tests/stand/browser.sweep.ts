import { expect, test } from 'vitest';
import { describeInBrowser, step } from '../support/browser';
import { PHONE, phoneFaults } from '../support/layout.mjs';

const read = (page, name) => page.evaluate((resource) => structuredClone(nightloop.read(resource)), name);
const northOf = (page) => page.evaluate(() => -nightloop.read('Position').z[nightloop.world.player()]);
const ranksOf = async (page) => Object.values((await read(page, 'Bearer')).ranks).reduce((sum, rank) => sum + rank);

/** Walks to the gate, bars half of it, blasts, sees out the wave and takes a boon. */
async function playFirstWave(page, { walkNorth, build, blast, choose, atOffer }) {
  await walkNorth(() => step(page, 75));
  await step(page);
  expect(await northOf(page)).toBeGreaterThan(12);
  await build();
  await step(page, 2);
  expect((await read(page, 'Bearer')).built).toBe(1);
  await step(page, 1200);
  await blast();
  await step(page, 2);
  expect((await read(page, 'Bearer')).readyAt.blast).toBeGreaterThan(20);
  while ((await read(page, 'Night')).wave === 0) {
    expect(await page.evaluate(() => nightloop.world.outcome)).toBe('running');
    await step(page, 120);
  }
  await page.locator('.stand-card').first().waitFor();
  await atOffer?.();
  await page.evaluate(() => nightloop.resume());
  await choose();
  await expect.poll(() => ranksOf(page), { timeout: 60_000 }).toBeGreaterThan(0);
}

describeInBrowser('Last Stand in a browser', (site) => {
  const open = (options) => site.open('/stand/?seed=1&paused&render=off', options);

  test('keys and a mouse play the first wave', async () => {
    const page = await open({ viewport: { width: 960, height: 540 } });
    await playFirstWave(page, {
      async walkNorth(wait) {
        await page.keyboard.down('KeyW');
        await wait();
        await page.keyboard.up('KeyW');
      },
      build: () => page.keyboard.press('KeyE'),
      blast: () => page.mouse.click(480, 300),
      choose: () => page.locator('.stand-card').nth(1).click(),
    });
  });

  test('the dark beyond the walls warns, and then kills', async () => {
    const page = await site.open('/stand/?seed=1&wave=2&paused&render=off');
    await step(page, 2);
    await page.getByRole('button', { name: /Keep the rest/ }).click();
    await page.keyboard.down('KeyW');
    await step(page, 240);
    await page.getByText('The dark is eating you').waitFor();
    await step(page, 400);
    expect(await page.evaluate(() => nightloop.world.outcome)).toBe('lost');
  });

  test('a gamepad plays the first wave', async () => {
    const before = (page) =>
      page.addInitScript(() => {
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
        window.pad = { connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
        navigator.getGamepads = () => [window.pad];
      });
    const page = await open({ before });
    const tap = (button) => async () => {
      for (const pressed of [false, true, false]) {
        await page.evaluate(
          ([at, pressed]) => Object.assign(pad.buttons[at], { pressed, value: +pressed }),
          [button, pressed],
        );
        await step(page);
      }
    };
    await playFirstWave(page, {
      async walkNorth(wait) {
        await page.evaluate(() => pad.axes.fill(-1, 1, 2));
        await wait();
        await page.evaluate(() => pad.axes.fill(0));
      },
      build: tap(2),
      blast: tap(0),
      async choose() {
        await tap(13)();
        expect(
          await page
            .locator('.stand-card')
            .nth(1)
            .evaluate((card) => card === document.activeElement),
        ).toBe(true);
        await tap(0)();
      },
    });
  });

  test('thumbs play the first wave, and it all fits a phone', async () => {
    const page = await open(PHONE);
    const touch = await page.context().newCDPSession(page);
    const thumb = (type, ...touchPoints) => touch.send('Input.dispatchTouchEvent', { type, touchPoints });
    const tap = (name) => () => page.getByRole('button', { name, exact: true }).tap();
    const faults = [];
    await playFirstWave(page, {
      async walkNorth(wait) {
        await thumb('touchStart', { x: 120, y: 300 });
        await thumb('touchMove', { x: 120, y: 200 });
        await page.evaluate(() => new Promise(requestAnimationFrame));
        await wait();
        await thumb('touchEnd');
        faults.push(...(await phoneFaults(page)));
      },
      build: tap('Build'),
      blast: tap('Blast'),
      atOffer: async () => faults.push(...(await phoneFaults(page))),
      choose: () => page.locator('.stand-card').first().tap(),
    });
    expect(faults).toEqual([]);
  });
});
