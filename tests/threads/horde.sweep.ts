import { beforeAll, expect, test } from 'vitest';
import horde from '../../scenes/horde/scene';
import { scratch } from '../support/cli';
import { forceSharing, hashesAcrossRestore, startOnThreads } from '../support/threads';
import { workerScript } from '../support/worker-script';

const script = scratch()('worker.mjs');
const TICKS = 60;
beforeAll(() => workerScript('scenes/horde/scene', script));

test.each(['patrol', 'hunt', 'siege', 'battle', 'churn', 'game'])(
  '%s has the same hashes on 1, 2, 3 and 8 threads, with a restore in the middle',
  async (workload) => {
    const hashesOn = async (threads) => {
      const runtime = await startOnThreads(horde, script, threads, { options: { workload, monsters: 13_000 } });
      const hashes = hashesAcrossRestore(runtime, TICKS);
      expect(runtime.threads).toBe(threads);
      runtime.dispose();
      return hashes;
    };
    const alone = await hashesOn(1);
    expect(alone[2]).toBe(alone[1]);
    forceSharing(3);
    for (const threads of [2, 3, 8]) expect(await hashesOn(threads), `on ${threads}`).toEqual(alone);
  },
);
