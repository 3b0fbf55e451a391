// `npm run bench:peers [-- --map FILE --monsters N --repeat N]`: Nightloop and Recast Crowd, turn about, in one run.
import { basename } from 'node:path';
import { WORKLOADS } from '../../components/horde/workloads';
import horde from '../../scenes/horde/scene';
import { median } from '../../src/cli/bench/measure';
import { readText } from '../../src/cli/terminal/files';
import { commandLine, wholeFlag } from '../../src/cli/terminal/flags';
import { table } from '../../src/cli/terminal/output';
import { InputError } from '../../src/errors';
import { Position } from '../../src/index';
import { startRuntime } from '../../src/loop/runtime';
import { builtPlanOf } from '../../systems/monsters/built-plan';
import { Monster } from '../../systems/monsters/index';
import { navMeshOf, timeRecast } from './recast';

const TICKS = { ours: 600, recastWarmUp: 60, recast: 120 };

async function main() {
  const { map, monsters, repeat } = commandLine(
    'bench:peers',
    'Times the patrol workload against Recast Crowd, on the same plan.',
  )
    .name('npm run bench:peers --')
    .option('--map <file>', 'A .map or a plan, instead of the generated plan')
    .option('--monsters <n>', 'How many', wholeFlag('--monsters', 1, 50_000), 10_000)
    .option('--repeat <n>', 'Runs of each', wholeFlag('--repeat', 1, 100), 5)
    .parse()
    .opts();
  const runtime = await startRuntime(horde, {
    options: { monsters, workload: 'patrol', map: map ? readText(map) : '' },
  });
  const plan = builtPlanOf(runtime.world);
  const navMesh = await navMeshOf(plan);
  const { x, y, z } = runtime.world.read(Position);
  const starts = Array.from(runtime.world.query(Monster), (monster) => ({
    x: x[monster],
    y: y[monster],
    z: z[monster],
  }));

  const rows = [['run', 'Nightloop ms', 'Recast ms', 'ratio', 'Recast m/s']];
  const ratios: number[] = [];
  for (let run = 1; run <= repeat; run++) {
    console.error(`run ${run} of ${repeat}`);
    runtime.reset();
    runtime.step(WORKLOADS.warmUpTicks);
    runtime.simulation.profiler.reset(TICKS.ours);
    runtime.step(TICKS.ours);
    const ours = runtime.profile().totalMs.p50;
    const { tickMs, meanSpeed } = timeRecast(plan, navMesh, starts, TICKS.recastWarmUp, TICKS.recast);
    ratios.push(tickMs.p50 / ours);
    rows.push([
      String(run),
      ours.toFixed(3),
      tickMs.p50.toFixed(2),
      (tickMs.p50 / ours).toFixed(1),
      meanSpeed.toFixed(2),
    ]);
  }
  console.log(
    `${monsters} monsters on patrol, on ${map ? basename(map) : 'the generated plan'}; median ticks\n${table(rows)}`,
  );
  console.log(`Nightloop is ${median(ratios).toFixed(1)} times as fast (median of ${repeat} runs).`);
}

main().catch((error) => {
  console.error(error instanceof InputError ? error.message : error);
  process.exitCode = error instanceof InputError ? 2 : 1;
});
