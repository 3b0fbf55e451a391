import { createRuntime } from 'nightloop';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import horde from '../../scenes/horde/scene';
import { describeInBrowser, step } from '../support/browser';
import { ISLANDS } from './maps';

const SMALL = { viewport: { width: 240, height: 160 } };

const playerAt = (page: Page) =>
  page.evaluate(() => {
    const view = nightloop.shell.presenter.mounted.value;
    return { ...view.positionOf(view.player) };
  });

const drawn = (page: Page) =>
  page.evaluate(() => {
    const { renderer, scene } = nightloop.shell.platform.kit;
    const models = scene.getObjectByName('pack').children.map(({ geometry }) => geometry.instanceCount);
    const { calls, points } = renderer.info.render;
    return { calls, points, models: models[0] + models[1], shaders: renderer.info.programs.length };
  });

/** How many pixels a named object changes, by drawing the same moment with and without it. */
const pixelsOf = (page: Page, name: string) =>
  page.evaluate((name) => {
    const { kit } = nightloop.shell.platform;
    const gl = kit.renderer.getContext();
    const [without, withIt] = [false, true].map((visible) => {
      kit.scene.getObjectByName(name).visible = visible;
      kit.draw(0, 1);
      const pixels = new Uint8Array(kit.canvas.width * kit.canvas.height * 4);
      gl.readPixels(0, 0, kit.canvas.width, kit.canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      return pixels;
    });
    return withIt.filter((green, at) => at % 4 === 1 && Math.abs(green - without[at]) > 20).length;
  }, name);

describeInBrowser('Horde in a browser', (site) => {
  test('real keys move the player and make a sound, and a dropped map plays', async () => {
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
    await page.evaluate(() => nightloop.shell.session.value.runtime.setBot('blind'));
    const start = await playerAt(page);
    await step(page, 60);
    const later = await playerAt(page);
    expect([start.x < 28, start.z < 8]).toEqual([true, true]);
    expect(Math.hypot(later.x - start.x, later.z - start.z)).toBeGreaterThan(3);
  });

  test('draw calls do not grow with the count, and no shader compiles after loading', async () => {
    const surveys = [];
    for (const monsters of [100, 10_000]) {
      const page = await site.open(`/horde/?seed=4&monsters=${monsters}&bot=blind&paused`, SMALL);
      const { shaders } = await drawn(page);
      await page.evaluate(() => nightloop.shell.session.value.runtime.controls().press({ name: 'input.throw' }));
      await step(page, 50);
      await page.keyboard.press('KeyQ');
      await step(page, 120);
      const survey = await drawn(page);
      expect([survey.points, survey.shaders]).toEqual([monsters, shaders]);
      surveys.push(survey.calls);
      await page.close();
    }
    // A batch with nothing in it, such as the shadows of shut doors, may save its call.
    expect(surveys[1]).toBeLessThanOrEqual(surveys[0] + 2);
    expect(surveys[1]).toBeLessThan(50);
  });

  test('a crowd far from where the view began is still drawn, near and from above', async () => {
    const page = await site.open('/horde/?seed=1&monsters=3000&workload=patrol&paused', SMALL);
    const cameraAt = () => page.evaluate(() => ({ ...nightloop.shell.platform.kit.camera.position }));
    const from = await cameraAt();
    await page.keyboard.down(from.x < 58 ? 'KeyD' : 'KeyA');
    await page.evaluate(() => nightloop.shell.session.value.runtime.step(600));
    for (let leg = 0; leg < 2; leg++) await step(page, 120);
    expect(Math.abs((await cameraAt()).x - from.x)).toBeGreaterThan(40);
    expect((await drawn(page)).models).toBeGreaterThan(50);
    expect(await pixelsOf(page, 'pack')).toBeGreaterThan(200);
    await page.keyboard.press('KeyQ');
    await step(page, 120);
    expect(await pixelsOf(page, 'horde')).toBeGreaterThan(1000);
  });

  test.each(['game', 'hunt'] as const)('%s has the same hash as in Node after 600 ticks', async (workload) => {
    const runtime = await createRuntime(horde, { seed: 4, bot: 'runner', options: { workload } });
    runtime.step(600);
    const page = await site.open(`/horde/?seed=4&bot=runner&workload=${workload}&paused&render=off`);
    await step(page, 600);
    expect(await page.evaluate(() => [nightloop.tick, nightloop.hash()])).toEqual([600, runtime.hash()]);
  });

  test('more monsters than can be drawn are refused, with the limit', async () => {
    const page = await site.open('/horde/?seed=1&monsters=100001&render=off');
    expect(await page.getByRole('alert').innerText()).toContain('at most 100,000 monsters');
  });
});
