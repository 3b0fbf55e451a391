// `npm run bench:peers [-- --workload siege --map FILE --mesh]`: Nightloop and Recast Crowd, turn about, in one run.
import { basename } from 'node:path';
import { WORKLOADS } from '../../components/horde/workloads';
import { packingOf } from '../../scenes/horde/packing';
import horde from '../../scenes/horde/scene';
import { median } from '../../src/cli/bench/measure';
import { readText } from '../../src/cli/terminal/files';
import { commandLine, wholeFlag } from '../../src/cli/terminal/flags';
import { table } from '../../src/cli/terminal/output';
import { InputError } from '../../src/errors';
import { FloorPlan, Position } from '../../src/index';
import { packLevel } from '../../src/levels/packed-level';
import { startRuntime } from '../../src/loop/runtime';
import { Monster } from '../../systems/monsters/index';
import { largeLevel } from '../support/large-level';
import { navMeshOf, timeRecast } from './recast';

const TICKS = { ours: 600, recastWarmUp: { patrol: 60, siege: 180 }, recast: 120 };

async function race(workload, map, place, { monsters, repeat }) {
  const runtime = await startRuntime(horde, { threads: 1, options: { monsters, workload, map } });
  const { world } = runtime;
  const navMesh = await navMeshOf(world.read(FloorPlan).plan);
  runtime.step(workload === 'siege' ? WORKLOADS.siegeWarmUpTicks : WORKLOADS.warmUpTicks);
  const rows = [['run', 'Nightloop ms', 'Recast ms', 'ratio', 'most in 1 m²', "Recast's most", 'Recast m/s']];
  const ratios: number[] = [];
  for (let run = 1; run <= repeat; run++) {
    console.error(`${workload}, run ${run} of ${repeat}`);
    runtime.simulation.profiler.reset(TICKS.ours);
    runtime.step(TICKS.ours);
    const ours = runtime.profile().totalMs.p50;
    const { peakDensity } = packingOf(world.query(Monster), world.read(Position));
    const recast = timeRecast(runtime, navMesh, workload, TICKS.recastWarmUp[workload], TICKS.recast);
    ratios.push(recast.tickMs.p50 / ours);
    rows.push(
      [
        run,
        ours.toFixed(3),
        recast.tickMs.p50.toFixed(2),
        ratios[run - 1].toFixed(1),
        peakDensity,
        recast.peakDensity,
        recast.meanSpeed.toFixed(2),
      ].map(String),
    );
  }
  console.log(`${monsters} monsters, ${workload}, on ${place}; median ticks on one thread\n${table(rows)}`);
  console.log(`Nightloop is ${median(ratios).toFixed(1)} times as fast (median of ${repeat} runs).\n`);
}

async function main() {
  const flags = commandLine(
    'bench:peers',
    'Times the patrol and siege workloads against Recast Crowd, on the same level.',
  )
    .name('npm run bench:peers --')
    .option('--workload <names>', 'patrol, siege or both', 'patrol,siege')
    .option('--map <file>', 'A .map or a plan, instead of the generated plan')
    .option('--mesh', 'A baked mesh with 4.5 m² a monster, instead of the generated plan')
    .option('--monsters <n>', 'How many', wholeFlag('--monsters', 1, 50_000), 10_000)
    .option('--repeat <n>', 'Runs of each', wholeFlag('--repeat', 1, 100), 5)
    .parse()
    .opts();
  const workloads = flags.workload.split(',');
  if (workloads.some((workload) => !Object.hasOwn(TICKS.recastWarmUp, workload)))
    throw new InputError('--workload takes patrol, siege or both.');
  let [map, place] = flags.map ? [readText(flags.map), basename(flags.map)] : ['', 'the generated plan'];
  if (flags.mesh) {
    const floor = await largeLevel(flags.monsters * WORKLOADS.squareMetresPerMonster);
    [map, place] = [packLevel({ floor, objects: [] }), `a baked mesh of ${floor.polygons.length} polygons`];
  }
  for (const workload of workloads) await race(workload, map, place, flags);
}

main().catch((error) => {
  console.error(error instanceof InputError ? error.message : error);
  process.exitCode = error instanceof InputError ? 2 : 1;
});
