import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeInYard, HELD, step, tossesOn } from '../support/yard';

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const click = (page, name) => page.getByRole('button', { name, exact: true }).click();
const tickIn = (page) => page.evaluate(() => nightloop.tick);

/** A clock that only the planted system advances, in steps as coarse as the real one's, from a drifting start. */
function useKnownClock(stepMs) {
  let now = 0;
  performance.now = () => Math.floor(now / stepMs) * stepMs;
  window.planted = (tick) => {
    now += tick === 200 ? 9 : 0.05;
  };
  window.between = () => {
    now += 16 + Math.random();
  };
}

describeInYard('the overlay', (site) => {
  test.each([
    ['with', 0.005],
    ['without', 0.1],
  ])('reads a known 0.05 ms system on the clock of a page %s isolation, and finds its spike', async (_, stepMs) => {
    const page = await site.open(HELD, DESKTOP);
    await page.keyboard.press('F3');
    await page.waitForSelector('.nl-overlay table');
    await page.evaluate(useKnownClock, stepMs);
    const play = (ticks) =>
      page.evaluate(
        (count) => Array.from({ length: count }, () => window.between() ?? nightloop.step(1)).length,
        ticks,
      );
    await play(900);
    const [mean] = await page.locator('[data-stage=Slow] td').allInnerTexts();
    expect(Math.abs(Number(mean) - 0.05)).toBeLessThan(0.01);

    await page.evaluate(() => nightloop.shell.run.seek(0));
    await play(300);
    const graph = page.locator('.nl-graph');
    await graph.click({ position: { x: ((await graph.boundingBox()).width * 500) / 600, y: 30 } });
    const spike = await page.locator('.nl-rerun .nl-over > *').allInnerTexts();
    expect([await tickIn(page), spike[0], Math.round(spike[1]), Math.round(spike[2])]).toEqual([200, 'Slow', 9, 9]);
  });

  const openFull = async (path = HELD, size = DESKTOP) => {
    const page = await site.open(path, size);
    for (let count = 0; count < 2; count++) await page.keyboard.press('F3');
    await page.waitForSelector('.nl-overlay[data-size=full] table');
    return page;
  };

  test('opens a row to show its run, its span and its listener, each with its own cost', async () => {
    const page = await openFull();
    await page.evaluate(() => {
      let now = 0;
      performance.now = () => now;
      window.plantedIn = (place) => {
        now += { run: 1, span: 2, listener: 4 }[place];
      };
    });
    await step(page, 10);
    for (const name of ['Planted', 'run']) await click(page, name);
    const paths = ['Planted', 'Planted/run', 'Planted/run/digging', 'Planted/on sown', '(drain)'];
    const means = () => Promise.all(paths.map((path) => page.locator(`[data-stage="${path}"] td`).first().innerText()));
    await expect.poll(means, { timeout: 30_000 }).toEqual(['7.000', '3.000', '2.000', '4.000', '0.000']);
  });

  test('counts and lists each event once across a rewind, and forgets a future that was dropped', async () => {
    const page = await openFull();
    const tossAfter = async (ticks) => {
      await step(page, ticks);
      await page.keyboard.press('Space');
      await step(page, 5);
    };
    const total = () => page.locator('[data-fact=sown] dd').innerText();
    for (const ticks of [10, 130]) await tossAfter(ticks);
    for (let count = 0; count < 5; count++) await click(page, 'Step back');
    for (let count = 0; count < 2; count++) await click(page, 'Step forward');
    expect([await tickIn(page), await total()]).toEqual([147, '147']);

    await click(page, 'events');
    await page.getByLabel('Filter events').fill('tossed');
    const listed = () => page.locator('[data-event]').allInnerTexts();
    await expect.poll(async () => (await listed()).map(Number.parseFloat), { timeout: 30_000 }).toEqual([145, 10]);
    await page.getByLabel('Timeline').fill('20');
    await step(page, 1);
    expect((await listed()).map(Number.parseFloat)).toEqual([10]);
    const lastBar = await page.locator('.nl-graph canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, canvas.height - 1, canvas.width, 1);
      return data.findLastIndex(Boolean) >> 2;
    });
    expect([lastBar <= 20, await page.evaluate(() => nightloop.profile().samples)]).toEqual([true, 21]);
  });

  test('the slider takes arrow keys, and moving it puts away the table of a tick that was run again', async () => {
    const page = await openFull();
    await step(page, 30);
    await page.locator('.nl-graph').click({ position: { x: 12, y: 30 } });
    await page.waitForSelector('.nl-rerun');
    const tick = await tickIn(page);
    for (let count = 0; count < 2; count++) await page.getByLabel('Timeline').press('ArrowLeft');
    await page.waitForSelector('.nl-rerun', { state: 'detached' });
    expect(await tickIn(page)).toBe(tick - 2);
  });

  test("says when a search is cut short, and at 900 px leaves the ending's buttons clear", async () => {
    const page = await openFull(HELD, { viewport: { width: 900, height: 600 } });
    await page.evaluate(() => Array.from({ length: 96 }, () => nightloop.world.spawn()));
    await click(page, 'entities');
    expect(await page.locator('[data-found]').innerText()).toMatch(/first 40 of 100/);
    await page.evaluate(() => nightloop.shell.screens.show('ended'));
    await page.waitForSelector('.nl-screen button');
    const lefts = await page
      .locator('.nl-screen button')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().left));
    expect(Math.min(...lefts)).toBeGreaterThan((await page.locator('.nl-overlay').boundingBox()).width);
  });

  test('steps and scrubs both ways, and plays on from there', async () => {
    const page = await site.open(HELD, DESKTOP);
    await step(page, 50);
    await page.keyboard.press('Space');
    await step(page, 50);
    const hash = await page.evaluate(() => nightloop.hash());
    for (let count = 0; count < 2; count++) await page.keyboard.press('F3');
    await click(page, 'Step back');
    await click(page, 'Step forward');
    expect([await tickIn(page), await page.evaluate(() => nightloop.hash())]).toEqual([100, hash]);
    await page.getByLabel('Timeline').fill('20');
    await step(page, 0);
    expect([await tickIn(page), await tossesOn(page)]).toEqual([20, 0]);
    await click(page, 'Play on from here');
    await page.waitForFunction(() => nightloop.tick > 60);
    expect(await tossesOn(page)).toBe(0);
  });

  test('counts the draw calls of all passes, picks and edits, logs events, draws lines and exports a trace', async () => {
    const page = await site.open('/yard/?seed=1&paused', { viewport: { width: 1100, height: 500 } });
    for (let count = 0; count < 2; count++) await page.keyboard.press('F3');
    await page.waitForSelector('.nl-overlay table');
    await page.keyboard.press('Space');
    const counted = await page.evaluate(() => {
      const gl = nightloop.shell.platform.kit.renderer.getContext();
      let calls = 0;
      for (const name of ['drawArrays', 'drawElements'])
        gl[name] = new Proxy(gl[name], { apply: (draw, self, given) => ++calls && draw.apply(self, given) });
      nightloop.step(1);
      return calls;
    });
    expect([counted > 8, await page.locator('[data-fact="draw calls"] dd').innerText()]).toEqual([
      true,
      String(counted),
    ]);

    const spot = await page.evaluate(() => {
      const view = nightloop.shell.presenter.mounted.value;
      const { x, y } = view.positionOf(4).setY(0.3).project(view.camera);
      return [((x + 1) * innerWidth) / 2, ((1 - y) * innerHeight) / 2];
    });
    await page.mouse.click(...spot);
    await page.locator('[data-component=Mind]').getByLabel('state').selectOption('recover');
    await page.locator('[data-component=Position]').getByLabel('x').fill('7');
    await page.keyboard.press('Enter');
    await page.getByLabel('Find entities').fill('ball');
    await page.getByRole('button', { name: /#5 Ball Body/ }).waitFor();
    await click(page, 'resources');
    await click(page, '+ Tally');
    await page.getByLabel('tosses').fill('41');
    await page.keyboard.press('Enter');
    expect([
      await tossesOn(page),
      await page.evaluate(() => Math.round(nightloop.world.store.table('Position').columns.x[4])),
    ]).toEqual([41, 7]);

    await click(page, 'events');
    await page.getByLabel('Filter events').fill('edit');
    await expect.poll(() => page.locator('[data-event]').count()).toBe(3);
    await click(page, 'pipeline');
    expect(await page.locator('.nl-pipeline li').nth(1).innerText()).toMatch(
      /Tossing.*reads.*input.toss.*writes.*Tally.*emits.*tossed/s,
    );

    const drawn = () =>
      page.evaluate(
        () =>
          [
            nightloop.shell.presenter.beforeDraw.forEach((draw) => draw()),
            nightloop.shell.platform.kit.debugScene.children[0]?.geometry.drawRange.count ?? 0,
          ][1],
      );
    for (const name of ['colliders', 'graph', 'sight cones', 'noise reach', 'routes', 'last known']) {
      const before = await drawn();
      await click(page, name);
      expect(await drawn(), name).toBeGreaterThan(before);
    }
    const [download] = await Promise.all([page.waitForEvent('download'), click(page, 'Export a trace for Perfetto')]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8')).traceEvents).toContainEqual(
      expect.objectContaining({ name: 'tick', ph: 'X' }),
    );
  });
});
