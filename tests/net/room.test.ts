import { readFileSync } from 'node:fs';
import { Checkpoint, defineResource, defineScene, defineSystem, Player } from 'nightloop';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Harmed } from '../../components/house/events';
import { Survivor } from '../../components/house/player';
import { Progress } from '../../components/house/progress';
import { OBJECTIVES } from '../../components/house/rules/story';
import house from '../../scenes/house/scene';
import { prepareRuntime, startRuntime } from '../../src/loop/runtime';
import { Authority } from '../../src/net/authority';
import { Replica } from '../../src/net/replica';
import { CoopRoom } from '../../src/net/server/room';
import { playerIdOf } from '../../src/net/server/seats';
import { packRoom, saveFromText, unpackRoom } from '../../src/net/server/stored-room';
import team, { Journey } from './project/scenes/team/scene';

beforeEach(() => vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => vi.useRealTimers());

/** A room with no sockets, in which time is stepped by hand. Players are known by their names. */
function roomOf(scene, given = {}) {
  const seen = { stored: undefined, finished: false };
  const first = { storedAt: Date.now(), hostId: playerIdOf('Host'), members: [], options: {}, seed: 1 };
  const room = new CoopRoom(
    { scene, source: '' },
    unpackRoom(packRoom({ ...first, permadeath: false, interrupted: false, ...given })),
    {
      store: async (stored) => Boolean(Object.assign(seen, { stored })),
      record: () => undefined,
      finished: () => Object.assign(seen, { finished: true }),
    },
  );
  const join = (name) => {
    const client = { heard: {}, send: (type, message) => Object.assign(client.heard, { [type]: message }), leave() {} };
    room.join(client, { key: name, name });
    return client;
  };
  const pass = (seconds) => {
    for (let tenth = 1; tenth <= seconds * 10; tenth++) {
      vi.advanceTimersByTime(100);
      room.advance(Date.now());
      if (tenth % 10 === 0) room.eachSecond();
    }
  };
  const order = (client, name) => [room.hear(client, 'command', { name: `cmd.${name}`, payload: {} }), pass(1)];
  return Object.assign(seen, { room, join, pass, order });
}

/** The run that a room has most lately begun. */
function watchRuns() {
  const step = vi.spyOn(Authority.prototype, 'step');
  return () => step.mock.contexts.at(-1).runtime;
}
afterEach(() => vi.restoreAllMocks());

const hosts = ({ heard }) => heard.lobby.players.filter(({ host }) => host).map(({ name }) => name);

test('the host is whoever opened the room, in whichever slot, and a guest who gets slot 0 is not', () => {
  const { room, join } = roomOf(team);
  room.leave(join('Host'), true);
  const [, leaving, guest] = ['Ann', 'Bo', 'Cy'].map(join);
  expect([guest.heard.lobby.slot, hosts(guest)]).toEqual([0, []]);
  expect(() => room.chooseNext({ key: 'Cy', nextOptions: { losses: 9 } })).toThrow(/Only the host/);
  room.leave(leaving, true);
  expect([join('Host').heard.lobby.slot, hosts(guest)]).toEqual([2, ['Host']]);
});

test('a host who sleeps for 20 s keeps seat and room, and one who is away at the start gets no body until back', async () => {
  const runtime = watchRuns();
  const stage = roomOf(team);
  stage.room.leave(stage.join('Host'), false);
  stage.pass(20);
  const guest = stage.join('Ann');
  expect([stage.finished, guest.heard.lobby.players[0]]).toMatchObject([false, { host: true, connected: false }]);
  await stage.room.start('continue');
  stage.pass(1);
  expect(runtime().world.query(Player)).toHaveLength(1);
  stage.join('Host');
  stage.pass(1);
  expect(runtime().world.query(Player)).toHaveLength(2);
});

test('with nobody connected the run waits, and is then stored where it stood', async () => {
  const stage = roomOf(team);
  const host = stage.join('Host');
  await stage.room.start('continue');
  stage.pass(2);
  const { tick } = host.heard.patch.clock;
  stage.room.leave(host, false);
  stage.pass(80);
  expect(stage.finished).toBe(true);
  await stage.room.close();
  expect(saveFromText(stage.stored.suspended).state.clock.tick - tick).toBeLessThan(3);
  expect(roomOf(team, stage.stored).join('Host').heard.lobby.savedTick).toBeGreaterThanOrEqual(tick);
});

test.each([
  ['a wipe keeps', 'wipe', false, true],
  ['a win spends', 'win', false, false],
  ['a wipe in a game without retries spends', 'wipe', true, false],
])('%s the checkpoint', async (_, ending, permadeath, kept) => {
  const { room, join, order } = roomOf(team, { permadeath });
  const host = join('Host');
  await room.start('continue');
  for (const name of ['reach', ending]) order(host, name);
  expect([host.heard.lobby.phase, host.heard.lobby.savedTick !== undefined]).toEqual(['ended', kept]);
});

test('a room stored in format 1 opens whole', async () => {
  const runtime = watchRuns();
  const stage = roomOf(team, unpackRoom(readFileSync('tests/fixtures/format-1.nlroom', 'utf8')));
  const ann = stage.join('Ann');
  await stage.room.start('continue');
  stage.join('Host');
  stage.pass(1);
  expect([ann.heard.lobby.slot, hosts(ann), ann.heard.lobby.options.mode]).toEqual([1, ['Host'], 'endless']);
  expect(runtime().world.read(Journey)).toEqual({ objectives: 1, strolls: 1, resumes: 0 });
});

test('a tick in which a listener threw is no checkpoint', async () => {
  const Faulty = defineSystem({ name: 'Faulty', listen: (on) => on(Checkpoint, () => JSON.parse('{')) });
  const run = new Authority(await startRuntime({ ...team, systems: [...team.systems, Faulty] }, { report() {} }));
  run.command(0, 'cmd.reach', {});
  run.step();
  expect([run.runtime.bus.error() !== undefined, run.checkpoint]).toEqual([true, undefined]);
});

/** The House, with a blow that fells one player and a way to finish the first objective. */
function riggedHouse() {
  const rig = { fell: [], deeds: {} };
  const Rig = defineSystem({
    name: 'Rig',
    writes: { progress: Progress },
    emits: [Harmed],
    run({ emit, progress }) {
      Object.assign(progress.deeds, rig.deeds);
      for (const player of rig.fell.splice(0))
        emit(Harmed, { player, by: 'spiders', tell: 'seen', amount: 999, least: 0 });
      rig.deeds = {};
    },
  });
  return { rig, scene: { ...house, systems: [...house.systems, Rig] } };
}

test('in the House, one who leaves downed comes back downed, and a wiped team goes on from its last objective', async () => {
  const runtime = watchRuns();
  const { rig, scene } = riggedHouse();
  const { room, join, pass } = roomOf(scene, { options: { monsters: false } });
  const [host, ann] = ['Host', 'Ann'].map(join);
  const downed = () => [0, 1].map((slot) => runtime().world.read(Survivor).downed[runtime().world.player(slot)]);
  await room.start('continue');
  rig.deeds = { [OBJECTIVES[0].deed]: OBJECTIVES[0].count };
  pass(1);
  rig.fell.push(runtime().world.player(1));
  pass(1);
  room.leave(ann, true);
  pass(1);
  expect(runtime().world.query(Player)).toHaveLength(1);
  join('Ann');
  pass(1);
  expect(downed()).toEqual([0, 1]);

  rig.fell.push(runtime().world.player(0));
  pass(1);
  expect(host.heard.patch.clock.outcome).toBe('lost');
  await room.start('continue');
  pass(1);
  expect([runtime().world.read(Progress).objective, downed(), host.heard.run.resumed]).toEqual([1, [0, 0], true]);
});

test('a key deleted from a shared resource leaves every peer, and can come back', async () => {
  const Bag = defineResource('Bag', () => ({ map: 1, lamp: 1 }), { shared: true });
  const scene = defineScene({ name: 'bag', maxPlayers: 2, uses: [Bag], systems: [] });
  const run = new Authority(await startRuntime(scene));
  const [early, late] = [
    new Replica(await prepareRuntime(scene, {}), 0),
    new Replica(await prepareRuntime(scene, {}), 1),
  ];
  const patch = () => early.apply([run.step(), run.step(), run.step()][2]);
  const bag = run.runtime.world.write(Bag);
  patch();
  delete bag.map;
  patch();
  late.apply(run.whole());
  expect([early, late].map(({ runtime }) => runtime.world.read(Bag))).toEqual([{ lamp: 1 }, { lamp: 1 }]);
  bag.map = 1;
  patch();
  expect(early.runtime.world.read(Bag)).toEqual({ lamp: 1, map: 1 });
});
