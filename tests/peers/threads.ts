// `npm run bench:threads`: one thread against two, turn about, and a million on two against Recast Crowd's 10,000.
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { WORKLOADS } from '../../components/horde/workloads';
import horde from '../../scenes/horde/scene';
import { median } from '../../src/cli/bench/measure';
import { table } from '../../src/cli/terminal/output';
import { launchWorker } from '../../src/cli/threads/supply';
import { FloorPlan } from '../../src/index';
import { startRuntime } from '../../src/loop/runtime';
import { supplyThreads } from '../../src/threads/supply';
import { workerScript } from '../support/worker-script';
import { navMeshOf, timeRecast } from './recast';

const MILLION = 1_000_000;
const RUNS = [
  { workload: 'hunt', monsters: 100_000 },
  { workload: 'siege', monsters: 100_000 },
  { workload: 'battle', monsters: 100_000 },
  { workload: 'patrol', monsters: 100_000 },
  { workload: 'patrol', monsters: MILLION },
];
/** Short turns, so that a machine whose speed drifts slows both sides alike. */
const TURNS = { count: 9, ticks: 30, recastWarmUp: 60 };

const script = await workerScript('scenes/horde/scene', resolve('dist/threads-worker.js'));

function startOn(threads, options) {
  const scene = { ...horde };
  const launch = (onDeath) => launchWorker(script, undefined, onDeath);
  supplyThreads(scene, { wanted: threads, cores: 2, canBlock: true, launch });
  return startRuntime(scene, { options });
}

function takeTurn(runtime) {
  runtime.simulation.profiler.reset(TURNS.ticks);
  runtime.step(TURNS.ticks);
  const { totalMs, threads } = runtime.profile();
  return { ms: totalMs.p50, serial: threads.serialShare };
}

const small = await startOn(1, { monsters: 10_000, workload: 'patrol' });
small.step(WORKLOADS.warmUpTicks);
const navMesh = await navMeshOf(small.world.read(FloorPlan).plan);
const recastTurn = () => timeRecast(small, navMesh, 'patrol', TURNS.recastWarmUp, TURNS.ticks).tickMs.p50;

async function race(options) {
  console.error(`${options.monsters} on ${options.workload}`);
  const [one, two] = [await startOn(1, options), await startOn(2, options)];
  two.step(horde.bench.warmUpTicks(options));
  one.restore(two.snapshot());
  const turns = Array.from({ length: TURNS.count }, () => ({
    one: takeTurn(one),
    two: takeTurn(two),
    recastMs: options.monsters === MILLION ? recastTurn() : undefined,
  }));
  if (one.hash() !== two.hash()) throw new Error('One thread and two gave different hashes.');
  for (const runtime of [one, two]) runtime.dispose();
  return (read) => median(turns.map(read));
}

const amdahl = (serial, cores) => (1 / (serial + (1 - serial) / cores)).toFixed(1);
const rows = [['workload', 'monsters', 'one, ms', 'two, ms', 'times as fast', 'serial', 'on 8', 'on 16']];
let shareOfRecast = 0;
for (const options of RUNS) {
  const medianOf = await race(options);
  const serial = medianOf(({ one }) => one.serial);
  rows.push([
    options.workload,
    String(options.monsters),
    medianOf(({ one }) => one.ms).toFixed(1),
    medianOf(({ two }) => two.ms).toFixed(1),
    medianOf(({ one, two }) => one.ms / two.ms).toFixed(2),
    `${(serial * 100).toFixed(1)}%`,
    amdahl(serial, 8),
    amdahl(serial, 16),
  ]);
  if (options.monsters === MILLION) shareOfRecast = medianOf(({ two, recastMs }) => two.ms / recastMs);
}
console.log(table(rows));
console.log(`A million on two threads take ${shareOfRecast.toFixed(2)} of Recast Crowd's time for 10,000.`);

// In a process of its own, so that the memory is the million's alone.
const flags = ['bench', '--json', '--monsters', String(MILLION), '--threads', '2', '--ticks', '30'];
const report = execFileSync(process.execPath, ['bin/nightloop.mjs', ...flags], { stdio: ['ignore', 'pipe', 'ignore'] });
const [{ rssMb, readyMs }] = JSON.parse(report).runs;
console.log(`They take ${rssMb} MB, and are ready in ${(readyMs / 1000).toFixed(1)} s.`);
