import { expect, test } from 'vitest';
import { describeInBrowser, ready } from '../support/browser';
import { serve } from '../support/cli';
import { watchFacts } from '../support/facts';
import { guest, solveAs, until } from '../support/guests';

async function watchOn(page) {
  await page.waitForFunction(() => nightloop.shell.session.value.peer);
  await page.evaluate(`window.facts = (${watchFacts})(nightloop.shell.session.value.peer.replica)`);
  return page.evaluate(() => nightloop.shell.session.value.slot);
}

describeInBrowser('co-op', (site) => {
  test('two pages and two bots agree on doors, keys, objectives and monsters, one late and one reloaded', async () => {
    const address = await serve('play');
    const host = await site.open(`${address}house/?render=off`);
    await host.getByText('Play together').click();
    await host.getByLabel('Your name').fill('<i>Ada</i>');
    await host.keyboard.press('Enter');
    const link = await host.locator('.nl-link').innerText();
    expect(link).toMatch(/\/house\/\?room=[0-9a-f]{24}$/);
    const code = new URL(link).searchParams.get('room');
    const friend = await site.open(`${link}&render=off`);
    await friend.getByText('<i>Ada</i>').waitFor();
    const early = await guest(address, code);
    await host.getByRole('button', { name: 'Start' }).click();
    const ofBots = [await solveAs(early)];
    await watchOn(host);

    const slot = await watchOn(friend);
    await friend.reload();
    await ready(friend);
    expect(await watchOn(friend)).toBe(slot);
    ofBots.push(await solveAs(await guest(address, code)));

    await until(() => expect(Object.values(ofBots[1]).at(-3)?.progress.deeds.studyKey).toBe(1));
    const ticks = Object.keys(ofBots[1]).slice(-4, -1);
    const factsOn = async (page) => {
      await page.waitForFunction((tick) => facts[tick], ticks.at(-1));
      return page.evaluate(() => facts);
    };
    const [first, ...others] = [...ofBots, await factsOn(host), await factsOn(friend)];
    for (const other of others) for (const tick of ticks) expect(other[tick]).toEqual(first[tick]);
    const { progress, monsters } = first[ticks.at(-1)];
    const doorStates = new Set(Object.values(first).map(({ doors }) => String(doors)));
    expect([progress.objective > 0, monsters.length > 0, doorStates.size > 1]).toEqual([true, true, true]);

    await friend.keyboard.press('F3');
    await friend.locator('[data-stage=Perception]').waitFor();
  });

  test('with no server for it, a page says why co-op is off', async () => {
    const page = await site.open('/house/?render=off&room=abcd');
    await page.getByText('Co-op is off').waitFor();
    expect(site.errors.splice(0)).toEqual([expect.stringContaining('404')]);
  });
});
