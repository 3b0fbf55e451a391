import { defineOptions, option } from 'nightloop';

export const HordeOptions = defineOptions({
  monsters: option.whole('How many monsters', { initial: 1000, min: 1, max: 2_000_000 }),
  workload: option.choice('The game itself, or one of the two benchmarks', ['game', 'patrol', 'hunt']),
  map: option.file('A Moving AI .map, or a plan as JSON, to use instead of a generated plan'),
});
