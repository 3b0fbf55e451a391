import { once } from 'node:events';
import { parentPort } from 'node:worker_threads';
import type { Scene } from '../../loop/scene';
import { WorkerThread } from '../../threads/worker';

/** On a worker of Node's: does a run's jobs until the run is disposed of. */
export async function serveInNode(scene: Scene): Promise<void> {
  if (!parentPort) return;
  const [start] = await once(parentPort, 'message');
  const thread = await WorkerThread.load(scene, start);
  process.on('exit', () => thread.noteDeath());
  parentPort.postMessage('ready');
  thread.serve();
}
