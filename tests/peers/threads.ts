// `npm run bench:threads`: one thread against two, turn about, and a million on two against Recast Crowd's 10,000.
import { execFileSync } from 'node:child_process';
import { WORKLOADS } from '../../components/horde/workloads';
import horde from '../../scenes/horde/scene';
import { table } from '../../src/cli/terminal/output';
import { FloorPlan } from '../../src/index';
import { startRuntime } from '../../src/loop/runtime';
import { navMeshOf, timeRecast } from './recast';

const MILLION = 1_000_000;
const RUNS = [
  { workload: 'hunt', monsters: 100_000, ticks: 150 },
  { workload: 'siege', monsters: 100_000, ticks: 150 },
  { workload: 'battle', monsters: 100_000, ticks: 150 },
  { workload: 'patrol', monsters: 100_000, ticks: 150 },
  { workload: 'patrol', monsters: MILLION, ticks: 60 },
];

/** Each in a process of its own, so that its memory is its own. */
function bench(flags) {
  const words = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, String(value)]);
  console.error(`nightloop bench ${words.join(' ')}`);
  return JSON.parse(
    execFileSync(process.execPath, ['bin/nightloop.mjs', 'bench', '--json', ...words], {
      stdio: ['ignore', 'pipe', 'ignore'],
    }),
  ).runs[0];
}

const pairs = RUNS.map((run) => ({ ...run, one: bench({ ...run, threads: 1 }), two: bench({ ...run, threads: 2 }) }));
const runtime = await startRuntime(horde, { threads: 1, options: { monsters: 10_000, workload: 'patrol' } });
runtime.step(WORKLOADS.warmUpTicks);
const recast = timeRecast(runtime, await navMeshOf(runtime.world.read(FloorPlan).plan), 'patrol', 60, 120);

const amdahl = (serial, cores) => (1 / (serial + (1 - serial) / cores)).toFixed(1);
const head = [
  'workload',
  'monsters',
  'one, ms',
  'p99',
  'two, ms',
  'times as fast',
  'serial',
  'on 8',
  'on 16',
  'MB',
  'ready, s',
  'most in 1 m²',
  'overlapping',
  'in walls',
];
const rows = pairs.map(({ workload, monsters, one, two }) =>
  [
    workload,
    monsters,
    ...[one.tickMs.p50, one.tickMs.p99, two.tickMs.p50, one.tickMs.p50 / two.tickMs.p50].map((value) =>
      value.toFixed(2),
    ),
    `${(one.serialShare * 100).toFixed(1)}%`,
    amdahl(one.serialShare, 8),
    amdahl(one.serialShare, 16),
    two.rssMb,
    (two.readyMs / 1000).toFixed(1),
    two.metrics.peakDensity,
    two.metrics.overlapping.toFixed(3),
    two.metrics.insideWalls,
  ].map(String),
);
console.log(table([head, ...rows]));
const share = pairs.at(-1).two.tickMs.p50 / recast.tickMs.p50;
console.log(
  `A million on two threads take ${share.toFixed(2)} of the ${recast.tickMs.p50.toFixed(1)} ms that Recast Crowd takes for 10,000.`,
);
if (pairs.some(({ one, two }) => one.hash !== two.hash)) throw new Error('One thread and two gave different hashes.');
