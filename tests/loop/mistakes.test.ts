import {
  checkSync,
  createRuntime,
  defineButton,
  defineCommand,
  defineComponent,
  defineEvent,
  defineLook,
  defineOptions,
  defineResource,
  defineScene,
  defineService,
  defineStick,
  defineSystem,
  enumOf,
  FloorPlan,
  f32,
  NO_ENTITY,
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

const Hen = defineComponent('Hen', { age: f32() });
const Egg = defineComponent('Egg', { warmth: f32() });
const Cluck = defineEvent('cluck');

test.each([
  [() => defineScene({ name: 'farm', systems: [], capacity: '9' }), /farm: capacity must be a whole .*, not "9"/],
  [() => defineScene({ name: 'farm', systems: [Steer, undefined] }), /systems\[1\] must be a system, not undefined/],
  [() => defineScene({ name: 'farm', systems: [Hen] }), /must be a system, not the definition Hen/],
  [
    () => defineScene({ name: 'farm', systems: [], options: { hens: 3 } }),
    /options must be what defineOptions returns/,
  ],
  [() => defineScene(), /A scene needs an object, not undefined/],
  [() => defineSystem({ name: 'Peck', reads: [Hen] }), /Peck: reads must be an object, not a list/],
  [() => defineSystem({ name: 'Peck', queries: { hens: Hen } }), /queries.hens must be a list, not the definition Hen/],
  [() => defineSystem({ name: 'Peck', emits: ['cluck'] }), /emits\[0\] must be an event, not "cluck"/],
  [() => defineSystem({ name: 'Peck', after: 'Steer' }), /after must be a list/],
  [() => defineComponent({ age: f32() }), /A component: its name must be a name, not an object/],
  [() => defineComponent('Hen', { age: f32('old') }), /the default of age must be a number, not "old"/],
  [() => enumOf('calm', 'cross'), /names must be a list, not "calm"/],
  [() => defineResource('Coop', { eggs: 0 }), /Coop: what makes its value must be a function, not an object/],
  [() => defineEvent('cluck', { loud: f32 }), /cluck: fields.loud must be a field.*, not a function/],
  [() => defineCommand('feed', { grain: 3 }), /feed: fields.grain must be a field/],
  [() => defineService({ name: 'Vet', create: {} }), /Vet: create must be a function/],
  [() => defineOptions({ hens: 3 }), /options.hens must be an option/],
  [() => option.whole('Hens', { initial: '3', min: 0, max: 9 }), /initial must be a number, not "3"/],
  [() => defineButton('grab', { label: 'Grab', bindings: 'Space' }), /bindings must be a list, not "Space"/],
  [() => defineStick('move', { label: 'Move', side: 'top' }), /side must be one of left, right, not "top"/],
  [() => defineView({ title: 'Farm', mount: {} }), /A view: mount must be a function, not an object/],
  [() => defineLook('look', { label: 7 }), /label must be text, not 7/],
])('a value of the wrong type is named (%#)', (mistake, message) => {
  expect(mistake).toThrow(message);
});

const yard = (system, more = {}) =>
  defineScene({
    name: 'yard',
    uses: [Hen, Egg],
    setup: (world) => [Hen, Egg, Hen, Egg].map((part) => world.spawn(part)),
    systems: [defineSystem({ name: 'Peck', ...system })],
    ...more,
  });

test('a capacity may be a number', async () => {
  const { world } = await createRuntime(yard({}, { capacity: 5 }));
  world.spawn(Hen);
  expect(() => world.spawn(Hen)).toThrow(/capacity of 5 entities/);
});

test.each([
  [({ spawn }) => spawn(Hen, Egg), /Peck spawns Egg, which it declares under neither "writes" nor "spawns"/],
  [({ add }) => add(1, Egg.with({ warmth: 1 })), /Peck adds Egg/],
  [({ remove }) => remove(2, Egg), /Peck removes Egg/],
])('an undeclared change of components stops the run, and changes nothing (%#)', async (run, message) => {
  const runtime = await createRuntime(yard({ reads: { egg: Egg }, spawns: [Hen], run }));
  const before = runtime.hash();
  expect(() => runtime.step()).toThrow(message);
  expect(runtime.hash()).toBe(before);
});

test.each([
  [1, 'entity 1, which has no Egg'],
  [3, 'entity 3, which has no Egg'],
  [NO_ENTITY, 'NO_ENTITY'],
])('a write for entity %i, which lacks the component, is told once and fails checkSync', async (entity, whose) => {
  const scene = yard({ writes: { egg: Egg }, run: ({ egg }) => egg.warmth[entity]++ });
  const message = new RegExp(`Egg.warmth was written for ${whose}.*Look in Peck`);
  const report = vi.fn();
  const runtime = await createRuntime(scene, { report });
  runtime.step();
  runtime.hash();
  runtime.snapshot();
  expect([report.mock.calls, runtime.faulted]).toEqual([[[expect.stringMatching(message)]], true]);
  await expect(checkSync(scene, { report })).rejects.toThrow(message);
});

test.each([1, 121, 359])('checkSync finds a write to a read that is made only on tick %i', async (when) => {
  const scene = yard({ reads: { hen: Hen }, run: ({ hen, tick }) => tick === when && hen.age[3]++ });
  await expect(checkSync(scene)).rejects.toThrow(`(on tick ${when}): Hen.age of entity 3 is 1, not 0`);
});

test('checkSync finds a write to a read in a listener', async () => {
  const scene = yard({
    reads: { hen: Hen },
    emits: [Cluck],
    listen: (on) => on(Cluck, ({ hen }) => hen.age[1]++),
    run: ({ emit, tick }) => tick === 77 && emit(Cluck, {}),
  });
  await expect(checkSync(scene)).rejects.toThrow(/Peck changed .*tick 77, in its listener for cluck.*Hen.age/);
});
