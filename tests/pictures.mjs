// `npm run pictures [-- game ...]` plays each game to the moment that its cover.json names, and writes its cover.jpg.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';

const GAMES = ['house', 'horde', 'ketyl', 'greasepaint'];
const server = spawn(process.execPath, ['bin/nightloop.mjs', 'play', '--port', '0']);
const address = await new Promise((done) => server.stdout.on('data', (data) => done(/http\S+/.exec(data)[0])));
const executablePath = process.env.CHROMIUM ?? '/usr/bin/chromium';
const browser = await chromium.launch({
  executablePath,
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
});

async function shoot(path, file, play) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(300_000);
  await page.goto(`${address}${path}&paused`);
  await page.waitForFunction(() => window.nightloop);
  await play(page);
  await page.screenshot({ path: file, quality: 85, animations: 'disabled' });
  await page.close();
  console.log(file);
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : [...GAMES, 'overlay'];
try {
  for (const game of wanted.filter((name) => name !== 'overlay')) {
    const { query, ticks } = JSON.parse(readFileSync(`scenes/${game}/view/cover.json`, 'utf8'));
    await shoot(`${game}/?${query}`, `scenes/${game}/view/cover.jpg`, (page) =>
      page.evaluate((count) => nightloop.step(count), ticks),
    );
  }
  if (wanted.includes('overlay')) {
    await shoot('horde/?seed=1&monsters=100000&workload=hunt', 'docs/overlay.jpg', async (page) => {
      await page.evaluate(() => nightloop.step(600));
      for (let presses = 0; presses < 2; presses++) await page.keyboard.press('F3');
      await page.keyboard.down('KeyQ');
      await page.evaluate(() => nightloop.step(590));
    });
  }
} finally {
  await browser.close();
  server.kill();
}
