import { createRuntime } from 'nightloop';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import horde from '../../scenes/horde/scene';
import { describeInBrowser, step } from '../support/browser';
import { ISLANDS } from './maps';

const SMALL = { viewport: { width: 240, height: 160 } };

const newRun = (page: Page, seed: number, options: object) =>
  page.evaluate(
    ({ seed, options }) =>
      nightloop.shell.starter.newRun(seed, 'playing', { ...nightloop.shell.starter.options.value, ...options }),
    { seed, options },
  );

const playerAt = (page: Page) =>
  page.evaluate(() => {
    const view = nightloop.shell.presenter.mounted.value;
    return { ...view.positionOf(view.player) };
  });

const drawn = (page: Page) =>
  page.evaluate(() => {
    const { renderer, scene } = nightloop.shell.platform.kit;
    const models = scene
      .getObjectsByProperty('name', 'crowd')
      .flatMap(({ children }) => children.filter(({ visible }) => visible))
      .reduce((sum, { geometry }) => sum + geometry.instanceCount, 0);
    const { calls, points } = renderer.info.render;
    return { calls, points, models, shaders: renderer.info.programs.length };
  });

/** How many pixels a named object changes, by drawing the same moment with and without it. */
const pixelsOf = (page: Page, name: string) =>
  page.evaluate((name) => {
    const { kit } = nightloop.shell.platform;
    const gl = kit.renderer.getContext();
    const [without, withIt] = [false, true].map((visible) => {
      for (const object of kit.scene.getObjectsByProperty('name', name)) object.visible = visible;
      kit.draw(0, 1);
      const pixels = new Uint8Array(kit.canvas.width * kit.canvas.height * 4);
      gl.readPixels(0, 0, kit.canvas.width, kit.canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      return pixels;
    });
    return withIt.filter((green, at) => at % 4 === 1 && Math.abs(green - without[at]) > 20).length;
  }, name);

describeInBrowser('Horde in a browser', (site) => {
  test('real keys move the player and make a sound, and a dropped map plays with a thinner horde', async () => {
    const page = await site.open('/horde/?seed=4&monsters=100&paused&render=off');
    const before = await playerAt(page);
    await page.keyboard.down('KeyD');
    await step(page, 20);
    await page.keyboard.up('KeyD');
    expect((await playerAt(page)).x - before.x).toBeGreaterThan(0.5);

    // With the music silenced, only the player's own acts can be heard.
    await page.waitForFunction(() => nightloop.shell.platform.audio.mixer.output.context.state === 'running');
    await page.evaluate(() => {
      const { audio } = nightloop.shell.platform;
      audio.stopAll();
      window.ear = new AnalyserNode(audio.mixer.output.context, { fftSize: 32_768 });
      audio.mixer.output.connect(window.ear);
    });
    await page.keyboard.press('KeyF');
    await step(page, 40);
    await expect.poll(() => page.getByLabel('2 of 3 bells').count()).toBe(1);
    const peak = () =>
      page.evaluate(() => {
        const samples = new Float32Array(window.ear.fftSize);
        window.ear.getFloatTimeDomainData(samples);
        return samples.reduce((most, sample) => Math.max(most, sample), 0);
      });
    await expect.poll(peak, { timeout: 30_000 }).toBeGreaterThan(0.04);

    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'islands.map'));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    }, ISLANDS);
    await page.waitForFunction(() => nightloop.tick === 0);
    expect(await page.locator('.horde-note').textContent()).toContain('thinned to 5:');
    await page.evaluate(() => nightloop.shell.session.value.runtime.setBot('blind'));
    const start = await playerAt(page);
    await step(page, 60);
    const later = await playerAt(page);
    expect([start.x < 28, start.z < 8]).toEqual([true, true]);
    expect(Math.hypot(later.x - start.x, later.z - start.z)).toBeGreaterThan(3);
  });

  // The three runs share a page, since compiling its shaders is the slow part.
  test('draw calls do not grow with the count, no shader compiles in play, and a far crowd is still drawn', async () => {
    const page = await site.open('/horde/?seed=4&monsters=100&bot=blind&paused', SMALL);
    const { shaders } = await drawn(page);
    const calls = [];
    for (const monsters of [100, 10_000]) {
      if (monsters > 100) await newRun(page, 4, { monsters });
      await page.evaluate(() => nightloop.shell.session.value.runtime.controls().press({ name: 'input.throw' }));
      await page.keyboard.press('KeyQ');
      await step(page, 120);
      const survey = await drawn(page);
      expect([survey.points, survey.shaders]).toEqual([monsters, shaders]);
      calls.push(survey.calls);
    }
    // A batch with nothing in it, such as the shadows of shut doors, may save its call.
    expect(calls[1]).toBeLessThanOrEqual(calls[0] + 2);
    expect(calls[1]).toBeLessThan(50);

    await newRun(page, 1, { monsters: 3000, workload: 'patrol' });
    const cameraAt = () => page.evaluate(() => ({ ...nightloop.shell.platform.kit.camera.position }));
    const from = await cameraAt();
    await page.keyboard.down(from.x < 58 ? 'KeyD' : 'KeyA');
    await page.evaluate(() => nightloop.shell.session.value.runtime.step(600));
    for (let leg = 0; leg < 2; leg++) await step(page, 120);
    expect(Math.abs((await cameraAt()).x - from.x)).toBeGreaterThan(40);
    expect((await drawn(page)).models).toBeGreaterThan(50);
    expect(await pixelsOf(page, 'crowd')).toBeGreaterThan(200);
    await page.keyboard.press('KeyQ');
    await step(page, 120);
    expect(await pixelsOf(page, 'horde')).toBeGreaterThan(1000);
  });

  test('the game and the hunt have the same hashes as in Node after 600 ticks', async () => {
    const page = await site.open('/horde/?seed=4&bot=runner&paused&render=off');
    for (const workload of ['game', 'hunt'] as const) {
      const runtime = await createRuntime(horde, { seed: 4, bot: 'runner', options: { workload } });
      runtime.step(600);
      await newRun(page, 4, { workload });
      await step(page, 600);
      expect(await page.evaluate(() => [nightloop.tick, nightloop.hash()])).toEqual([600, runtime.hash()]);
    }
  });

  test('more monsters than can be drawn are refused, with the limit', async () => {
    const page = await site.open('/horde/?seed=1&monsters=100001&render=off');
    expect(await page.getByRole('alert').innerText()).toContain('at most 100,000 monsters');
  });
});
