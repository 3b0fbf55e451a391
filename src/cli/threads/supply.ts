import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Command } from 'commander';
import { messageOf } from '../../errors';
import { parseOption } from '../../loop/options';
import type { Scene } from '../../loop/scene';
import { supplyThreads, THREADS, type WorkerHandle } from '../../threads/supply';
import type { LoadedScene } from '../project/load-scene';
import { PACKAGE_ROOT } from '../project/project';

/** Starts a module that answers a `WorkerStart` once it is ready. */
export function launchWorker(file: string, workerData: unknown, onDeath: (cause: string) => void): WorkerHandle {
  const worker = new Worker(file, { workerData });
  let state: 'loading' | 'serving' | 'stopped' = 'loading';
  const ended = new Promise<string>((resolve) => {
    worker.on('error', (error) => resolve(messageOf(error))).on('exit', (code) => resolve(`exit code ${code}`));
  });
  void ended.then((cause) => state === 'serving' && onDeath(cause));
  return {
    async start(start) {
      worker.postMessage(start);
      await Promise.race([once(worker, 'message'), ended.then((cause) => Promise.reject(new Error(cause)))]);
      if (state === 'loading') state = 'serving';
      // From here on it must not keep the process alive.
      worker.unref();
    },
    stop() {
      state = 'stopped';
      void worker.terminate();
    },
  };
}

/** A scene's own option of that name comes first. */
const ownsFlag = (scene: Scene | undefined): boolean => Object.hasOwn(scene?.options?.table ?? {}, 'threads');

export function addThreadsFlag(command: Command, scene?: Scene): Command {
  if (ownsFlag(scene)) return command;
  return command.option('--threads <n>', THREADS.help, (given) => parseOption('--threads', THREADS, given));
}

/** Lets a scene's runs have workers, by the flags that `addThreadsFlag` has parsed. */
export function useThreads({ scene, code }: LoadedScene, { threads }: Readonly<Record<string, unknown>>): void {
  supplyThreads(scene, {
    wanted: typeof threads === 'number' ? threads : undefined,
    cores: availableParallelism(),
    canBlock: true,
    launch: (onDeath) =>
      launchWorker(join(PACKAGE_ROOT, 'dist/lib/node-worker.js'), { name: scene.name, code }, onDeath),
  });
}
