import { expect, test } from 'vitest';
import { planner } from '../../scenes/greasepaint/bots';
import { TASTES } from '../../scenes/greasepaint/planner/tastes';
import { describeInBrowser, ready, step } from '../support/browser';
import { phoneFaults } from '../support/layout.mjs';
import { dim, NIGHT, seriousViolations, tick } from './inspect';

const DESKTOP = { viewport: { width: 640, height: 360 } };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const BUTTONS = { endTurn: '.gp-end', nextAct: '.gp-onward', skipReward: '.gp-buttons .gp-button' };
// A hot night is a short one.
const plan = planner(TASTES.courting);

const placeOf = (move) => BUTTONS[move.name] ?? `[data-card="${move.index}"]`;

const centreOf = (page, move) =>
  page.evaluate((selector) => {
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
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
  const open = async (device) => {
    const page = await site.open(NIGHT, device);
    await dim(page);
    await tick(page);
    await page.getByRole('button', { name: 'Choose your first card' }).click();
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

    const { phase, library } = await playUntil(
      page,
      (night) => night.phase === 'won' || night.phase === 'lost',
      byMouse(page),
    );
    for (let seconds = 0; seconds < 5; seconds++) await step(page, 60);
    expect([phase, await page.locator('.gp-notice h1').textContent()]).toEqual(['won', 'You Walk Out']);
    expect(await page.locator('.gp-deck li').count()).toBe(new Set(library.map(({ id }) => id)).size);
    expect(await seriousViolations(page)).toEqual([]);
    expect(await phoneFaults(page)).toEqual([]);

    await page.getByRole('button', { name: 'On to night 2' }).click();
    await page.waitForSelector('.gp-table');
    expect(await tick(page)).toMatchObject({ number: 2, act: 1 });
  });

  test('a second press spends nothing that the first has just put in its way', async () => {
    const page = await open(DESKTOP);
    /** Two presses, a fifth of a second apart by the page's clocks however busy the machine is. */
    const twice = async (press) => {
      await tick(page);
      await page.evaluate(() => {
        const now = performance.now();
        performance.now = () => now;
      });
      for (let presses = 0; presses < 2; presses++) {
        await press();
        await step(page, 12);
      }
      await page.evaluate(() => delete performance.now);
      return tick(page);
    };
    const key = (code) => () => page.keyboard.press(code);
    const clickOn = async (move) => {
      const at = await centreOf(page, move);
      return () => page.mouse.click(...at);
    };
    expect(await twice(key('Digit1'))).toMatchObject({ phase: 'fight', hand: { length: 5 } });
    expect((await twice(key('Digit1'))).hand).toHaveLength(4);
    expect(await page.locator('.gp-held kbd').allTextContents()).toEqual(['2', '3', '4', '5']);
    expect((await twice(key('KeyE'))).turn).toBe(2);
    expect((await twice(key('Enter'))).hand).toHaveLength(4);
    expect((await twice(await clickOn({ name: 'endTurn' }))).turn).toBe(3);
    expect((await twice(await clickOn({ name: 'playCard', index: 2 }))).hand).toHaveLength(4);

    await playUntil(page, ({ phase }) => phase === 'curtain', byMouse(page));
    const onward = await clickOn({ name: 'nextAct' });
    await page.addStyleTag({ content: '.gp-buttons .gp-button { position: fixed; inset: 0 }' });
    expect((await twice(onward)).phase, 'with Pass under the pointer').toBe('reward');
    await onward();
    expect((await tick(page)).phase).toBe('fight');
  });

  test('an act is played with Tab and Enter alone, and the next by touch, where a first tap only lifts a card', async () => {
    const page = await open(PHONE);
    const focused = (move) =>
      page.evaluate((selector) => document.querySelector(selector) === document.activeElement, placeOf(move));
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
    await page.touchscreen.tap(...(await centreOf(page, { index: 1 })));
    await tick(page);
    const neighbour = await page.locator(placeOf({ index: 2 })).boundingBox();
    await page.touchscreen.tap(neighbour.x + 4, neighbour.y + neighbour.height / 2);
    expect(await tick(page), "a tap on a neighbour's edge").toMatchObject({ focus: 2, hand: { length: 5 } });
    await page.touchscreen.tap(60, 300);
    expect(await tick(page), 'a tap on the ring').toMatchObject({ focus: null, hand: { length: 5 } });
    await page.keyboard.press('KeyE');
    await tick(page);
    expect(await tick(page)).toMatchObject({ act: 3, turn: 2, tally: { left: { [reward.cards[1]]: 1 } } });
  });
});
