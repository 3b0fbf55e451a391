import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { compileScene } from '../../src/cli/project/load-scene';
import { scenesIn } from '../../src/cli/project/project';
import { describeInBrowser } from '../support/browser';
import { nightloop as cli, launch, scratch, serve } from '../support/cli';
import { until } from '../support/guests';
import { proxyTo, redisServer, withoutRedis } from '../support/outages';
import { journeyOf, playingPair, reach, TEAM_PROJECT, teammate } from '../support/team';

const file = scratch();

test.skipIf(withoutRedis)('a room plays through 140 s without Redis, and closes well while Redis hangs', async () => {
  const redis = await (await redisServer()).start();
  const server = launch(`dev --redis ${redis.url} --recordings ${file()}`, { cwd: TEAM_PROJECT });
  const pair = await playingPair(new Array(2).fill(await server.ready));
  await redis.stop();
  await sleep(140_000);
  await reach(pair, 1);
  await redis.start();
  await until(() => expect(server.log).toMatch(/is back/));
  redis.freeze();
  await reach(pair, 2);
  await server.stop();
  expect(readdirSync(file())).toHaveLength(1);
});

test.skipIf(withoutRedis)('when a server dies, another goes on from the checkpoint', async () => {
  const redis = await (await redisServer()).start();
  const servers = [0, 1].map(() => launch(`dev --redis ${redis.url}`, { cwd: TEAM_PROJECT }));
  const [host, friend] = await playingPair(await Promise.all(servers.map(({ ready }) => ready)));
  await reach([host, friend], 1);
  await sleep(1000);
  await servers[0].stop('SIGKILL');
  await until(() => expect(friend.lobby.phase).toBe('gathering'));
  friend.peer.start();
  await until(() => expect(journeyOf(friend)).toMatchObject({ objectives: 1, resumes: 1 }));
});

test('a hung socket shows for as long as it hangs, and its player gets the same body', async () => {
  const address = await launch('dev', { cwd: TEAM_PROJECT }).ready;
  const proxy = await proxyTo(address);
  const [host, friend] = await playingPair([address, proxy.address]);
  const { replica } = friend;
  proxy.hang();
  await until(() => expect(friend.trouble).toMatch(/not answering/));
  await until(() => expect([friend.trouble, friend.replica === replica]).toEqual([undefined, false]));
  await reach([friend, host], 1);
  expect([friend.replica.player, host.lobby.players.length]).toEqual([replica.player, 2]);
});

test('a tab that was cut off does not take its seat back from a newer one', async () => {
  const address = await launch('dev', { cwd: TEAM_PROJECT }).ready;
  const proxy = await proxyTo(address);
  const old = await teammate(proxy.address, { open: { options: {} } });
  proxy.fail('502');
  await until(() => expect(old.trouble).toBeDefined());
  const newer = await teammate(address, { key: old.peer.request.key });
  proxy.mend();
  await until(() => expect(old.closed).toMatch(/taken over/));
  newer.peer.start();
  await until(() => expect(newer.replica).toBeDefined());
});

test('a host who is cut off for 80 s in the lobby still has the room, and is still its host', async () => {
  const address = await launch('dev', { cwd: TEAM_PROJECT }).ready;
  const proxy = await proxyTo(address);
  const host = await teammate(proxy.address, { open: { options: { mode: 'endless' } } });
  proxy.fail('502');
  await sleep(80_000);
  const friend = await teammate(address);
  proxy.mend();
  await until(() => expect(friend.lobby.players.map(({ host }) => host)).toEqual([true, false]));
  expect([host.closed, friend.lobby.options.mode]).toEqual([undefined, 'endless']);
});

test('after a build under play, a run goes on under its old rules, and under the new once all have reloaded', async () => {
  const project = resolve('tests/net/rebuilt');
  cpSync(join(TEAM_PROJECT, 'scenes'), join(project, 'scenes'), { recursive: true });
  onTestFinished(() => rmSync(project, { recursive: true }));
  const address = await launch('play', { cwd: project }).ready;
  const pair = await playingPair([address, address]);
  const scriptNow = async () => /assets\/[^"]+\.js/.exec(await (await fetch(address)).text())[0];
  const old = await scriptNow();

  const [files] = scenesIn(project);
  writeFileSync(files.scene, readFileSync(files.scene, 'utf8').replace('strolls++', 'strolls--'));
  expect((await cli('build', project)).code).toBe(0);
  expect([(await fetch(address + old)).status, (await fetch(address + (await scriptNow()))).status]).toEqual([
    404, 200,
  ]);
  await reach(pair, 1);
  const { source } = await compileScene(files);
  await expect(teammate(address, { source })).rejects.toThrow(/earlier version/);
  for (const { peer } of pair) await peer.leave();
  const back = await teammate(address, { source, key: pair[0].peer.request.key });
  back.peer.start();
  await until(() => expect(journeyOf(back).objectives).toBe(1));
});

describeInBrowser('behind a proxy', (site) => {
  const press = (page, name) => page.getByRole('button', { name }).click();
  const sees = (page, text) => page.getByText(text).waitFor();

  test("a proxy's 502s and failed sockets show while they last, and throw nobody out", async () => {
    const proxy = await proxyTo(await serve('play', { cwd: TEAM_PROJECT }));
    const page = await site.open(`${proxy.address}?render=off`);
    proxy.fail('502');
    await press(page, 'Play together');
    await sees(page, 'Still trying');
    proxy.mend();
    await press(page, 'Start');
    await press(page, 'Reach');
    await sees(page, '1 reached');
    for (const fault of ['502', 'no sockets']) {
      proxy.fail(fault);
      await page.waitForEvent('console', (message) => message.type() === 'error');
      await sees(page, 'The connection is lost');
    }
    proxy.mend();
    await page.locator('.nl-trouble').waitFor({ state: 'detached' });
    await press(page, 'Reach');
    await sees(page, '2 reached');
    expect(site.errors.splice(0).filter((error) => !error.includes('502'))).toEqual([]);
  });
});
