import fc from 'fast-check';
import {
  bool,
  defineComponent,
  defineEvent,
  defineSystem,
  entity,
  enumOf,
  f32,
  list,
  NO_ENTITY,
  not,
  Position,
  pointOf,
  u8,
} from 'nightloop';
import { expect, test } from 'vitest';
import { start } from '../support/scenes';

const Hunter = defineComponent('Hunter', { target: entity(), mood: enumOf(['calm', 'cross']) });
const Loot = defineComponent('Loot', { worth: f32(5), shiny: bool(true), marks: list(u8(7), 3) });
const Tag = defineComponent('Tag');
const uses = [Hunter, Loot, Tag];

test('a spawn takes the values given and defaults for the rest', async () => {
  const { world } = await start([], { uses });
  const id = world.spawn(Hunter.with({ mood: 'cross' }), Loot.with({ worth: 2 }));
  const { worth, shiny, marks } = world.read(Loot);
  expect([world.read(Hunter).mood[id], worth[id], shiny[id], marks[id * 3 + 2]]).toEqual([1, 2, 1, 7]);
});

test('a Position takes a point that carries more, and still refuses a misspelt field', async () => {
  const { world } = await start([], { uses: [Position] });
  const spot = { x: 1, y: 2, z: 3, room: 4 };
  expect(pointOf(world.read(Position), world.spawn(Position.with(spot)))).toEqual({ x: 1, y: 2, z: 3 });
  expect(() => world.spawn(Position.with({ x: 1, Z: 3 }))).toThrow('Position has no field "Z"');
});

test('a reference stays dead after its id is reused, and the newcomer has defaults', async () => {
  const run = await start([], { uses });
  const { world } = run;
  const target = world.spawn(Loot.with({ worth: 99 }));
  const hunter = world.spawn(Hunter.with({ target }));
  const reference = world.ref(target);
  world.despawn(target);
  world.despawn(target);
  run.step();
  const pickup = world.spawn(Loot);
  expect(pickup).toBe(target);
  expect([world.read(Hunter).target[hunter], world.deref(reference), world.read(Loot).worth[pickup]]).toEqual([
    NO_ENTITY,
    NO_ENTITY,
    5,
  ]);
});

test('a despawned entity is dead at once and readable until the drain ends', async () => {
  const Gone = defineEvent('gone', { who: entity() });
  const heard = [];
  const Reaper = defineSystem({
    name: 'Reaper',
    reads: { loot: Loot },
    queries: { all: [Loot] },
    emits: [Gone],
    listen: (on) => on(Gone, ({ loot, alive }, { who }) => heard.push([alive(who), loot.worth[who]])),
    run({ all, despawn, emit }) {
      for (const who of all) [despawn(who), emit(Gone, { who })];
    },
  });
  const run = await start([Reaper], { setup: (world) => world.spawn(Loot) });
  run.step();
  expect([heard, run.world.read(Loot).worth[1]]).toEqual([[[false, 5]], 0]);
});

test('despawning 1,000 in a loop that runs another query visits each once, and the next system sees it', async () => {
  const seen = { visits: [], inner: new Set(), after: -1 };
  const Cull = defineSystem({
    name: 'Cull',
    queries: { loot: [Loot], untagged: [Loot, not(Tag)] },
    run({ loot, untagged, despawn }) {
      for (const each of loot) [despawn(each), seen.visits.push(each), seen.inner.add([...untagged].length)];
    },
  });
  const Count = defineSystem({
    name: 'Count',
    queries: { loot: [Loot] },
    run: ({ loot }) => Object.assign(seen, { after: loot.length }),
  });
  const run = await start([Cull, Count]);
  const ids = Array.from({ length: 1000 }, () => run.world.spawn(Loot));
  run.step();
  expect(seen).toEqual({ visits: ids, inner: new Set([1000]), after: 0 });
});

test('queries are in ascending order and right, after any history of changes and restores', async () => {
  const run = await start([], { uses });
  const { world } = run;
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.nat(6), fc.integer({ min: 1, max: 40 })), { maxLength: 120, size: 'max' }),
      (steps) => {
        run.reset();
        let saved = { snapshot: run.snapshot(), hash: run.hash() };
        for (const [kind, id] of steps) {
          if (kind <= 1) world.spawn(Loot);
          if (kind === 2) world.despawn(id);
          if (kind === 3) world.add(id, Tag);
          if (kind === 4) world.remove(id, id % 2 ? Tag : Loot);
          run.step();
          if (kind === 5) saved = { snapshot: run.snapshot(), hash: run.hash() };
          if (kind === 6) [run.restore(saved.snapshot), expect(run.hash()).toBe(saved.hash)];
          const expected = Array.from({ length: 130 }, (_, each) => each).filter(
            (each) => world.has(each, Loot) && !world.has(each, Tag),
          );
          expect([...world.query(Loot, not(Tag))]).toEqual(expected);
        }
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

test('passing the capacity is an error that names the limit', async () => {
  const { world } = await start([], { uses, capacity: () => 3 });
  for (let count = 0; count < 3; count++) world.spawn(Tag);
  expect(() => world.spawn(Tag)).toThrow(/capacity of 3/);
});

test('a component that the scene does not know says how to add it', async () => {
  const { world } = await start([]);
  expect(() => world.spawn(Tag)).toThrow(/component Tag\..*list it in "uses"/);
});
