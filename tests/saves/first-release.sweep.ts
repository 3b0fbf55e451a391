import { expect, test } from 'vitest';
import { describeInBrowser, ready } from '../support/browser';
import { FIRST_RUNS, writeFirstDatabase } from '../support/first-database.mjs';
import { PHONE, phoneFaults } from '../support/layout.mjs';

describeInBrowser("the first release's database", (site) => {
  test.each(Object.entries(FIRST_RUNS))('%s lists its runs, and Continue opens the latest', async (game, runs) => {
    const page = await site.open('/', { ...PHONE, game: false });
    await writeFirstDatabase(page);
    await page.goto(`${site.address}${game}/?paused&render=off`);
    await ready(page);
    await page.getByText(`Saved runs (${runs.length})`).click();
    expect(await phoneFaults(page)).toEqual([]);
    await page.getByText('Back').click();
    await page.getByRole('button', { name: 'Continue' }).click();
    await page.waitForSelector('[data-screen=playing]', { state: 'attached' });
    const found = await page.evaluate(() => {
      const { settings, records } = nightloop.shell.platform.profile;
      return [nightloop.world.seed, nightloop.tick, settings.value.captions, records.value['ketyl/bests'].score];
    });
    expect(found).toEqual([...runs[0], true, 4427]);
  });
});
