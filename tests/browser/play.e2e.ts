import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startRuntime } from '../../src/loop/runtime';
import { openRecording, packRecording, unpackRecording } from '../../src/state/recording';
import { verify } from '../../src/state/replay';
import { Timeline } from '../../src/state/timeline';
import { describeInYard, drop, HELD, step, tossesOn } from '../support/yard';
import yard from '../yard/scenes/yard/scene';

const playerX = (page) => page.evaluate(() => nightloop.world.store.table('Position').columns.x[1]);
const hashIn = (page) => page.evaluate(() => nightloop.hash());

describeInYard('playing', (site) => {
  test('real keys start the game and move the player; a repeat is one press, and losing focus lets go', async () => {
    const page = await site.open('/yard/?paused&render=off&utm_source=link');
    await page.keyboard.press('Enter');
    await page.waitForSelector('.tally');
    for (const key of ['KeyD', 'Space', 'Space', 'Space']) await page.keyboard.down(key);
    await step(page, 20);
    expect([await playerX(page), await tossesOn(page)]).toEqual([expect.closeTo(-3), 1]);
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await step(page, 20);
    expect(await playerX(page)).toBeCloseTo(-3);
  });

  test('a gamepad works the menus and the game, and unplugging it lets go', async () => {
    const before = (page) =>
      page.addInitScript(() => Object.assign(navigator, { getGamepads: () => [window.pad ?? null] }));
    const page = await site.open('/yard/?paused&render=off', { before });
    const pad = (button, x = 0) =>
      page.evaluate(
        ([down, tilt]) => {
          window.pad = {
            connected: true,
            axes: [tilt, 0, 0, 0],
            buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: index === down })),
          };
          nightloop.step(0);
        },
        [button, x],
      );
    for (const button of [13, -1, 0, -1]) await pad(button);
    await page.waitForSelector('.nl-settings');
    await pad(1);
    await page.waitForSelector('.nl-title');
    await pad(0);
    await page.waitForSelector('kbd:text-is("A")');
    await pad(-1, 1);
    await step(page, 20);
    await page.evaluate(() => [Reflect.deleteProperty(window, 'pad'), nightloop.step(20)]);
    expect(await playerX(page)).toBeCloseTo(-3);
  });

  test('a thumb steers, a button taps, and a cancelled touch lets go', async () => {
    const page = await site.open(HELD, { hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });
    const touch = await page.context().newCDPSession(page);
    await page.getByRole('button', { name: 'Toss' }).tap();
    for (const [type, x] of [
      ['touchStart', 60],
      ['touchMove', 150],
    ])
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y: 500 }] });
    await page.waitForFunction(() => nightloop.shell.platform.actions.sticks.touch.left.x === 1);
    await step(page, 20);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
    await page.waitForSelector('.nl-stick', { state: 'detached' });
    await step(page, 20);
    expect([await playerX(page), await tossesOn(page)]).toEqual([expect.closeTo(-3), 1]);
  });

  test('a hidden tab pauses, and settings and bindings are kept across a reload', async () => {
    const page = await site.open('/yard/?seed=1&render=off');
    await page.evaluate(() =>
      Object.defineProperty(document, 'hidden', { value: true }).dispatchEvent(new Event('visibilitychange')),
    );
    const tick = await page.evaluate(() => nightloop.tick);
    await page.getByText('Controls').click();
    await page.getByLabel('Toss, keyboard').click();
    await page.keyboard.press('KeyT');
    await page.getByLabel('Toss, keyboard: T').waitFor();
    expect(await page.evaluate(() => nightloop.tick)).toBe(tick);
    await page.evaluate(() => nightloop.shell.platform.profile.settled());
    await page.reload();
    await page.waitForSelector('kbd:text-is("T")');
  });

  test('sound waits for the first key, caps its voices, and plays the nearest on its own side at once', async () => {
    const page = await site.open(HELD);
    const locked = await page.evaluate(async () => {
      const { audio } = nightloop.shell.platform;
      await audio.mixer.output.context.suspend();
      for (let count = 0; count < 9; count++) audio.play('beep');
      await audio.mixer.output.context.resume();
      return audio.shots.size;
    });
    await page.keyboard.press('Space');
    const heard = await page.evaluate(async () => {
      const { audio } = nightloop.shell.platform;
      const { output } = audio.mixer;
      const splitter = output.connect(new ChannelSplitterNode(output.context));
      const ears = [0, 1].map((side) => splitter.connect(new AnalyserNode(output.context, { fftSize: 32_768 }), side));
      const listen = async () => {
        for (const until = output.context.currentTime + 0.3; output.context.currentTime < until; )
          await new Promise((done) => setTimeout(done, 10));
        const samples = new Float32Array(32_768);
        return ears.map(
          (ear) => ear.getFloatTimeDomainData(samples) ?? samples.reduce((most, sample) => Math.max(most, sample)),
        );
      };
      nightloop.step(1);
      const fromKey = await listen();
      audio.stopAll();
      for (let count = 0; count < 200; count++)
        audio.play('beep', { at: { x: count === 150 ? 2 : -18.5, y: 0, z: 0 } });
      return { fromKey, voices: audio.shots.size, crowd: await listen() };
    });
    expect([locked, heard.voices]).toEqual([0, 24]);
    expect(heard.fromKey[0]).toBeGreaterThan(Math.max(0.05, heard.fromKey[1] * 2));
    expect(heard.crowd[1]).toBeGreaterThan(Math.max(0.05, heard.fromKey[1] * 3));
    expect(Math.max(...heard.crowd)).toBeLessThan(1);
  });

  test('no shader compiles in play, 30 restarts leak nothing, and a lost context comes back the same', async () => {
    const page = await site.open('/yard/?seed=1&paused', { viewport: { width: 160, height: 90 } });
    const counts = () =>
      page.evaluate(() => {
        const { kit, audio } = nightloop.shell.platform;
        const { memory, programs } = kit.renderer.info;
        return {
          ...memory,
          newestProgram: Math.max(...programs.map(({ id }) => id)),
          listeners: nightloop.shell.session.value.runtime.bus.count(),
          sounds: audio.loops.size + audio.shots.size,
        };
      });
    const first = await counts();
    await page.keyboard.press('Space');
    await step(page, 5);
    await page.evaluate(async () => {
      for (let count = 0; count < 30; count++) await nightloop.shell.starter.newRun(1);
      nightloop.step(0);
    });
    expect(await counts()).toEqual(first);

    const [before, screen, after] = await page.evaluate(async () => {
      const { canvas, renderer } = nightloop.shell.platform.kit;
      const picture = () => nightloop.step(0) ?? canvas.toDataURL();
      const once = (name) =>
        new Promise((done) => canvas.addEventListener(name, () => setTimeout(done), { once: true }));
      const [shown, losing] = [picture(), renderer.getContext().getExtension('WEBGL_lose_context')];
      await (losing.loseContext() ?? once('webglcontextlost'));
      await (losing.restoreContext() ?? once('webglcontextrestored'));
      return [shown, nightloop.shell.platform.screen.value, picture()];
    });
    expect([screen, after === before, before.length > 3000]).toEqual(['paused', true, true]);
  });

  test('a bad parameter, and a browser without WebGL2, each get a page that says so', async () => {
    const before = (page) =>
      page.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }));
    expect(await (await site.open('/yard/?slowMs=lots')).getByRole('alert').textContent()).toMatch(
      /slowMs must be a number from 0 to 50/,
    );
    expect(await (await site.open('/yard/', { before })).getByRole('alert').textContent()).toMatch(/needs WebGL2/);
  });

  test('a recording made in Chromium replays in Node, and the reverse', async () => {
    const page = await site.open(`${HELD}&bot=fidget`);
    await step(page, 600);
    const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('F8')]);
    const fromChromium = await openRecording(yard, unpackRecording(readFileSync(await download.path())));
    expect([verify(fromChromium), fromChromium.runtime.hash()]).toEqual([undefined, await hashIn(page)]);

    const fromNode = new Timeline(await startRuntime(yard, { seed: 8, bot: 'fidget' }));
    fromNode.runtime.step(400);
    await drop(page, 'run.nlrec', packRecording(fromNode));
    await page.getByText('Playing a recording').waitFor();
    await step(page, 500);
    expect(await hashIn(page)).toBe(fromNode.runtime.hash());
  });

  test('a bad file is refused as text, and the run stays as it was', async () => {
    const page = await site.open(HELD);
    await step(page, 9);
    const hash = await hashIn(page);
    await drop(page, '<img src=x>.txt', Uint8Array.of(1));
    await drop(page, 'run.nlsave', readFileSync('tests/fixtures/format-1.nlsave').subarray(0, 99));
    for (const text of ['<img src=x>.txt is not a save', 'cut short']) await page.getByText(text).waitFor();
    expect(await hashIn(page)).toBe(hash);
  });
});
