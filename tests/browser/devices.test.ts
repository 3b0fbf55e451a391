import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { describeInBrowser, step } from '../support/browser';
import { PHONE } from '../support/layout.mjs';

const press = (page, name) => page.getByRole('button', { name }).click();
const yawOf = (page) => page.evaluate(() => nightloop.shell.platform.actions.look.yaw);
const inputOf = (page, action, field) =>
  page.evaluate(([name, key]) => nightloop.read(`input.${name}`)[key][nightloop.world.player()], [action, field]);
const withScript = (script) => ({ before: (page) => page.addInitScript(script) });

describeInBrowser(
  'real devices',
  (site) => {
    const open = (options, query = '&seed=1') => site.open(`/corridor/?paused&render=off${query}`, options);

    test('a pad with no standard mapping, at rest, turns nothing and leaves the mouse alone; its stick works', async () => {
      const page = await open(
        withScript(() => {
          const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 9 }));
          window.pad = { connected: true, mapping: '', axes: [0, 0, -1, 0, 0, -1], buttons };
          navigator.getGamepads = () => [window.pad];
        }),
      );
      const device = () => page.getAttribute('[data-device]', 'data-device');
      await page.evaluate(() => nightloop.resume());
      await step(page, 30);
      expect([await yawOf(page), await device()]).toEqual([0, 'keyboard']);
      await page.evaluate(() => [nightloop.pause(), nightloop.shell.screens.resume(), pad.axes.fill(1, 0, 1)]);
      await step(page);
      expect([await inputOf(page, 'walk', 'x'), await device()]).toEqual([1, 'gamepad']);
      await page.keyboard.press('KeyW');
      await step(page);
      expect(await device()).toBe('keyboard');
    });

    test('with no pointer lock the game runs in sight, a drag turns the view, and a click is still a click', async () => {
      const page = await open(withScript(() => delete Element.prototype.requestPointerLock));
      await page.mouse.move(100, 150);
      await page.mouse.down();
      await page.mouse.move(200, 150, { steps: 2 });
      await page.mouse.up();
      await step(page);
      expect([await yawOf(page), await inputOf(page, 'toss', 'pressed')]).toEqual([expect.closeTo(-0.5), 0]);
      await page.mouse.click(200, 150);
      await step(page);
      expect(await inputOf(page, 'toss', 'pressed')).toBe(1);
      await press(page, 'Pause');
    });

    test('two thumbs walk, run and turn at once', async () => {
      const page = await open(PHONE);
      const touch = await page.context().newCDPSession(page);
      const { x, y } = await page.getByRole('button', { name: 'Run' }).boundingBox();
      const thumbs = (type, by) =>
        touch.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: [
            { id: 0, x: 120, y: 250 - by },
            { id: 1, x: x + 30 - by, y: y + 30 },
          ],
        });
      await thumbs('touchStart', 0);
      await thumbs('touchMove', 100);
      await expect.poll(() => yawOf(page)).toBeCloseTo(0.5);
      await step(page);
      expect([await inputOf(page, 'walk', 'y'), await inputOf(page, 'run', 'held')]).toEqual([1, 1]);
    });

    test('sound comes back after an interruption, the picture follows the pixel ratio, and styles suit Safari', async () => {
      const page = await open(
        withScript(() => {
          window.AudioContext = class extends AudioContext {
            constructor(...given) {
              super(...given);
              window.audio = this;
            }
          };
        }),
        '',
      );
      const sounds = () => page.waitForFunction(() => audio.state === 'running');
      await press(page, 'Settings');
      await sounds();
      await page.evaluate(() => audio.suspend());
      await press(page, 'Back');
      await sounds();

      const metrics = { width: 480, height: 270, deviceScaleFactor: 0.5, mobile: false };
      await (await page.context().newCDPSession(page)).send('Emulation.setDeviceMetricsOverride', metrics);
      await page.waitForFunction(() => document.querySelector('canvas').width === 240);

      const sheets = [await page.textContent('style'), await (await fetch(`${site.address}corridor/game.css`)).text()];
      expect(sheets).toEqual(new Array(2).fill(expect.stringContaining('-webkit-user-select: none')));
    });

    test('Controls has headings, refuses Ctrl, takes no click on Back, and a rebound key closes a page', async () => {
      const page = await open();
      const boundTo = () => page.getByRole('button', { name: /^Map, keyboard/ });
      const rebind = async (act) => {
        await page.evaluate(() => [nightloop.shell.screens.pause(), nightloop.shell.screens.openMenu('controls')]);
        await boundTo().click();
        await act();
      };
      await rebind(() => page.keyboard.press('ControlLeft'));
      await page.getByText('Ctrl and Cmd are').waitFor();
      await page.getByRole('columnheader', { name: 'Gamepad' }).first().waitFor();
      await press(page, 'Back');
      await press(page, 'Controls');
      expect(await boundTo().textContent()).toBe('M');

      const mouse = (button) => [() => boundTo().click({ button }), () => page.mouse.click(400, 200, { button })];
      const key = (code) => new Array(2).fill(() => page.keyboard.press(code));
      for (const [bind, use] of [key('Tab'), key('Enter'), key('ArrowUp'), mouse('right'), mouse('left')]) {
        await rebind(bind);
        expect(await boundTo().getAttribute('aria-pressed')).toBe('false');
        await page.evaluate(() => [nightloop.shell.screens.resume(), window.showMap()]);
        await page.getByRole('button', { name: 'Zoom' }).focus();
        await use();
        await page.locator('.nl-panel').waitFor({ state: 'detached' });
      }
    });

    test('a Ctrl that stored settings bind blocks no other key', async () => {
      const page = await open();
      await page.evaluate(() =>
        nightloop.shell.platform.profile.change({ bindings: { 'corridor/run': ['ControlLeft'] } }),
      );
      for (const code of ['ControlLeft', 'KeyD']) await page.keyboard.down(code);
      await step(page);
      expect([await inputOf(page, 'walk', 'x'), await inputOf(page, 'run', 'held')]).toEqual([1, 1]);
    });
  },
  { root: () => resolve('tests/browser/project') },
);
