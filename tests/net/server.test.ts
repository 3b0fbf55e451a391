import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createConnection } from 'node:net';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { Progress } from '../../components/house/progress';
import { compileScene } from '../../src/cli/project/load-scene';
import { scenesIn } from '../../src/cli/project/project';
import { connect } from '../../src/net/connection';
import { COOP, secret } from '../../src/net/protocol';
import { launch, scratch, serve } from '../support/cli';
import { guest, until } from '../support/guests';
import { journeyOf, playingPair, reach, storedIn, TEAM_PROJECT, teammate } from '../support/team';
import pair from '../yard/scenes/pair/scene';
import { Stroll } from './project/scenes/team/scene';

const file = scratch();
const UPGRADE = `Host: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${'A'.repeat(22)}==\r\n\r\n`;
const OPEN = { open: { options: {} } };

test('each refusal says why, seats outlast reloads, and a room outlasts its creator', async () => {
  const server = launch(`play --rooms 1 --recordings ${file()}`);
  const address = await server.ready;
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
  await until(() => expect(ann.closed).toMatch(/taken over/));

  for (const { peer } of [...guests, back]) await peer.leave();
  await until(() => expect(readdirSync(file())).toEqual([expect.stringMatching(/^house-.*nlrec$/)]));
  expect((await guest(address, 'second', OPEN)).lobby.phase).toBe('gathering');
  expect(server.log).not.toMatch(/Error| {4}at /);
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
  const { connection: rude } = await connect(address, { ...polite.peer.request, key: secret() });
  rude.onMessage('*', () => undefined);
  await until(() => expect(polite.lobby.players.length).toBe(2));
  misbehave(rude);
  await until(() => expect(polite.lobby.players.filter(({ connected }) => connected).length).toBe(1));
  polite.peer.start();
  await until(() => expect(polite.replica).toBeDefined());
});

test('a run outlives a restart where it stood, and a crash from its checkpoint', async () => {
  const first = launch('dev', { cwd: TEAM_PROJECT });
  const address = await first.ready;
  const [host, friend] = await playingPair([address, address]);
  await reach([host, friend], 1);
  host.peer.cmd(Stroll, {});
  await until(() => expect(journeyOf(friend).strolls).toBe(1));
  const before = [host.replica, friend.replica];
  await first.stop();
  await until(() => expect(host.trouble).toMatch(/lost/));

  const second = await first.again();
  await until(() => expect([host, friend].filter(({ replica }) => before.includes(replica))).toEqual([]));
  expect([journeyOf(friend), host.peer.isHost, friend.peer.isHost, host.trouble]).toEqual([
    { objectives: 1, strolls: 1, resumes: 0 },
    true,
    false,
    undefined,
  ]);
  await reach([host, friend], 2);
  await until(() => expect(storedIn(first.folder)[0].suspended).toBeUndefined());
  await second.stop('SIGKILL');

  const third = await second.again();
  await until(() => expect(friend.lobby).toMatchObject({ phase: 'gathering', savedTick: expect.any(Number) }));
  friend.peer.start();
  await until(() => expect(journeyOf(host)).toEqual({ objectives: 2, strolls: 1, resumes: 1 }));
  expect([first.log, second.log, third.log].join('')).not.toMatch(/ {4}at /);
});

test('a damaged room is refused and left as it is, and a folder that cannot be written stops no play', async () => {
  const server = launch('dev', { cwd: TEAM_PROJECT });
  await teammate(await server.ready, OPEN);
  await server.stop();
  const stored = join(
    server.folder,
    readdirSync(server.folder).find((name) => name.endsWith('.nlroom')),
  );
  writeFileSync(stored, '{"version":1,');
  await expect(teammate(await (await server.again()).ready, OPEN)).rejects.toThrow(/damaged/);
  expect(readFileSync(stored, 'utf8')).toBe('{"version":1,');

  const unable = launch('dev', { cwd: TEAM_PROJECT, folder: join(stored, 'rooms') });
  const [host] = await playingPair(new Array(2).fill(await unable.ready));
  expect(host.lobby.stored).toBe(false);
  expect(unable.log.match(/Cannot store rooms/g)).toHaveLength(1);
});

test('no request ends the process, and a build that runs under it is served', async () => {
  const server = launch('play', { cwd: TEAM_PROJECT });
  const address = await server.ready;
  const player = await teammate(address, OPEN);
  const statusOf = async (path, headers = {}) => (await fetch(address + path, { headers })).status;
  const scriptNow = async () => /assets\/[^"]+\.js/.exec(await (await fetch(address)).text())[0];
  const old = await scriptNow();
  expect([await statusOf(old, { Range: 'bytes=100-50' }), await statusOf('%E0%A4%A'), await statusOf('%00')]).toEqual([
    416, 404, 404,
  ]);
  for (const text of [
    'POST /coop/join HTTP/1.1\r\nHost: x\r\nContent-Length: 500\r\n\r\n{"cut',
    `GET * HTTP/1.1\r\n${UPGRADE}`,
    `GET /no/room?sessionId=none HTTP/1.1\r\n${UPGRADE}`,
  ]) {
    const socket = createConnection(new URL(address).port, '127.0.0.1');
    await new Promise((done) => socket.on('error', done).on('close', done).resume().end(text));
  }

  const site = join(TEAM_PROJECT, 'dist/site');
  renameSync(join(site, old), join(site, 'assets/next.js'));
  expect([await statusOf(old), await statusOf('assets/next.js')]).toEqual([404, 200]);
  player.peer.start();
  await until(() => expect(player.replica).toBeDefined());
  expect(server.log).not.toMatch(/ {4}at /);
});
