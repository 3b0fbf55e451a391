import { expect, test } from 'vitest';
import { dailyOn } from '../../scenes/greasepaint/view/records';
import { describeInBrowser, ready, step } from '../support/browser';
import { PHONE, phoneFaults } from '../support/layout.mjs';
import { layoutFaults, NIGHT, seriousViolations, tick } from './inspect';

const FRAMES = [
  [390, 844],
  [844, 340],
  [1024, 768],
  [2560, 1080],
  [1280, 720],
];

describeInBrowser("GREASEPAINT's screens", (site) => {
  test("nothing overlaps or leaves any frame, a phone's included, and axe finds nothing serious", async () => {
    const page = await site.open('/greasepaint/?paused&render=off', PHONE);
    await page.addStyleTag({ content: '*, ::before { animation: none !important; transition: none !important }' });
    expect(await phoneFaults(page), 'the title').toEqual([]);
    await page.getByRole('button', { name: 'Night of the day' }).click();
    await page.waitForSelector('.gp-table');
    expect(await page.evaluate(() => nightloop.world.seed)).toBe(dailyOn(new Date()).seed);

    await page.goto(new URL(NIGHT, site.address).href);
    await ready(page);
    await page.addStyleTag({ content: '*, ::before { animation: none !important; transition: none !important }' });
    await tick(page);
    expect(await phoneFaults(page), 'the primer').toEqual([]);
    await page.getByRole('button', { name: 'Choose your first card' }).click();
    const inspect = async () => {
      for (const [width, height] of FRAMES) {
        await page.setViewportSize({ width, height });
        await page.evaluate(() => new Promise(requestAnimationFrame));
        await step(page, 1);
        expect.soft(await layoutFaults(page), `${width}×${height}`).toEqual([]);
      }
      expect.soft(await phoneFaults(page)).toEqual([]);
      expect.soft(await seriousViolations(page)).toEqual([]);
    };
    await tick(page);
    await page.keyboard.press('Digit1');
    await step(page, 2);
    expect(await page.locator('.gp-lesson, .gp-line p').count(), 'the busiest table').toBe(2);
    await inspect();
    const moved = await page.addStyleTag({ content: '.gp-plate { top: 70% !important }' });
    expect(await layoutFaults(page), 'a plate moved onto the hand').toContain('gp-held on gp-plate');
    await moved.evaluate((style) => style.remove());

    await page.getByRole('button', { name: '7 Draw' }).click();
    expect(await page.locator('.gp-pile [role=img]').count()).toBe(7);
    expect(await seriousViolations(page)).toEqual([]);
    expect(await phoneFaults(page), 'a pile').toEqual([]);
    await page.keyboard.press('Escape');
    await page.waitForFunction(() => document.activeElement.textContent === '7 Draw');

    // Mr. Marrow has the longest bill.
    await page.evaluate(() => {
      const night = nightloop.world.read({ kind: 'resource', name: 'Night' });
      nightloop.shell.session.peek().runtime.setBot('jester');
      while (night.act < 4 && nightloop.world.outcome === 'running') nightloop.step(10);
    });
    expect(await page.locator('.gp-routine li').count()).toBe(4);
    await inspect();
    await step(page, 60);
    await page.waitForSelector('[data-chip=Routine]');
    await inspect();
  });
});
