// A scene that does a little of everything that a parallel system can, for the tests of threads.
import {
  CHUNK_IDS,
  defineComponent,
  defineEvent,
  defineOptions,
  defineResource,
  defineScene,
  defineService,
  defineSystem,
  entity,
  f32,
  f64,
  option,
  randomAt,
  sin,
  text,
} from 'nightloop';

export const Bee = defineComponent('Bee', { load: f32(), lived: f64() });
export const Weather = defineResource('Weather', () => ({ wind: 1, honey: 0, diary: '' }));
const Returned = defineEvent('returned', { bee: entity(), load: f32(), says: text() });
const Options = defineOptions({
  bees: option.whole('How many', { initial: 4 * CHUNK_IDS, min: 1, max: 2_000_000 }),
  effort: option.whole('Sines for each bee and tick', { initial: 1, min: 1, max: 100 }),
  failAt: option.whole('The tick on which every chunk but the first throws', { initial: -1, min: -1, max: 1e6 }),
  exitAt: option.whole('The tick on which a worker ends itself', { initial: -1, min: -1, max: 1e6 }),
});
const FIELDS = 16;

const Meadow = defineService({
  name: 'Meadow',
  uses: [Weather],
  threadSafe: true,
  scratchBytes: () => FIELDS * 8,
  create({ world, memory, scratch, inParallel, thread }) {
    const nectar = new Float64Array(memory.buffer, scratch, FIELDS);
    const { level } = world;
    const grow = (field: number): void => {
      nectar[field] = level + field * world.read(Weather).wind + world.time;
    };
    return { api: { nectar, thread, regrow: () => inParallel('grow', FIELDS) }, tasks: { grow } };
  },
});

const Forage = defineSystem({
  name: 'Forage',
  reads: { meadow: Meadow, options: Options },
  writes: { bee: Bee, weather: Weather },
  queries: { bees: [Bee] },
  emits: [Returned],
  parallel: 'bees',
  prepare({ meadow, weather, tick }) {
    weather.wind = 1 + (tick % 7);
    meadow.regrow();
  },
  run({ bees, bee: { load, lived }, meadow, weather, options, chunk, tick, seed, dt, emit, spawn, despawn }) {
    if (tick === options.failAt && chunk > 0) throw new Error(`stung in chunk ${chunk}`);
    if (tick === options.exitAt && meadow.thread > 0) Reflect.get(globalThis, 'process').exit(3);
    for (let index = 0; index < bees.length; index++) {
      const each = bees[index];
      for (let sip = 0; sip < options.effort; sip++) load[each] += sin(meadow.nectar[each % FIELDS] + load[each]);
      lived[each] += dt * weather.wind;
      if (randomAt(seed, each, tick) > 0.003) continue;
      emit(Returned, { bee: each, load: load[each], says: `é${chunk}` });
      despawn(each);
      spawn(Bee.with({ load: chunk }));
    }
  },
  finish({ tick, changeLevel, setTimeScale }) {
    if (tick === 5) setTimeScale(0.5);
    if (tick === 25) changeLevel(2);
  },
  listen: (on) =>
    on(Returned, ({ weather }, { bee, load, says }) => {
      weather.honey = weather.honey * 0.9 + load + bee;
      weather.diary = (weather.diary + says).slice(-40);
    }),
});

export default defineScene({
  name: 'hive',
  options: Options,
  capacity: ({ bees }) => bees + CHUNK_IDS,
  enterLevel(world, { bees }) {
    for (let count = 0; count < bees; count++) world.spawn(Bee);
  },
  systems: [Forage],
});
