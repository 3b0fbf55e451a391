// `npm run bench:browser`: the horde's tick and view in Chromium against Node's tick, and what the overlay costs.
import { execFileSync, spawn } from 'node:child_process';
import { chromium } from 'playwright-core';

const MONSTERS = 100_000;
const bench = ['bin/nightloop.mjs', 'bench', '--monsters', String(MONSTERS), '--ticks', '300', '--json'];
const nodeMs = JSON.parse(execFileSync(process.execPath, bench, { stdio: ['ignore', 'pipe', 'ignore'] })).runs[0].tickMs
  .p50;

const server = spawn(process.execPath, ['bin/nightloop.mjs', 'play', '--port', '0']);
const address = await new Promise((done) => server.stdout.on('data', (data) => done(/http\S+/.exec(data)[0])));
const executablePath = process.env.CHROMIUM ?? '/usr/bin/chromium';
const browser = await chromium.launch({
  executablePath,
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
});
try {
  const page = await browser.newPage();
  const open = async (path) => {
    await page.goto(`${address}${path}&render=off`);
    await page.waitForFunction(() => window.nightloop, undefined, { timeout: 120_000 });
  };

  await open(`horde/?seed=1&workload=patrol&monsters=${MONSTERS}&paused`);
  const browserMs = await page.evaluate(() => {
    nightloop.step(600);
    const times = Array.from({ length: 300 }, () => {
      const start = performance.now();
      nightloop.step(1);
      return performance.now() - start;
    });
    return times.sort((a, b) => a - b)[150];
  });
  console.log(
    `${MONSTERS} monsters, medians: Node's tick ${nodeMs.toFixed(2)} ms, Chromium's tick and view ${browserMs.toFixed(2)} ms`,
  );
  console.log(`ratio ${(browserMs / nodeMs).toFixed(2)}`);

  await open('house/?seed=1&bot=solver');
  for (const size of ['compact', 'full']) {
    await page.keyboard.press('F3');
    await page.waitForTimeout(11_000);
    const { mean } = await page.evaluate(() => nightloop.shell.loop.profiler.profile().stages.overlay);
    console.log(`the ${size} overlay over the House: ${mean.toFixed(3)} ms of script a frame`);
  }
} finally {
  await browser.close();
  server.kill();
}
