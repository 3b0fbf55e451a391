import AxeBuilder from '@axe-core/playwright';
import { expect, test } from 'vitest';
import { planner } from '../../scenes/greasepaint/bots';
import { TASTES } from '../../scenes/greasepaint/planner/tastes';
import { describeInBrowser, ready, step } from '../support/browser';

const NIGHT = '/greasepaint/?seed=4&paused&render=off';
const DESKTOP = { viewport: { width: 640, height: 360 } };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const BUTTONS = { endTurn: '.gp-end', nextAct: '.gp-onward', skipReward: '.gp-buttons .gp-button' };
const plan = planner(TASTES.open);

/** Runs a tick, lets the page catch up, and returns the night. */
const tick = (page) =>
  page.evaluate(async () => {
    nightloop.step(1);
    await new Promise((resolve) => setTimeout(resolve));
    return nightloop.world.read({ kind: 'resource', name: 'Night' });
  });

const centreOf = (page, move) =>
  page.evaluate(
    ([selector, index]) => {
      const { x, y, width, height } = document.querySelectorAll(selector)[index].getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    },
    [BUTTONS[move.name] ?? '[data-card]', move.index ?? 0],
  );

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

/** The parts of the table that leave the frame, lie on each other, or spill their text. */
const layoutFaults = (page) =>
  page.evaluate(() => {
    const parts =
      '.gp-act, .gp-plate, .gp-ticket, .gp-composure, .gp-controls, .gp-held, .gp-lesson, .gp-line p, .gp-bill, .gp-choice, .gp-buttons, .gp-offer h2, .gp-onward, .nl-pause-button';
    const boxes = [...document.querySelectorAll(parts)]
      .map((part) => ({ name: part.className || part.tagName, box: part.getBoundingClientRect() }))
      .filter(({ box }) => box.width > 0);
    const crosses = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const spilt = [...document.querySelectorAll('.gp-row, .gp-bar, .gp-controls, .gp-composure, .gp-bill')].filter(
      (part) => part.scrollWidth > part.clientWidth + 1,
    );
    return [
      ...spilt.map((part) => `${part.className} spills`),
      ...boxes.flatMap(({ name, box }, index) => [
        ...(box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight
          ? [`${name} leaves`]
          : []),
        // The cards of a fan lie on each other by design.
        ...boxes
          .slice(0, index)
          .filter((other) => other.name !== name && crosses(box, other.box))
          .map((other) => `${name} on ${other.name}`),
      ]),
    ];
  });

async function seriousViolations(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

describeInBrowser('GREASEPAINT in a browser', (site) => {
  // Without a GPU, animating the page is most of a test's time.
  const still = (page) =>
    page.addStyleTag({ content: '*, ::before, ::after { animation: none !important; transition: none !important }' });
  const open = async (device) => {
    const page = await site.open(NIGHT, device);
    await still(page);
    return page;
  };

  test('a whole night is played by mouse, across a reload in mid-turn, to its ending', async () => {
    const page = await open(DESKTOP);
    const left = await playUntil(page, ({ turn, hand }) => turn === 2 && hand.length === 4, byMouse(page));
    // Writing the latest save again waits for the checkpoints queued before it.
    await page.evaluate(() => nightloop.shell.saves.write(nightloop.shell.saves.latest.value));
    await page.goto(`${site.address}greasepaint/?paused&render=off`);
    await ready(page);
    await still(page);
    await page.getByRole('button', { name: 'Continue' }).click();
    await page.waitForSelector('.gp-held');
    expect({ ...(await tick(page)), focus: null }).toEqual({ ...left, focus: null });

    const { phase } = await playUntil(page, (night) => night.phase === 'won' || night.phase === 'lost', byMouse(page));
    for (let seconds = 0; seconds < 5; seconds++) await step(page, 60);
    expect([phase, await page.locator('.gp-notice h1').textContent()]).toEqual(['won', 'You Walk Out']);
    expect(await seriousViolations(page)).toEqual([]);
  });

  test('an act is played with Tab and Enter alone', async () => {
    const page = await open(DESKTOP);
    const focused = (move) =>
      page.evaluate(
        ([selector, index]) => document.querySelectorAll(selector)[index] === document.activeElement,
        [BUTTONS[move.name] ?? '[data-card]', move.index ?? 0],
      );
    const night = await playUntil(
      page,
      ({ act }) => act === 2,
      async (move) => {
        for (let presses = 0; presses < 16 && !(await focused(move)); presses++) await page.keyboard.press('Tab');
        await page.keyboard.press('Enter');
      },
    );
    await page.keyboard.press('Digit2');
    await tick(page);
    await page.keyboard.press('KeyE');
    await tick(page);
    expect(await tick(page)).toMatchObject({
      act: 2,
      turn: 2,
      tally: { picks: { [night.reward.cards[1]]: expect.any(Number) } },
    });
  });

  test('an act is played by touch, where a first tap only lifts a card', async () => {
    const page = await open(PHONE);
    await playUntil(
      page,
      ({ act }) => act === 2,
      async (move) => {
        if ('index' in move) {
          await page.touchscreen.tap(...(await centreOf(page, move)));
          expect((await tick(page)).focus).toBe(move.index);
        }
        await page.touchscreen.tap(...(await centreOf(page, move)));
      },
    );
  });

  test('nothing overlaps or leaves any of four frames, and axe finds nothing serious', async () => {
    const page = await open(DESKTOP);
    for (const moment of [({ phase }) => phase === 'reward', ({ phase }) => phase === 'fight']) {
      await playUntil(page, moment, byMouse(page));
      await page.mouse.move(1, 1);
      for (const [width, height] of [
        [390, 844],
        [1024, 768],
        [2560, 1080],
        [1280, 720],
      ]) {
        await page.setViewportSize({ width, height });
        await page.evaluate(() => new Promise(requestAnimationFrame));
        await tick(page);
        expect.soft(await layoutFaults(page), `${width}×${height}`).toEqual([]);
      }
      expect.soft(await seriousViolations(page)).toEqual([]);
    }
    await page.addStyleTag({ content: '.gp-plate { top: 70% !important }' });
    expect(await layoutFaults(page), 'a plate moved onto the hand').toContain('gp-held on gp-plate');
    await page.getByRole('button', { name: 'Draw', exact: false }).last().click();
    expect(await page.locator('.gp-pile [role=img]').count()).toBe(7);
    expect(await seriousViolations(page)).toEqual([]);
  });
});
