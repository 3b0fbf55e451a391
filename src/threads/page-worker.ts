import { messageOf } from '../errors';
import type { Scene } from '../loop/scene';
import type { WorkerStart } from './supply';
import { WorkerThread } from './worker';

/** On a page's worker: answers a `WorkerStart` with nothing, or with why it cannot, and then does the run's jobs. */
export function serveInPage(scene: Scene): void {
  const serve = async ({ data }: MessageEvent<WorkerStart>): Promise<void> => {
    const thread = await WorkerThread.load(scene, data).catch((error) => postMessage(messageOf(error)));
    if (!thread) return;
    postMessage(undefined);
    thread.serve();
  };
  addEventListener('message', serve, { once: true });
}
