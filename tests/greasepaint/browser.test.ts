import { TICKS_PER_SECOND } from 'nightloop';
import { expect, test } from 'vitest';
import { planner } from '../../scenes/greasepaint/bots';
import { TASTES } from '../../scenes/greasepaint/planner/tastes';
import { describeInBrowser, ready, step } from '../support/browser';
import { dim, layoutFaults, seriousViolations } from './inspect';

const NIGHT = '/greasepaint/?seed=15&paused&render=off';
const DESKTOP = { viewport: { width: 640, height: 360 } };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const FRAMES = [
  [390, 844],
  [1024, 768],
  [2560, 1080],
  [1280, 720],
];
const BUTTONS = { endTurn: '.gp-end', nextAct: '.gp-onward', skipReward: '.gp-buttons .gp-button' };
// A hot night is a short one.
const plan = planner(TASTES.courting);

/** Runs a tick, lets the page catch up, and returns the night. */
const tick = (page) =>
  page.evaluate(async () => {
    nightloop.step(1);
    await new Promise((resolve) => setTimeout(resolve));
    return nightloop.world.read({ kind: 'resource', name: 'Night' });
  });

const placeOf = (move) => [BUTTONS[move.name] ?? '[data-card]', move.index ?? 0];

const centreOf = (page, move) =>
  page.evaluate(([selector, index]) => {
    const { x, y, width, height } = document.querySelectorAll(selector)[index].getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }, placeOf(move));

/** Makes the planner's moves through `make`, and fails on one that does nothing. */
async function playUntil(page, done, make) {
  let night = await tick(page);
  while (!done(night)) {
    const before = { ...night, focus: null };
    await make(plan(night));
    night = await tick(page);
    expect({ ...night, focus: null }).not.toEqual(before);
  }
  return night;
}

const byMouse = (page) => async (move) => page.mouse.click(...(await centreOf(page, move)));

describeInBrowser('GREASEPAINT in a browser', (site) => {
  const open = async (device, path = NIGHT) => {
    const page = await site.open(path, device);
    await dim(page);
    return page;
  };

  test('a whole night is played by mouse, across a reload in mid-turn, to its ending', async () => {
    const page = await open(DESKTOP);
    const left = await playUntil(page, ({ turn, hand }) => turn === 2 && hand.length === 4, byMouse(page));
    await page.evaluate(() => nightloop.shell.runs.settled());
    await page.goto(`${site.address}greasepaint/?paused&render=off`);
    await ready(page);
    await dim(page);
    await page.getByRole('button', { name: 'Continue' }).click();
    await page.waitForSelector('.gp-held');
    expect({ ...(await tick(page)), focus: null }).toEqual({ ...left, focus: null });

    await playUntil(page, (night) => plan(night).name === 'endTurn', byMouse(page));
    await page.mouse.move(...(await centreOf(page, { name: 'endTurn' })));
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      expect((await tick(page)).turn, 'a double click ends one turn').toBe(3);
    }

    const { phase } = await playUntil(page, (night) => night.phase === 'won' || night.phase === 'lost', byMouse(page));
    for (let seconds = 0; seconds < 5; seconds++) await step(page, 60);
    expect([phase, await page.locator('.gp-notice h1').textContent()]).toEqual(['won', 'You Walk Out']);
    expect(await seriousViolations(page)).toEqual([]);
  });

  test('an act is played with Tab and Enter alone, and the next by touch, where a first tap only lifts a card', async () => {
    const page = await open(PHONE);
    const focused = (move) =>
      page.evaluate(
        ([selector, index]) => document.querySelectorAll(selector)[index] === document.activeElement,
        placeOf(move),
      );
    const byKeyboard = async (move) => {
      for (let presses = 0; presses < 16 && !(await focused(move)); presses++) await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
    };
    const byTouch = async (move) => {
      if ('index' in move) {
        const before = await tick(page);
        await page.touchscreen.tap(...(await centreOf(page, move)));
        // The keyboard may have lifted this card already, and then one tap chooses it.
        if (before.focus === move.index) return;
        expect(await tick(page)).toEqual({ ...before, focus: move.index });
      }
      await page.touchscreen.tap(...(await centreOf(page, move)));
    };
    await playUntil(page, ({ act }) => act === 2, byKeyboard);
    const { reward } = await playUntil(page, ({ act }) => act === 3, byTouch);

    await page.keyboard.press('Digit2');
    await tick(page);
    await page.keyboard.press('KeyE');
    await tick(page);
    expect(await tick(page)).toMatchObject({ act: 3, turn: 2, tally: { left: { [reward.cards[1]]: 1 } } });
  });

  test('nothing overlaps or leaves any of four frames, and axe finds nothing serious', async () => {
    const page = await open(DESKTOP, `${NIGHT}&bot=jester`);
    const inspect = async () => {
      for (const [width, height] of FRAMES) {
        await page.setViewportSize({ width, height });
        await page.evaluate(() => new Promise(requestAnimationFrame));
        await tick(page);
        expect.soft(await layoutFaults(page), `${width}×${height}`).toEqual([]);
      }
      expect.soft(await seriousViolations(page)).toEqual([]);
    };
    await step(page, TICKS_PER_SECOND + 1);
    expect(await page.locator('.gp-lesson, .gp-line p').count(), 'the busiest table').toBe(2);
    await inspect();
    const moved = await page.addStyleTag({ content: '.gp-plate { top: 70% !important }' });
    expect(await layoutFaults(page), 'a plate moved onto the hand').toContain('gp-held on gp-plate');
    await moved.evaluate((style) => style.remove());

    await page.getByRole('button', { name: 'Draw', exact: false }).last().click();
    expect(await page.locator('.gp-pile [role=img]').count()).toBe(7);
    expect(await seriousViolations(page)).toEqual([]);
    await page.getByRole('button', { name: 'Close' }).click();

    // Mr. Marrow has the longest bill.
    await page.evaluate(() => {
      const night = nightloop.world.read({ kind: 'resource', name: 'Night' });
      while (night.act < 4 && nightloop.world.outcome === 'running') nightloop.step(10);
    });
    expect(await page.locator('.gp-routine li').count()).toBe(4);
    await inspect();
  });
});
