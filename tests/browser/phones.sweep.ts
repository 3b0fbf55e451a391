import { expect, test } from 'vitest';
import { PACKAGE_ROOT, scenesIn } from '../../src/cli/project/project';
import { describeInBrowser, step } from '../support/browser';
import { PHONE } from '../support/layout.mjs';
import { inspector, sharedScreenFaults } from '../support/screens';

const games = scenesIn(PACKAGE_ROOT).flatMap(({ name, view }) => (view ? name : []));

describeInBrowser('on a phone', (site) => {
  test.each(games)('the shared screens of %s can be read and reached', async (game) => {
    expect(await sharedScreenFaults(site, game)).toEqual([]);
  });

  test.each([
    ['horde', 'blind'],
    ['horde', 'runner'],
    ['starter', 'greedy'],
  ])('so can the HUD of %s, with a caption, and the ending that its bot %s gets', async (game, bot) => {
    const played = await site.open(`/${game}/?seed=1&paused&render=off`, PHONE);
    const hud = inspector(played, game);
    await step(played, 90);
    await played.evaluate(() => {
      nightloop.shell.platform.captions.shown.value = [{ text: 'Something drags itself closer', bearing: 1 }];
    });
    await hud.inspect('hud');

    const watched = await site.open(`/${game}/?seed=1&paused&render=off&bot=${bot}`, PHONE);
    const ending = inspector(watched, game);
    await step(watched, 300);
    await ending.inspect(`watching-${bot}`);
    while (!(await watched.locator('.nl-ending').count())) await step(watched, 1200);
    await ending.inspect(`ending-${bot}`);
    expect([...hud.faults, ...ending.faults]).toEqual([]);
  });

  test.each(['patrol', 'hunt'])("so can the legend of Horde's %s", async (workload) => {
    const page = await site.open(`/horde/?seed=1&paused&render=off&workload=${workload}`, PHONE);
    const { faults, inspect } = inspector(page, 'horde');
    await step(page, 60);
    await inspect(workload);
    expect(faults).toEqual([]);
  });
});
