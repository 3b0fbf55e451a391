import { expect, test, vi } from 'vitest';
import {
  bool,
  CHUNK_IDS,
  createRuntime,
  defineComponent,
  defineEvent,
  defineScene,
  defineService,
  defineSystem,
  entity,
  enumOf,
  f32,
  f64,
  Random,
  text,
} from '../../src/index';

const Ant = defineComponent('Ant', { load: f32(2), mood: enumOf(['calm', 'cross']) });
const Crumb = defineComponent('Crumb', { size: f32() });
const Met = defineEvent('met', {
  who: entity(),
  far: f64(),
  glad: bool(),
  mood: enumOf(['calm', 'cross']),
  says: text(),
});
const ANTS = [1, CHUNK_IDS - 1, CHUNK_IDS, 3 * CHUNK_IDS + 7];

const nest = (systems, uses = []) =>
  createRuntime(
    defineScene({
      name: 'nest',
      capacity: 4 * CHUNK_IDS,
      uses: [Crumb, Ant, ...uses],
      setup(world) {
        for (let id = 1; id <= ANTS[3]; id++) world.spawn(ANTS.includes(id) ? Ant : Crumb);
      },
      systems,
    }),
  );
const parallel = (recipe) =>
  defineSystem({ name: 'Forage', parallel: 'ants', queries: { ants: [Ant], crumbs: [Crumb] }, ...recipe });

test('run is called for each chunk with a match, between prepare and finish, and other queries are whole', async () => {
  const calls = [];
  const note =
    (step) =>
    ({ ants, crumbs, chunk }) =>
      calls.push([step, chunk, [...ants], crumbs.length]);
  (await nest([parallel({ prepare: note('prepare'), run: note('run'), finish: note('finish') })])).step();
  const crumbs = ANTS[3] - 4;
  expect(calls).toEqual([
    ['prepare', undefined, ANTS, crumbs],
    ['run', 0, ANTS.slice(0, 2), crumbs],
    ['run', 1, [ANTS[2]], crumbs],
    ['run', 3, [ANTS[3]], crumbs],
    ['finish', undefined, ANTS, crumbs],
  ]);
});

test('what chunks emit, spawn, add, remove and despawn waits for the merge, and keeps its order', async () => {
  const [heard, seen] = [[], []];
  const runtime = await nest([
    parallel({
      spawns: [Ant, Crumb],
      emits: [Met],
      run({ ants: [who], chunk, emit, spawn, add, remove, despawn, alive }) {
        emit(Met, { who, far: chunk + 0.1, glad: chunk > 0, mood: 'cross', says: `🐜${chunk}` });
        spawn(Ant.with({ mood: 'cross' }), Crumb.with({ size: chunk }));
        if (chunk === 0) despawn(who);
        if (chunk === 1) remove(who, Ant);
        add(who, Crumb.with({ size: 9 }));
        seen.push(alive(1));
      },
      finish: ({ ants }) => seen.push([...ants]),
    }),
  ]);
  runtime.bus.on(Met, (payload) => heard.push({ ...payload }));
  runtime.step();
  const born = [1, 2, 3].map((each) => ANTS[3] + each);
  const [{ load, mood }, { size }] = [runtime.world.read(Ant), runtime.world.read(Crumb)];
  expect(seen).toEqual([true, true, true, [ANTS[1], ANTS[3], ...born]]);
  expect(born.map((id) => [load[id], mood[id], size[id]])).toEqual([0, 1, 3].map((chunk) => [2, 1, chunk]));
  expect([size[1], size[ANTS[2]]]).toEqual([0, 9]);
  expect(heard).toEqual([
    { who: 1, far: 0.1, glad: false, mood: 'cross', says: '🐜0' },
    { who: ANTS[2], far: 1.1, glad: true, mood: 'cross', says: '🐜1' },
    { who: ANTS[3], far: 3.1, glad: true, mood: 'cross', says: '🐜3' },
  ]);
});

test('a service with state is refused in run, but not in prepare; one without state is not', async () => {
  const Scale = defineService({ name: 'Scale', create: () => ({ api: { grams: 3 } }) });
  const runtime = await nest([
    parallel({
      writes: { random: Random, scale: Scale },
      prepare: ({ random }) => random.random(),
      run: ({ random, scale, tick }) => (tick === 0 ? scale.grams : random.random()),
    }),
  ]);
  runtime.step();
  expect(() => runtime.step()).toThrow(/Forage failed on tick 1: Random is not thread-safe/);
});

test('a parallel key that is no query, and prepare without parallel, are refused', () => {
  expect(() => parallel({ parallel: 'bees', run() {} })).toThrow(/parallel must be one of ants, crumbs, not "bees"/);
  expect(() => defineSystem({ name: 'Idle', prepare() {} })).toThrow(/need "parallel"/);
});

test('a service is sized from its source, which is made once, and is told of members, revisions and ticks', async () => {
  const source = vi.fn(() => 300);
  const log = [];
  const Survey = defineService({
    name: 'Survey',
    scratchBytes: (_, run) => run.source() * run.threads,
    create(host) {
      host.source();
      return { api: host, betweenTicks: () => log.push('between'), tasks: { band: (index) => log.push(index) } };
    },
  });
  const revisions = [];
  const look = (name, writes = {}) =>
    defineSystem({
      name,
      reads: { survey: Survey },
      writes,
      run: ({ survey }) => revisions.push(survey.revisionOf(Ant)),
    });
  const runtime = await nest(
    [look('A', { crumb: Crumb }), look('Also'), look('B', { ant: Ant }), look('C')],
    [Survey.from(source)],
  );
  runtime.reset();
  runtime.step(2);
  const host = runtime.world.read(Survey);
  host.inParallel('band', 2);
  const members = new Uint8Array(host.memory.buffer, host.membersOf(Ant).byteOffset, 3);
  expect([source.mock.calls.length, host.scratchBytes, [...members]]).toEqual([1, 300, [0, 1, 0]]);
  expect(log).toEqual([...Array(4).fill('between'), 0, 1]);
  expect(revisions.map((each) => revisions.indexOf(each))).toEqual([0, 0, 2, 3, 4, 4, 6, 7]);
});
