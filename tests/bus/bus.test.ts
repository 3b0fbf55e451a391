import { defineCommand, defineEvent, defineSystem, i32, text } from 'nightloop';
import { expect, test, vi } from 'vitest';
import { start } from '../support/scenes';

const Ping = defineEvent('ping', { n: i32() });
const Pong = defineEvent('pong', { n: i32() });
const Say = defineCommand('say', { word: text() });
const pinger = (...values) =>
  defineSystem({ name: 'Pinger', emits: [Ping], run: ({ emit }) => values.forEach((n) => emit(Ping, { n })) });
const echo = defineSystem({
  name: 'Echo',
  emits: [Pong],
  listen: (on) => on(Ping, ({ emit }, { n }) => emit(Pong, { n })),
});

test('events wait for the end of the tick, then come in emit order, to listeners in subscription order', async () => {
  const log = [];
  const run = await start([pinger(1, 2), echo, defineSystem({ name: 'Last', run: () => log.push('last system') })]);
  for (const name of ['a', 'b']) run.bus.on(Ping, ({ n }) => log.push(name + n));
  run.bus.on(Pong, ({ n }) => log.push(`pong${n} on ${run.tick}`));
  run.step();
  expect(log).toEqual(['last system', 'a1', 'b1', 'a2', 'b2', 'pong1 on 0', 'pong2 on 0']);
});

test.each([1, 2])('listeners that answer for ever, %i for one, stop the run and name the event', async (answers) => {
  const Loop = defineSystem({
    name: 'Loop',
    emits: [Ping],
    listen: (on) => on(Ping, ({ emit }) => Array.from({ length: answers }, () => emit(Ping, { n: 0 }))),
  });
  const run = await start([pinger(1), Loop]);
  expect(() => run.step()).toThrow(/tick 0.*ping/);
});

test('from outside, emit delivers before it returns, and refuses what a system listens for', async () => {
  const { bus } = await start([pinger(), echo]);
  const listener = vi.fn();
  bus.on(Pong, listener);
  bus.emit(Pong, { n: 4 });
  expect(listener).toHaveBeenCalledWith({ n: 4 });
  expect(() => bus.emit(Ping, { n: 1 })).toThrow(/Echo listens for ping/);
});

test('a command is checked, and reaches systems as cmd.<name> on the next tick', async () => {
  const heard = [];
  const run = await start([
    defineSystem({
      name: 'Ear',
      listen: (on) => on(Say, ({ tick }, { word, slot }) => heard.push([tick, word, slot])),
    }),
  ]);
  run.cmd('say', { word: 'boo' });
  expect([Say.name, heard]).toEqual(['cmd.say', []]);
  run.step(2);
  expect(heard).toEqual([[0, 'boo', 0]]);
  expect(() => run.cmd(Say, { word: 3 })).toThrow(/"word" of cmd.say must be text/);
  expect(() => run.cmd('shout')).toThrow(/No system listens for cmd.shout/);
});

test('payloads are lent, and reused on the next tick', async () => {
  const run = await start([pinger(1, 2)]);
  const payloads = new Set();
  run.bus.on(Ping, (payload) => payloads.add(payload));
  run.step(50);
  expect(payloads.size).toBe(2);
});

test('a listener that throws is reported, the rest still run, and play goes on', async () => {
  const report = vi.fn();
  const run = await start([pinger(1)], {}, { report });
  const later = vi.fn();
  run.bus.on(Ping, () => expect.fail('broken'));
  run.bus.on(Ping, later);
  run.step(3);
  expect([later.mock.calls.length, report.mock.calls.length]).toEqual([3, 1]);
  expect(run.bus.error()).toMatchObject({ event: 'ping', message: expect.stringContaining('broken') });
  run.bus.clearError();
  expect(run.bus.error()).toBeUndefined();
});

test('once, off, tags, count and clear', async () => {
  const run = await start([pinger(1, 2), echo]);
  const { bus } = run;
  const log = [];
  const note = (name) => () => log.push(name);
  bus.once(Ping, note('once'));
  bus.on(Ping, note('unsubscribed'))();
  bus.off(Ping, bus.on(Ping, note('off')));
  bus.on(Ping, note('untagged'), 'gone');
  bus.off(Ping, 'gone');
  bus.on(Ping, note('replaced'), 'hud');
  bus.on(Ping, note('tagged'), 'hud');
  expect(bus.count(Ping)).toBe(3);
  run.step();
  expect(log).toEqual(['once', 'tagged', 'tagged']);
  bus.clear();
  expect(bus.count()).toBe(1);
});

test('a listener removed during a delivery is not called, and one added waits for the next', async () => {
  const run = await start([pinger(1)]);
  const [removed, added] = [vi.fn(), vi.fn()];
  run.bus.once(Ping, () => [unsubscribe(), run.bus.on(Ping, added)]);
  const unsubscribe = run.bus.on(Ping, removed);
  run.step();
  expect([removed.mock.calls, added.mock.calls]).toEqual([[], []]);
});

test('each runtime has a bus of its own', async () => {
  const [one, other] = [await start([pinger(1)]), await start([pinger(1)])];
  const listener = vi.fn();
  other.bus.on(Ping, listener);
  one.step();
  expect(listener).not.toHaveBeenCalled();
});

test('start-up warns of a listener whose event nothing emits', async () => {
  const report = vi.fn();
  await start([echo], {}, { report });
  expect(report).toHaveBeenCalledWith('Echo listens for ping, which no system emits.');
});
