import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { Dash, Move } from '../../components/ketyl/controls';
import { teach } from '../../src/browser/kit/lessons';

function classroom(lessons, stored = new Map()) {
  const [presses, room] = [[], { tilt: { x: 0, y: 0 }, screen: signal('playing'), stored, isPlayers: true }];
  const view = {
    screen: room.screen,
    session: room,
    records: { get: (name) => stored.get(name), update: (name, change) => stored.set(name, change()) },
    input: { held: () => false, tilt: () => room.tilt, onPress: (_, listener) => presses.push(listener) },
    onFrame: (listener) => Object.assign(room, { frame: listener }),
  };
  const up = teach(view, lessons, 1);
  /** The first letter of what is up after each second. */
  const watch = (seconds) =>
    Array.from({ length: seconds }, () => {
      room.frame({ dt: 1 });
      return up.value[0]?.name[0] ?? '.';
    }).join('');
  return Object.assign(room, { watch, tap: () => presses.forEach((listener) => listener()) });
}

test('a control that is ignored rests and comes back, and a note does not', () => {
  const room = classroom([
    { name: 'dash', action: Dash, seconds: 3 },
    { name: 'note', seconds: 3 },
  ]);
  expect(room.watch(26)).toMatch(/^ddnn\.+dd\.+$/);
  room.watch(3600);
  expect(room.watch(170)).toMatch(/^[.d]*d[.d]*$/);
  expect(room.stored.size).toBe(0);
});

test('a tap between frames learns it for later runs too, but only when it is due', () => {
  let due = false;
  const lessons = [{ name: 'dash', action: Dash, due: () => due }];
  const room = classroom(lessons);
  room.tap();
  expect(room.watch(2)).toBe('..');
  due = true;
  expect(room.watch(2)).toBe('dd');
  room.tap();
  expect(room.watch(200) + classroom(lessons, room.stored).watch(9)).not.toContain('d');
});

test('the more urgent comes first, lingers to be read, and no time passes on the title', () => {
  let danger = true;
  const room = classroom([
    { name: 'run', due: () => danger, linger: 2.5 },
    { name: 'move', action: Move },
  ]);
  room.screen.value = 'title';
  room.watch(60);
  room.screen.value = 'playing';
  expect(room.watch(1)).toBe('r');
  danger = false;
  expect(room.watch(4)).toBe('rrmm');
  room.tilt = { x: 1, y: 0 };
  expect(room.watch(2)).toBe('..');
});

test('a bot is shown notes, and no controls', () => {
  const room = classroom([{ name: 'dash', action: Dash }, { name: 'note' }]);
  room.isPlayers = false;
  expect(room.watch(2)).toBe('nn');
});

test('a control needs a name of its own', () => {
  expect(() => classroom([{ action: Dash }])).toThrow('needs a name');
  expect(() => classroom([{ name: 'a' }, { name: 'a' }])).toThrow('Two lessons are named "a"');
});
