import {
  createRuntime,
  defineButton,
  defineComponent,
  defineResource,
  defineScene,
  defineStick,
  defineSystem,
  FloorPlan,
  option,
} from 'nightloop';
import { defineSenses, MonsterRules, Movement, monsterAt, Navigation, Perception } from 'nightloop/monsters';
import { expect, test, vi } from 'vitest';
import { defineView } from '../../src/browser/view/api';
import { at, twoRooms } from '../support/scenes';

test.each([
  [
    () => defineButton('grab', { label: 'Grab', keys: ['Space'] }),
    /button grab has no key "keys". It takes label, bindings/,
  ],
  [() => defineStick('move', { label: 'Move' }), /stick move needs the key "side"/],
  [() => defineStick('move', { label: 'Move', side: 'left', keys: { up: ['KeyW'] } }), /\['wasd'\], \['arrows'\]/],
  [() => option.whole('Hens', { default: 3, min: 0, max: 9 }), /"Hens" has no key "default". It takes initial/],
  [() => defineSystem({ name: 'Peck', update: () => 0 }), /system Peck has no key "update"/],
  [() => defineScene({ name: 'farm' }), /scene farm needs the key "systems"/],
  [() => defineComponent('Hen', { age: 0 }), /Hen.age is not a field/],
  [() => defineResource('Coop', () => ({}), { share: true }), /resource Coop has no key "share"/],
  [() => defineSenses({ speed: { run: 3 } }), /speed has no key "run"/],
  [() => defineView({ title: 'Farm', mount: () => 0, sound: {} }), /view has no key "sound"/],
])('a mistake that only the type checker would catch is named (%#)', (mistake, message) => {
  expect(mistake).toThrow(message);
});

test('monsters with no brain, in a game with no noise, start without a word', async () => {
  const report = vi.fn();
  const scene = defineScene({
    name: 'farm',
    uses: [FloorPlan.from(() => twoRooms()), MonsterRules.from(() => ({ kinds: [defineSenses({})] }))],
    setup: (world) => world.spawn(...monsterAt(at(2, 2))),
    systems: [Perception, Navigation, Movement],
  });
  (await createRuntime(scene, { report })).step(5);
  expect(report).not.toHaveBeenCalled();
});
