import { spawn, spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Progress } from '../../components/house/progress';
import { compileScene } from '../../src/cli/project/load-scene';
import { scenesIn } from '../../src/cli/project/project';
import { connect } from '../../src/net/connection';
import { COOP, secret } from '../../src/net/protocol';
import { nightloop as cli, scratch, serve } from '../support/cli';
import { guest, until } from '../support/guests';
import pair from '../yard/scenes/pair/scene';

const file = scratch();
const OPEN = { open: { options: {} } };

test('each refusal says why, seats outlast reloads, and a room outlasts its creator', async () => {
  const address = await serve(`play --rooms 1 --recordings ${file()}`);
  await expect(guest(address, 'nowhere')).rejects.toThrow(/no such room/);
  await expect(guest(address, '../x', OPEN)).rejects.toThrow(/not the code of a room/);
  await expect(guest(address, 'first', { ...OPEN, source: 'old' })).rejects.toThrow(/another version/);
  await expect(guest(address, 'first', { ...OPEN, scene: 'horde' })).rejects.toThrow(/for one player/);
  await expect(guest(address, 'first', { open: { options: { mode: 'party' } } })).rejects.toThrow(
    /mode must be one of/,
  );
  const guests = [await guest(address, 'first', OPEN)];
  for (const name of ['<b>Ann</b>', '', '']) guests.push(await guest(address, 'first', { name }));
  await expect(guest(address, 'first')).rejects.toThrow(/room is full/);
  await expect(guest(address, 'second', OPEN)).rejects.toThrow(/limit of 1 rooms/);

  const [creator, ann] = guests;
  await creator.peer.leave();
  ann.peer.start();
  await until(() => expect(ann.replica).toBeDefined());
  const body = ann.replica.runtime.world.ref(ann.replica.player);
  await guest(address, 'first', { key: ann.peer.request.key });
  const back = await guest(address, 'first', { key: ann.peer.request.key });
  await until(() => expect(back.replica).toBeDefined());
  const { world } = back.replica.runtime;
  expect([
    world.ref(back.replica.player),
    world.player(0),
    back.lobby.players.length,
    world.read(Progress).names[1],
  ]).toEqual([body, 0, 3, '<b>Ann</b>']);
  expect(ann.closed).toMatch(/taken over/);

  for (const { peer } of [...guests, back]) await peer.leave();
  await until(() => expect(readdirSync(file())).toEqual([expect.stringMatching(/^house-.*nlrec$/)]));
  expect((await guest(address, 'second', OPEN)).lobby.phase).toBe('gathering');
});

test("one room's failure leaves another running, where one who is left can play again", async () => {
  const address = await serve('dev', { cwd: 'tests/yard' });
  const own = { source: (await compileScene(scenesIn(resolve('tests/yard'))[0])).source };
  const enter = (code, options = {}) => guest(address, code, { ...own, open: { options } }, pair);
  const [doomed, creator, friend] = [await enter('doomed', { failAt: 20 }), await enter('sound'), await enter('sound')];
  for (const { peer } of [doomed, creator]) peer.start();
  await until(() =>
    expect([doomed.closed, friend.lobby.phase]).toEqual([expect.stringMatching(/Slow failed on tick 20/), 'ended']),
  );
  const first = friend.replica;
  await creator.peer.leave();
  friend.peer.start();
  await until(() => expect(friend.replica !== first && friend.lobby.players.length).toBe(1));
});

test.each([
  ['too large', (client) => client.send('name', 'x'.repeat(5000))],
  [
    'too many',
    (client) => Array.from({ length: COOP.messagesPerSecond * 2 }, () => client.send('input', Uint8Array.of(1))),
  ],
])('a client whose messages are %s is dropped, and its room plays on', async (_, misbehave) => {
  const address = await serve('dev', { cwd: 'tests/yard' });
  const own = { source: (await compileScene(scenesIn(resolve('tests/yard'))[0])).source, open: { options: {} } };
  const polite = await guest(address, 'room', own, pair);
  const rude = await connect(address, { ...polite.peer.request, key: secret() });
  rude.onMessage('*', () => undefined);
  await until(() => expect(polite.lobby.players.length).toBe(2));
  misbehave(rude);
  await until(() => expect(polite.lobby.players.length).toBe(1));
  polite.peer.start();
  await until(() => expect(polite.replica).toBeDefined());
});

const hasRedis = spawnSync('redis-server', ['--version']).status === 0;

test.skipIf(!hasRedis && !process.env.CI)(
  'with redis-server installed, two servers send two bots to one room',
  async () => {
    const port = await new Promise((done) => {
      const probe = createServer().listen(0, '127.0.0.1', () => [done(probe.address().port), probe.close()]);
    });
    const redis = spawn('redis-server', ['--bind', '127.0.0.1', '--port', String(port), '--save', ''], { cwd: file() });
    onTestFinished(() => void redis.kill());
    await new Promise((done) => redis.stdout.on('data', (data) => /Ready to accept/.test(data) && done()));
    const addresses = [
      await serve(`play --redis redis://127.0.0.1:${port}`),
      await serve(`play --redis redis://127.0.0.1:${port}`),
    ];
    const results = await Promise.all(
      addresses.map((address) =>
        cli(`run house --bot solver --join ${address}house/?room=shared --players 2 --ticks 300 --json`),
      ),
    );
    expect(results.map(({ stderr }) => stderr)).toEqual(['', '']);
    const [one, other] = results.map(({ stdout }) => JSON.parse(stdout).runs[0]);
    expect([one, other]).toMatchObject(
      new Array(2).fill({ seed: one.seed, metrics: { players: 2, kbPerSecond: expect.any(Number) } }),
    );
  },
);
