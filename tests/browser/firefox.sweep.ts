import { spawn, spawnSync } from 'node:child_process';
import puppeteer from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { loadScene } from '../../src/cli/project/load-scene';
import { PACKAGE_ROOT, scenesIn } from '../../src/cli/project/project';
import { nightloop as cli, serve } from '../support/cli';
import { playUntilShared } from '../support/page-threads';

const TICKS = 600;
const WAIT_MS = 240_000;
const pathOf = (name) => String(spawnSync('which', [name]).stdout ?? '').trim();
const executablePath = process.env.FIREFOX ?? (pathOf('firefox-esr') || pathOf('firefox'));
const games = scenesIn(PACKAGE_ROOT).filter(({ view }) => view);

/** Steps and draws, and counts the picture's colours before the browser clears it. */
function play(ticks) {
  nightloop.step(ticks);
  const small = new OffscreenCanvas(32, 18).getContext('2d');
  small.drawImage(document.querySelector('.nl-canvas'), 0, 0, 32, 18);
  const colours = new Set(new Uint32Array(small.getImageData(0, 0, 32, 18).data.buffer)).size;
  return { colours, ticks: nightloop.tick, hash: nightloop.hash() };
}

// Playwright drives only its own build of Firefox. On Linux, Firefox has no WebGL without a display.
describe('in Firefox, on the software renderer of a virtual display', () => {
  let display: ReturnType<typeof spawn>;
  let DISPLAY: string;
  beforeAll(async () => {
    expect(executablePath && pathOf('Xvfb'), 'apt-get install firefox-esr xvfb libgl1-mesa-dri').toBeTruthy();
    display = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '800x600x24']);
    DISPLAY = await new Promise((done) => display.stdout.once('data', (number) => done(`:${String(number).trim()}`)));
  });
  afterAll(() => void display?.kill());

  async function launchFirefox() {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath,
      headless: false,
      env: { ...process.env, DISPLAY },
      protocolTimeout: WAIT_MS,
    });
    onTestFinished(() => browser.close());
    return browser;
  }

  test("a built game's workers give Node's hash", async () => {
    const address = await serve('play', { cwd: 'tests/hive' });
    const browser = await launchFirefox();
    const [page] = await browser.pages();
    await page.goto(`${address}hive/?seed=1&paused&render=off&threads=3`, { timeout: WAIT_MS });
    await page.waitForFunction(() => window.nightloop, { polling: 200, timeout: WAIT_MS });
    const { tick, hash } = await page.evaluate(playUntilShared);
    const { stdout } = await cli(`run --ticks ${tick} --threads 1 --json`, 'tests/hive');
    expect(hash).toBe(JSON.parse(stdout).runs[0].hash);
  });

  test.each(games)("$name loads, plays, and has Node's hash", async (files) => {
    const [bot] = Object.keys((await loadScene(files)).scene.bots);
    const address = `${await serve('play')}${files.name}/`;
    const browser = await launchFirefox();
    const [page] = await browser.pages();
    await page.setViewport({ width: 480, height: 270 });
    const errors = [];
    page.setDefaultTimeout(WAIT_MS);
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    const open = async (query) => {
      await page.goto(address + query);
      await page.waitForFunction(() => window.nightloop, { polling: 200 });
    };

    await open(`?seed=1&bot=${bot}&paused`);
    const { colours, ticks, hash } = await page.evaluate(play, TICKS);
    const { stdout } = await cli(`run ${files.name} --seed 1 --bot ${bot} --ticks ${TICKS} --json`);
    expect(JSON.parse(stdout).runs[0]).toMatchObject({ ticks, hash });
    expect(colours).toBeGreaterThan(8);
    await page.evaluate(() => nightloop.resume());
    const goesOn = (from) => nightloop.tick > from || nightloop.world.outcome !== 'running';
    await page.waitForFunction(goesOn, { polling: 200 }, ticks);

    // Held, because a window on a display with no window manager may be refused the pointer, which pauses.
    await open('?paused&render=off');
    await page.click('.nl-title [data-first]');
    await page.waitForSelector('.nl-play');
    expect(await page.evaluate(() => [nightloop.step(10), nightloop.tick][1])).toBe(10);
    expect(errors).toEqual([]);
  });
});
