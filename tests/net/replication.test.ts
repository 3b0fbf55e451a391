import { FloorPlan, Player, Position } from 'nightloop';
import { Mind, Monster, Percept, STATE } from 'nightloop/monsters';
import { expect, test } from 'vitest';
import { Look, Walk } from '../../components/house/actions';
import { DoorOpened } from '../../components/house/events';
import { Pack } from '../../components/house/player';
import { Progress } from '../../components/house/progress';
import { DATA } from '../../components/house/rules/sharing';
import { Door, Item } from '../../components/house/things';
import { openRecording, packRecording, unpackRecording } from '../../src/state/recording';
import { verify } from '../../src/state/replay';
import { party } from '../support/party';
import { hear } from '../support/run';
import { pointOf } from '../support/scenes';

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
const factsOf = (world) => ({
  doors: [...world.query(Door)].map((door) => Object.values(world.read(Door)).map((column) => column[door])),
  plan: world.read(FloorPlan).plan.doorways.map((_, doorway) => world.read(FloorPlan).door(doorway)),
  items: [...world.query(Item)].map((item) => [item, world.read(Item).id[item]]),
  monsters: [...world.query(Monster)].map((monster) => pointOf(world, monster)),
  progress: world.read(Progress),
});

test('doors, items, objectives and monsters agree on every peer, also one who joins late or comes back', async () => {
  const room = await party({ lagTicks: 6 });
  const peers = [await room.join(0, 'solver'), await room.join(1, 'solver')];
  const [opened, creaks] = [room.authority, peers[0].replica].map(({ runtime }) => hear(runtime, DoorOpened));
  room.step(1800);
  peers.push(await room.join(2));
  const [earlier, lateCreaks] = [opened.length, hear(peers[2].replica.runtime, DoorOpened)];
  peers[1] = await room.join(1, 'solver');
  room.step(300);
  // The last patch lands, and eased poses settle, while the server stands still.
  room.authority.step = () => undefined;
  room.step(14);
  expect(room.world.read(Progress).objective).toBeGreaterThan(1);
  for (const { world } of peers) expect(factsOf(world)).toEqual(factsOf(room.world));
  const [door] = room.world.query(Door);
  for (const world of [room.world, ...peers.map((peer) => peer.world)]) {
    for (const key of Object.values(DATA)) expect(world.shared(key), key).toBeTypeOf('object');
    expect(world.shared(DATA.progress)).toEqual(room.world.read(Progress));
    expect(Object.values(world.shared(DATA.doors)).map((column) => column[door])).toEqual(factsOf(room.world).doors[0]);
  }
  expect(() => room.world.shared('house.dors')).toThrow(/Nothing is shared under "house.dors".*house.doors/);
  expect([earlier > 0, creaks, lateCreaks]).toEqual([true, opened, opened.slice(earlier)]);
  expect([0, 1, 2, 3].map((slot) => room.world.player(slot) > 0)).toEqual([true, true, true, false]);

  const replayed = await openRecording(
    room.authority.runtime.simulation.scene,
    unpackRecording(packRecording(room.authority.timeline)),
  );
  expect(verify(replayed)).toBeUndefined();
});

test('two refreshes in mid-chase keep the same body, place and pack, and the same pursuer', async () => {
  const room = await party();
  await room.join(0);
  await room.join(1, 'reckless');
  const { world } = room;
  const chaser = (states = [STATE.chase]) =>
    [...world.query(Monster)].find(
      (each) => states.includes(world.read(Mind).state[each]) && world.read(Percept).prey[each] === world.player(1),
    );
  for (let left = 20_000; left > 0 && !chaser(); left--) room.step();
  const [body, pursuer] = [world.player(1), chaser()];
  const packOf = (seen) => Object.values(seen.read(Pack)).map((column) => column[body]);
  world.write(Pack).medicine[body] = 2;
  const [pack, place] = [packOf(world), pointOf(world, body)];
  await room.join(1);
  room.step(2);
  const back = await room.join(1);
  room.step(10);
  expect([
    pursuer > 0,
    chaser([STATE.chase, STATE.attack]),
    back.replica.player,
    back.world.query(Player).length,
  ]).toEqual([true, pursuer, body, 2]);
  expect(packOf(back.world)).toEqual(pack);
  expect(apart(pointOf(back.world, body), place)).toBeLessThan(1);
});

test('at 200 ms round trip a step answers on the next tick, and walking needs no correction', async () => {
  const room = await party({ options: { monsters: false } });
  const { replica, world, controls } = await room.join(0);
  room.step(60);
  const start = pointOf(world, replica.player);
  controls.steer(Walk, 0, 1);
  room.step();
  expect([
    apart(start, pointOf(world, replica.player)) > 0,
    apart(start, pointOf(room.world, replica.player)) < 1e-4,
  ]).toEqual([true, true]);
  for (let turn = 0; turn < 300; turn++) [controls.look(Look, turn / 25, 0), room.step()];
  expect(replica.corrections.largestMetres).toBeLessThan(0.05);
  expect(apart(start, pointOf(room.world, replica.player))).toBeGreaterThan(0.2);
});

test('one who goes silent stops within 250 ms', async () => {
  const room = await party({ options: { monsters: false }, lagTicks: 0 });
  const member = await room.join(0);
  member.controls.steer(Walk, 0, 1);
  room.step(30);
  const wish = () => room.world.read(Walk).y[room.world.player(0)];
  expect(wish()).toBe(1);
  member.silent = true;
  room.step(15);
  expect(wish()).toBe(0);
});

test('broken, forbidden or too frequent input gains nothing, and touches nobody else', async () => {
  const walked = async (cheats) => {
    const room = await party({ options: { monsters: false }, lagTicks: 0 });
    const members = [await room.join(0), await room.join(1)];
    room.step(30);
    const { authority, world } = room;
    const starts = members.map((_, slot) => pointOf(world, world.player(slot)));
    for (const [slot, { controls }] of members.entries()) controls.steer(Walk, slot ? 1 : 0, slot ? 0 : 1);
    if (cheats) {
      members[0].copies = 100;
      for (const junk of [Number.NaN, 'text', null, new Uint8Array(5), new Uint8Array(40_004), [1, 2]])
        authority.queues[0].receive(junk);
      authority.command(0, 'cmd.edit', {
        target: Position.name,
        entity: world.player(0),
        field: 'x',
        index: 0,
        json: '99',
      });
      authority.command(0, 'cmd.dial', { code: Number.NaN });
    }
    room.step(40);
    return starts.map((start, slot) => apart(start, pointOf(world, world.player(slot))));
  };
  const [fair, foul] = [await walked(false), await walked(true)];
  expect(foul[1]).toBe(fair[1]);
  // Flooding only skips the few ticks that the buffer holds.
  expect(Math.abs(foul[0] - fair[0])).toBeLessThan(0.3);
});

test('peers follow the run to the next Endless floor', async () => {
  const room = await party({ options: { mode: 'endless', monsters: false }, lagTicks: 3 });
  const { world } = await room.join(0, 'solver');
  for (let second = 0; second < 300 && world.level < 2; second++) room.step(60);
  room.step(60);
  expect([world.level, world.read(FloorPlan).plan]).toEqual([2, room.world.read(FloorPlan).plan]);
});
