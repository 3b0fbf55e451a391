import { defineOptions, option } from 'nightloop';
import { levelOption } from 'nightloop/levels';

export const HordeOptions = defineOptions({
  monsters: option.whole('How many monsters', { initial: 1000, min: 1, max: 2_000_000 }),
  workload: option.choice("The game itself, or one of the benchmark's workloads", [
    'game',
    'patrol',
    'hunt',
    'siege',
    'battle',
    'churn',
  ]),
  map: levelOption('A level to use instead of a generated one: glTF, OBJ, Tiled, LDtk, Moving AI or a plan as JSON'),
});
