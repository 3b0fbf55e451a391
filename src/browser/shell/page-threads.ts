import { supplyThreads, type WorkerHandle, workerFileOf } from '../../threads/supply';
import type { Game } from './game';

const NOT_ISOLATED = 'the page is not cross-origin isolated: its host must send the headers in _headers';

function launchWorker(address: URL, onDeath: (cause: string) => void): WorkerHandle {
  const worker = new Worker(address, { type: 'module', name: 'nightloop' });
  const ended = new Promise<string>((resolve) => {
    worker.onerror = (event) => resolve(event.message ?? 'its script did not load');
  });
  const answered = new Promise<string | undefined>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
  });
  return {
    async start(start) {
      worker.postMessage(start);
      const problem = await Promise.race([answered, ended]);
      if (problem !== undefined) throw new Error(problem);
      void ended.then(onDeath);
    },
    stop: () => worker.terminate(),
  };
}

/** Lets a game's runs have workers. `wanted` is from the address. */
export function useThreads({ scene, source, base }: Game, wanted: number | undefined): void {
  supplyThreads(scene, {
    wanted,
    cores: navigator.hardwareConcurrency,
    obstacle: crossOriginIsolated ? undefined : NOT_ISOLATED,
    canBlock: false,
    launch: (onDeath) => launchWorker(new URL(workerFileOf(scene.name, source), base), onDeath),
  });
}
