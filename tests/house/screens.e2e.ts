import { expect, test } from 'vitest';
import { CLUE_IDS, combinationFor } from '../../components/house/rules/clues';
import { FIXTURE_IDS } from '../../components/house/rules/story';
import { describeInBrowser, step } from '../support/browser';
import { PHONE, phoneFaults } from '../support/layout.mjs';

/** Gives a page short ways to arrange its run. */
const arrange = (page) =>
  page.evaluate(() => {
    const component = (name) => ({ kind: 'component', name });
    window.house = {
      write: (name) => nightloop.world.write(component(name)),
      all: (name) => [...nightloop.world.query(component(name))],
      give: (name) => nightloop.world.add(nightloop.world.player(), component(name)),
      progress: () => nightloop.world.write({ kind: 'resource', name: 'Progress' }),
      stand(x, y, z, yaw, pitch) {
        const [position, player] = [house.write('Position'), nightloop.world.player()];
        [position.x[player], position.y[player], position.z[player]] = [x, y + 0.02, z];
        Object.assign(nightloop.shell.platform.actions.look, { yaw, pitch });
        nightloop.step(3);
      },
      approach(thing, pitch = -0.9) {
        const [{ standX, standY, standZ }, { x, z }] = [house.write('Usable'), house.write('Position')];
        const yaw = Math.atan2(standX[thing] - x[thing], standZ[thing] - z[thing]);
        house.stand(standX[thing], standY[thing], standZ[thing], yaw, pitch);
      },
    };
  });

const goToTheSafe = (page) =>
  page.evaluate((safe) => {
    house.progress().deeds.rhyme = 1;
    house.approach(house.all('Fixture').find((each) => house.write('Fixture').id[each] === safe));
  }, FIXTURE_IDS.indexOf('safe'));

describeInBrowser('the screens of the House', (site) => {
  test('each one fits a phone', async () => {
    const page = await site.open('/house/?paused&render=off', PHONE);
    const tap = async (name) => {
      await page.getByRole('button', { name, exact: true }).tap();
      await step(page, 3);
    };
    const fits = async (selector) => {
      await page.waitForSelector(selector, { state: 'attached' });
      expect(await phoneFaults(page), selector).toEqual([]);
    };
    await fits('.house-choices');
    await tap('Start');
    await fits('.house-line');
    await arrange(page);
    // The longest hint, the longest prompt, and a full journal.
    await page.evaluate((clues) => {
      Object.assign(house.progress(), { clues, deeds: { torch: 1, serviceKey: 1 }, roomsSeen: [0, 1, 2, 3, 4] });
      house.progress().locksSeen = [0, 5, 6];
      house.stand(12.75, 0, 21, Math.PI, 0);
    }, CLUE_IDS);
    await fits('.house-prompt');
    await tap('Journal');
    await fits('.house-map');
    expect(await page.textContent('.house-maps')).toMatch(/back stairs.*box room/s);
    await tap('Put it away');
    await page.evaluate((ledger) => house.approach(house.all('Note')[ledger]), CLUE_IDS.indexOf('ledger'));
    await tap('Use');
    await fits('.house-note');
    await tap('Put it away');
    await goToTheSafe(page);
    await tap('Use');
    await fits('.house-dial');
    await tap('Put it away');
    await page.evaluate(() => house.approach(house.all('HidingPlace')[0]));
    await tap('Use');
    await fits('[data-hiding]');
    await page.evaluate(() => house.give('Swarmed'));
    await step(page, 3);
    await fits('.house-swarm');

    await page.evaluate(() => {
      house.progress().secretRoomOpened = true;
      house.progress().deeds.frontDoor = 1;
      for (let steps = 0; steps < 4; steps++) nightloop.step(110);
    });
    await fits('.house-subtitle');
    for (let steps = 0; steps < 8; steps++) await step(page, 120);
    await fits('.house-ending');
    expect(await page.textContent('.house-ending h1')).toBe('Found');
    expect(await page.locator('.house-ending .house-knows').count()).toBe(0);

    await page.evaluate(() => nightloop.shell.starter.newRun(1, 'playing', { mode: 'endless', floor: 12 }));
    await step(page, 3);
    await fits('.house-compass');
    expect(await page.textContent('.house-floor')).toContain('Floor 12');
    await page.evaluate(() => {
      house.write('Survivor').downed[nightloop.world.player()] = 1;
      for (let steps = 0; steps < 2; steps++) nightloop.step(120);
    });
    await fits('.house-ending');
  });

  test('no prompt speaks of a note out of view, no words cross his entrance, and the safe takes typed digits', async () => {
    const page = await site.open('/house/?seed=5&paused&render=off');
    await arrange(page);
    await page.evaluate(() => house.approach(house.all('Note')[0], 0));
    expect(await page.locator('.house-prompt').count()).toBe(0);
    await page.evaluate(() => house.approach(house.all('Note')[0], -0.9));
    expect(await page.textContent('.house-prompt')).toContain('Read');

    await page.evaluate(() => {
      house.progress().deeds.torch = 1;
      house.stand(10.5, 0, 17, 0.2, 0);
    });
    await page.waitForSelector('.house-line:has-text("coming down the stairs")');
    for (let steps = 0; steps < 4; steps++) await step(page, 110);
    await page.waitForSelector('.house-objective', { state: 'hidden' });

    await goToTheSafe(page);
    await page.keyboard.press('KeyE');
    await step(page, 3);
    await page.waitForSelector('.house-dial');
    for (const key of ['1', 'Backspace', ...String(combinationFor(5)), 'Enter']) await page.keyboard.press(key);
    await page.waitForSelector('.house-dial', { state: 'detached' });
    await step(page, 3);
    expect(await page.evaluate(() => house.progress().deeds.safe)).toBe(1);
  });
});
