import {
  createRuntime,
  defineButton,
  defineComponent,
  defineOptions,
  defineResource,
  defineScene,
  defineStick,
  defineSystem,
  FloorPlan,
  option,
} from 'nightloop';
import { Brain, defineSenses, MonsterRules, Movement, monsterAt, Navigation, Perception } from 'nightloop/monsters';
import { expect, test, vi } from 'vitest';
import { defineView } from '../../src/browser/view/api';
import { at, twoRooms } from '../support/scenes';

test.each([
  [
    () => defineButton('grab', { label: 'Grab', keys: ['Space'] }),
    /button grab has no key "keys". It takes label, bindings/,
  ],
  [() => defineButton('grab', { label: 'Grab', bindings: ['space'] }), /bound to "space"/],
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

const Steer = defineSystem({ name: 'Steer', reads: { move: defineStick('move', { label: 'Move', side: 'left' }) } });
const farm = (changes = {}) =>
  defineScene({
    name: 'farm',
    uses: [
      FloorPlan.from(() => twoRooms()),
      MonsterRules.from(() => ({ kinds: [{ ...defineSenses({}), ownKey: 'allowed' }] })),
    ],
    setup: (world) => world.spawn(...monsterAt(at(2, 2))),
    systems: [Perception, Navigation, Movement],
    ...changes,
  });

test.each([
  ['monsters with no brain and no noise', {}, undefined, []],
  [
    'no Navigation',
    { systems: [Perception, Brain, Movement] },
    undefined,
    [/Brain needs Navigation after/, /Movement needs/],
  ],
  ['a late Perception', { systems: [Brain, Navigation, Movement, Perception] }, undefined, [/needs Perception before/]],
  ['a stick, a bot and no player', { systems: [Perception, Steer] }, () => () => undefined, [/bot has no body/]],
])('a scene with %s gets just its warnings', async (_, changes, bot, warnings) => {
  const report = vi.fn();
  (await createRuntime(farm(changes), { report, bot })).step(5);
  expect(report.mock.calls.flat()).toEqual(warnings.map((warning) => expect.stringMatching(warning)));
});

test.each([
  [(world) => world.spawn(...monsterAt(at(2, 2), 1)), /Monster 1 is of kind 1, but MonsterRules has 1/],
  [(world) => world.spawn(monsterAt(at(2, 2))), /spread a list of parts/],
  [(world) => world.read(defineOptions({})), /does not list them under "options"/],
  [(world) => world.spawn(defineComponent('Hen')), /component Hen. Is one missing from the scene's "systems"/],
])('a mistake in set-up is named (%#)', async (setup, message) => {
  await expect(createRuntime(farm({ setup }))).rejects.toThrow(message);
});

test.each(['greasepaint', 'horde', 'house', 'ketyl', 'starter'])(
  '%s gets no warning, whichever bot plays',
  async (name) => {
    const { default: scene } = await import(`../../scenes/${name}/scene.ts`);
    const report = vi.fn();
    for (const bot of Object.keys(scene.bots)) (await createRuntime(scene, { bot, report })).dispose();
    expect(report.mock.calls).toEqual([]);
  },
);
