import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { checkRecordable } from '../../src/state/recording';
import { nightloop, scratch } from '../support/cli';

const path = scratch();

test('Ctrl-C ends a recorded run with a recording that replays', async () => {
  const words = ['run', 'yard', '--bot', 'fidget', '--ticks', '1000000000', '--record', path('run.nlrec')];
  const child = spawn(process.execPath, [resolve('bin/nightloop.mjs'), ...words, '--slow-ms', '20'], {
    cwd: 'tests/yard',
  });
  let progress = '';
  child.stderr.on('data', (data) => {
    progress += data;
    if (progress.includes('tick')) child.kill('SIGINT');
  });
  expect(await once(child, 'exit')).toEqual([130, null]);
  const { stdout } = await nightloop(['replay', path('run.nlrec'), '--json'], 'tests/yard');
  expect(JSON.parse(stdout)).toMatchObject({ matches: true, ticks: expect.toSatisfy((ticks) => ticks > 0) });
});

test('a state that no recording could hold is refused with the limit', () => {
  const column = new Uint8Array(2 ** 20);
  expect(() => checkRecordable({ keyframes: [Array(959).fill(column)] })).not.toThrow();
  expect(() => checkRecordable({ keyframes: [Array(1000).fill(column)] })).toThrow(/1001 MB.*limit.*960 MB/);
});
