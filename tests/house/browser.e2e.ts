import { Monster } from 'nightloop/monsters';
import { expect, test } from 'vitest';
import { CLUE_IDS, ENDINGS } from '../../components/house/rules/clues';
import { ITEM_IDS, OBJECTIVES } from '../../components/house/rules/story';
import { Item, Note } from '../../components/house/things';
import { CATCH_SECONDS } from '../../scenes/house/view/cutscenes/catches';
import { ENDING_SECONDS } from '../../scenes/house/view/cutscenes/endings';
import { describeInBrowser, ready, step } from '../support/browser';
import { handsOn } from './browser-hands';
import { visit } from './support';

const SEED = 3;
/** How many of a run's views are drawn. */
const STOPS = 8;

describeInBrowser('the House in a browser', (site) => {
  test('a visitor with keys and a mouse plays from the title to a death, and continues after a reload', async () => {
    // Things have the same ids in every run of a seed, so a twin in Node says what to look for.
    const twin = await visit({ difficulty: 'easy' }, { seed: SEED });
    const { world } = twin;
    const item = (id) => [...world.query(Item)].find((each) => ITEM_IDS[world.read(Item).id[each]] === id);
    const letter = [...world.query(Note)].find((each) => CLUE_IDS[world.read(Note).clue[each]] === 'solicitor');
    const page = await site.open('/house/?paused&render=off', {
      before: (each) =>
        each.addInitScript((seed) => {
          Math.random = () => (seed - 0.5) / 999_999;
        }, SEED),
    });
    const objective = () => page.textContent('.house-objective h2');
    await page.getByRole('button', { name: 'Easy' }).click();
    await page.getByRole('button', { name: 'Start' }).click();
    await page.waitForFunction(() => document.pointerLockElement);
    const hands = await handsOn(page);
    await step(page);
    expect(await page.textContent('.house-lesson')).toMatch(/W A S D Walk.*Mouse Look/);
    expect(await objective()).toBe(OBJECTIVES[0].text);

    await hands.use(item('torch'));
    expect(await objective()).toBe(OBJECTIVES[1].text);
    await hands.use(letter);
    expect(await page.textContent('.house-note')).toContain('Dear Miss Wray');
    await hands.press('KeyM');
    expect(await page.textContent('.house-journal')).toMatch(/Notes, 1 of 12.*hall/s);
    await hands.press('KeyM');
    await page.waitForFunction(() => document.pointerLockElement);

    await hands.use(item('studyKey'));
    expect(hands.swarmsCleared).toBeGreaterThan(0);
    await hands.use(twin.hidingPlace('parlour.cupboard'));
    await step(page, 30);
    expect((await hands.sense()).prompt).toContain('Come out');
    expect(await page.textContent('.house-lesson')).toContain('Hold your breath');
    await hands.press('KeyE', 30);
    await hands.use(item('serviceKey'));
    const reached = await objective();
    expect(reached).toContain('fuses');

    // He comes down by the back stairs, since the gate of the main ones is bolted.
    await hands.walkTo({ x: 10, y: 0, z: 19 });
    await hands.walkTo({ x: 22.5, y: 0, z: 8.5 });
    const [resident] = world.query(Monster);
    for (let legs = 0; legs < 150 && (await hands.sense()).running; legs++) {
      if (await hands.stride(await hands.where(resident), 1.5)) await step(page, 120);
    }
    for (let seconds = 0; seconds <= CATCH_SECONDS; seconds += 2) await step(page, 120);
    expect(await page.textContent('.house-ending')).toContain('THE RESIDENT found you');

    await page.reload();
    await ready(page);
    await page.getByRole('button', { name: 'Continue' }).click();
    await page.waitForSelector('.house-hud', { state: 'attached' });
    await step(page, 5);
    expect(await objective()).toBe(reached);
    expect(await page.evaluate(() => nightloop.world.outcome)).toBe('running');
  });

  test('a whole winning run keeps to the drawing budgets, compiles no shader, has its hash in Node and leaves nothing behind', async () => {
    const { runtime, world, progress, wait } = await visit({ difficulty: 'easy' }, { seed: SEED, bot: 'solver' });
    wait(1800);
    expect(world.outcome).toBe('won');
    const page = await site.open(`/house/?seed=${SEED}&bot=solver&difficulty=easy&paused`, {
      viewport: { width: 128, height: 72 },
    });
    const info = () =>
      page.evaluate(() => {
        const { render, programs, memory } = nightloop.shell.platform.kit.renderer.info;
        return { ...render, ...memory, programs: programs.length };
      });
    const first = await info();
    for (let stop = 0; stop < STOPS; stop++) {
      await step(page, Math.ceil(runtime.tick / STOPS));
      const { calls, triangles, programs } = await info();
      expect(calls).toBeLessThanOrEqual(200);
      expect(triangles).toBeGreaterThan(5000);
      expect(triangles).toBeLessThanOrEqual(500_000);
      expect(programs).toBe(first.programs);
    }
    for (let seconds = 0; seconds <= ENDING_SECONDS[progress.ending]; seconds += 2) await step(page, 120);
    expect(await page.evaluate(() => nightloop.hash())).toBe(runtime.hash());
    expect(await page.textContent('.house-ending h1')).toBe(ENDINGS[progress.ending].title);

    await page.evaluate((seed) => nightloop.shell.starter.newRun(seed), SEED);
    expect(await info()).toMatchObject({ geometries: first.geometries, textures: first.textures });
  });
});
