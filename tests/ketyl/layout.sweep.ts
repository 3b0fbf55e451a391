import { expect, test } from 'vitest';
import { describeInBrowser, step } from '../support/browser';
import { PHONE, phoneFaults } from '../support/layout.mjs';

describeInBrowser("THE EIGHTH KETYL's screens", (site) => {
  test('every screen holds on a phone, with the best score to chase and no writing over another', async () => {
    const page = await site.open('/ketyl/?paused&render=off', PHONE);
    const check = async (screen) => expect.soft(await phoneFaults(page), screen).toEqual([]);
    const begin = (options) =>
      page.evaluate((chosen) => {
        nightloop.shell.starter.options.value = { ...nightloop.shell.starter.options.value, ...chosen };
        return nightloop.shell.starter.newRun(3);
      }, options);
    const fly = (done) =>
      page.evaluate((condition) => {
        const { runtime } = nightloop.shell.session.peek();
        const reached = new Function(`return ${condition}`);
        runtime.setBot('pilot');
        for (let ticks = 0; ticks < 20_000 && !reached(); ticks++) runtime.step(1);
        runtime.setBot(undefined);
        nightloop.step(1);
        return reached();
      }, done);
    await page.evaluate(() =>
      nightloop.shell.platform.profile.recordsOf('ketyl').update('bests', () => ({ score: 123_456, plate: 8 })),
    );
    await page.getByRole('button', { name: 'Practice' }).click();
    await check('the title');

    await begin({ practice: false });
    await step(page, 130);
    expect(await page.locator('.k-best').innerText()).toBe('best 123,456');
    await check('the first lessons');
    expect(await fly("nightloop.query('Gift').length > 0")).toBe(true);
    await step(page, 1);
    expect(await page.locator('.k-card .k-sign').count()).toBe(2);
    await check('a choice of gifts');
    expect(await fly("nightloop.read('Still').gifts.length > 0")).toBe(true);
    await step(page, 30_000);
    await page.waitForSelector('.k-page');
    await check('the ending');

    await begin({ practice: true, plate: 8 });
    expect(await fly("nightloop.read('Tally').longestChain >= 10")).toBe(true);
    await check('the heart');
  });
});
