import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startRuntime } from '../../src/loop/runtime';
import { packRecording } from '../../src/state/recording';
import { Timeline } from '../../src/state/timeline';
import { PHONE, phoneFaults } from '../support/layout.mjs';
import { describeInYard, drop, HELD, step, tossesOn } from '../support/yard';
import yard from '../yard/scenes/yard/scene';

const press = (page, name) => page.getByRole('button', { name }).first().click();
const saved = (page, download) =>
  Promise.all([page.waitForEvent('download'), download()]).then(async ([file]) => readFileSync(await file.path()));

async function checkpoint(page) {
  await page.keyboard.press('Space');
  await page.keyboard.press('KeyM');
  await step(page);
  await page.evaluate(() => nightloop.shell.runs.settled());
}

describeInYard('saved runs', (site) => {
  test('the title lists them, a damaged save can be exported, and deleting asks', async () => {
    const page = await site.open(HELD, PHONE);
    for (let count = 0; count < 2; count++) await checkpoint(page);
    const damaged = await page.evaluate(async () => {
      const { runs, platform } = nightloop.shell;
      const run = runs.latest.value;
      run.saves[0].file[50] ^= 1;
      await platform.database.write((store) => store.put(`run/yard/${run.id}`, run));
      return [...run.saves[0].file];
    });
    await page.reload();
    await page.getByText('Continue opens the one before it').waitFor();
    expect(await tossesOn(page)).toBe(1);
    await press(page, 'Show');
    expect(await phoneFaults(page)).toEqual([]);
    expect([...(await saved(page, () => page.getByText('Export').last().click()))]).toEqual(damaged);

    await press(page, 'Delete');
    await page.getByText('Delete this run?').waitFor();
    await page.keyboard.press('Enter');
    await page.getByText('1 of at most').waitFor();
    await press(page, 'Delete');
    await press(page, 'Delete it');
    await page.getByText('No run is saved.').waitFor();
  });

  test('with storage denied the game runs, says that it has not saved, and offers a file that opens', async () => {
    const deny = () => Object.assign(IDBFactory.prototype, { open: () => new URL('denied') });
    const page = await site.open(HELD, { before: (each) => each.addInitScript(deny) });
    await checkpoint(page);
    const file = await saved(page, () => page.getByText('Keep as a file').click());
    await checkpoint(page);
    await drop(page, 'kept.nlsave', file);
    await page.getByText('Tosses: 1').waitFor();
    expect(await page.evaluate(() => nightloop.tick)).toBe(1);
  });

  test('a recording that ends in mid-run says so and can be played on; an edit that throws shows the fault', async () => {
    const page = await site.open(HELD);
    const timeline = new Timeline(await startRuntime(yard, { options: { failAt: 11 } }));
    timeline.runtime.step(10);
    await drop(page, 'run.nlrec', packRecording(timeline));
    await page.getByText('Playing a recording').waitFor();
    await step(page, 20);
    await page.getByText('The recording ends here').waitFor();
    await page.getByText('Play on from here').evaluate((button) => {
      button.click();
      nightloop.pause();
      nightloop.step(1);
    });
    expect(await page.evaluate(() => nightloop.tick)).toBe(11);

    await page.setViewportSize({ width: 1280, height: 720 });
    for (const key of ['F3', 'F3']) await page.keyboard.press(key);
    await page.getByText('resources', { exact: true }).click();
    await page.getByText('Tally').click();
    await page.getByLabel('tosses').fill('3');
    await page.keyboard.press('Enter');
    await page.getByRole('alert').getByText('Slow failed on tick 11').waitFor();
    expect(site.errors.splice(0).join()).toMatch('planted fault');
  });
});
