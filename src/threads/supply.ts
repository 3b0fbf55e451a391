import { type OptionValues, option } from '../loop/options';
import type { Scene } from '../loop/scene';
import { CHUNK_IDS } from './chunks';

export const THREADS = option.whole('How many threads run parallel systems; by default as many as pay', {
  initial: 1,
  min: 1,
  max: 64,
});

/** Unless a number is asked for: a thread for each this many entities of the capacity, up to `most` and the cores. */
const BY_ITSELF = { entities: 2 * CHUNK_IDS, most: 16 } as const;

/** All that a worker needs to lay out the main thread's world. */
export interface WorkerStart {
  readonly thread: number;
  readonly threads: number;
  readonly seed: number;
  readonly options: OptionValues;
  readonly scratchSizes: readonly number[];
  readonly memory: WebAssembly.Memory;
  readonly board: SharedArrayBuffer;
  readonly outbox: SharedArrayBuffer;
  /** With a core of its own, it may spin for a moment before it sleeps. */
  readonly spins: boolean;
}

/** A worker that has been told which scene to load. */
export interface WorkerHandle {
  /** Resolves when it is ready for jobs. */
  start(start: WorkerStart): Promise<void>;
  stop(): void;
}

/** How a platform gives one scene's runs their workers. */
export interface ThreadSupply {
  /** From `--threads` or `?threads=`. */
  readonly wanted: number | undefined;
  readonly cores: number;
  /** Why this platform can have no workers, if it cannot. */
  readonly obstacle?: string;
  /** A page's main thread may only spin. */
  readonly canBlock: boolean;
  /** `onDeath` is called if it ends after it was ready, and before `stop`. */
  launch(onDeath: (cause: string) => void): WorkerHandle;
}

export interface ThreadPlan {
  readonly threads: number;
  /** Why there is one thread, in a scene with parallel systems. */
  readonly reason?: string;
  readonly supply?: ThreadSupply;
}

const supplies = new WeakMap<Scene, ThreadSupply>();

/** Lets every later run of a scene have workers. No result depends on it. */
export function supplyThreads(scene: Scene, supply: ThreadSupply): void {
  supplies.set(scene, supply);
}

export const hasParallelSystems = ({ systems }: Scene): boolean =>
  systems.some(({ parallel }) => parallel !== undefined);

export function planThreads(scene: Scene, capacity: number): ThreadPlan {
  const supply = supplies.get(scene);
  if (!supply || !hasParallelSystems(scene)) return { threads: 1 };
  const { wanted, cores, obstacle } = supply;
  const threads = wanted ?? Math.min(Math.floor(capacity / BY_ITSELF.entities), cores, BY_ITSELF.most);
  if (threads > 1) return obstacle ? { threads: 1, reason: obstacle } : { threads, supply };
  if (wanted !== undefined) return { threads: 1, reason: 'one was asked for' };
  return { threads: 1, reason: cores > 1 ? 'the scene is too small to gain from more' : 'there is one core' };
}

/** The script of a page's workers, which lies beside the game's own. Its name ties it to one version of the rules. */
export const workerFileOf = (scene: string, source: string): string => `${scene}-worker-${source}.js`;
