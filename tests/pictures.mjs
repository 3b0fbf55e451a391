// `npm run pictures [-- game ...]` plays each game to the moment that its cover.json names, and writes its cover.jpg.
import { readFileSync } from 'node:fs';
import { withBuiltSite } from './support/chromium.mjs';

const GAMES = ['house', 'horde', 'ketyl', 'greasepaint', 'stand'];

async function shoot(browser, url, file, play) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(300_000);
  await page.goto(`${url}&paused`);
  await page.waitForFunction(() => window.nightloop);
  await play(page);
  await page.screenshot({ path: file, quality: 85, animations: 'disabled' });
  await page.close();
  console.log(file);
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : [...GAMES, 'overlay', 'siege'];
await withBuiltSite(async (browser, address) => {
  for (const game of wanted.filter((name) => name !== 'overlay' && name !== 'siege')) {
    const { query, ticks } = JSON.parse(readFileSync(`scenes/${game}/view/cover.json`, 'utf8'));
    await shoot(browser, `${address}${game}/?${query}`, `scenes/${game}/view/cover.jpg`, (page) =>
      page.evaluate((count) => nightloop.step(count), ticks),
    );
  }
  if (wanted.includes('overlay')) {
    await shoot(browser, `${address}horde/?seed=1&monsters=100000&workload=hunt`, 'docs/overlay.jpg', async (page) => {
      await page.evaluate(() => nightloop.step(600));
      for (let presses = 0; presses < 2; presses++) await page.keyboard.press('F3');
      await page.keyboard.down('KeyQ');
      await page.evaluate(() => nightloop.step(590));
    });
  }
  if (wanted.includes('siege')) {
    await shoot(browser, `${address}stand/?seed=1&wave=6&bot=defender&threads=1`, 'docs/stand.jpg', async (page) => {
      await page.evaluate(() => nightloop.step(1900));
      for (let presses = 0; presses < 2; presses++) await page.keyboard.press('F3');
      await page.evaluate(() => nightloop.step(300));
    });
  }
});
