import { expect, test } from 'vitest';
import { describeInBrowser, ready } from '../support/browser';
import { launch, serve } from '../support/cli';
import { watchFacts } from '../support/facts';
import { guest, solveAs, until } from '../support/guests';
import { PHONE, phoneFaults } from '../support/layout.mjs';
import { storedIn, TEAM_PROJECT, teammate } from '../support/team';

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

  const press = (page, name) => page.getByRole('button', { name }).click();
  const sees = (page, text) => page.getByText(text).waitFor();

  test('a team keeps its names, its host, its checkpoint and its seats, through a wipe and a closed tab', async () => {
    const server = launch('dev', { cwd: TEAM_PROJECT });
    const host = await site.open(`${await server.ready}team/?render=off&mode=endless`, PHONE);
    await host.getByText('Play together').dblclick();
    await sees(host, /^endless$/);
    const link = `${await host.locator('.nl-link').innerText()}&render=off`;
    await host.getByLabel('Your name').pressSequentially('Ad');
    const other = await teammate(await server.ready, { code: new URL(link).searchParams.get('room'), name: 'Bo' });
    await sees(host, 'Bo');
    await host.keyboard.type('a');
    expect(await phoneFaults(host)).toEqual([]);
    other.peer.start();
    await until(() => expect(other.lobby.players[0]).toMatchObject({ name: 'Ada', host: true }));
    expect(storedIn(server.folder)).toHaveLength(1);
    await other.peer.leave();
    await sees(host, 'Bo has left.');

    const closed = await site.open(link);
    await sees(closed, 'You can give your name');
    await closed.keyboard.press('Escape');
    await closed.getByLabel('Your name').fill('Cy');
    const late = await closed.context().newPage();
    await closed.close();
    await sees(host, 'Cy has lost the connection.');
    await late.goto(link);
    await sees(host, 'Cy is back.');
    await sees(late, '0 reached');
    expect(await host.evaluate(() => nightloop.query('Player').length)).toBe(2);

    await press(host, 'Reach');
    await sees(late, '1 reached after 0 losses');
    await late.keyboard.press('Escape');
    await press(late, 'Settings');
    await press(host, 'Wipe');
    await sees(late, 'You lost');
    await press(late, /Continue together/);
    await sees(late, '1 reached after 0 losses');
    await press(late, 'Wipe');
    await press(late, 'New run together');
    await press(late, 'Delete it and start');
    await sees(late, '0 reached after 1 losses');
    const lossesOf = (page) => page.evaluate(() => nightloop.shell.platform.profile.recordsOf('team').get('losses'));
    expect([await lossesOf(host), await lossesOf(late)]).toEqual([1, undefined]);

    await (await late.context().newPage()).goto(link);
    await press(late, 'Join as another player');
    await host.waitForFunction(() => nightloop.query('Player').length === 3);
  });

  test('with no server for it, a page says why co-op is off', async () => {
    const page = await site.open('/house/?render=off&room=abcd');
    await page.getByText('Co-op is off').waitFor();
    expect(site.errors.splice(0)).toEqual([expect.stringContaining('404')]);
  });
});
