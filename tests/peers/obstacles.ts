// `npm run bench:obstacles`: what changing the level adds to the ticks of a siege of 10,000.
import { Decoy, WORKLOADS } from '../../components/horde/workloads';
import horde from '../../scenes/horde/scene';
import { median } from '../../src/cli/bench/measure';
import { table } from '../../src/cli/terminal/output';
import { Obstacle, Position, pointOf } from '../../src/index';
import { startRuntime } from '../../src/loop/runtime';

const ROUNDS = 40;
/** Not a multiple of the ticks between floods, so that changes fall on every part of that cycle. */
const QUIET_TICKS = 37;
const PEN = { side: 3, thickness: 0.3 };

const block = ({ x, y, z }) => [[Position.with({ x: x + 1.5, y, z }), Obstacle.with({ width: 1, depth: 1 })]];
const pen = ({ x, y, z }) =>
  [-PEN.side / 2, PEN.side / 2].flatMap((off) => [
    [Position.with({ x: x + off, y, z }), Obstacle.with({ width: PEN.thickness, depth: PEN.side })],
    [Position.with({ x, y, z: z + off }), Obstacle.with({ width: PEN.side, depth: PEN.thickness })],
  ]);

const runtime = await startRuntime(horde, { threads: 1, options: { monsters: 10_000, workload: 'siege' } });
const { world } = runtime;
const timeTick = () => {
  const start = performance.now();
  runtime.step();
  return performance.now() - start;
};
runtime.step(WORKLOADS.siegeWarmUpTicks);
const rows = [['change', 'a quiet tick, ms', 'ticks added to its own', 'to the next']];
for (const [name, partsAt] of [
  ['a block beside a target', block],
  ['a pen round a target', pen],
]) {
  const [quiet, first, next] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (let tick = 0; tick < QUIET_TICKS; tick++) quiet.push(timeTick());
    const targets = world.query(Decoy);
    const at = pointOf(world.read(Position), targets[round % targets.length]);
    const obstacles = partsAt(at).map((parts) => world.spawn(...parts));
    first.push(timeTick());
    next.push(timeTick());
    runtime.step(QUIET_TICKS);
    for (const obstacle of obstacles) world.despawn(obstacle);
    runtime.step(QUIET_TICKS);
  }
  const added = (times) => (median(times) / median(quiet) - 1).toFixed(1);
  rows.push([name, median(quiet).toFixed(2), added(first), added(next)]);
}
console.log(`Medians of ${ROUNDS}, on one thread\n${table(rows)}`);
