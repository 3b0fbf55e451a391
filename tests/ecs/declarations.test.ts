import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('using what a system has not declared, or assigning to a read, does not compile', () => {
  const { stdout, status } = spawnSync('npx', ['tsc', '-p', 'tests/fixtures/types'], {
    encoding: 'utf8',
    shell: process.platform === 'win32',
  });
  expect([stdout, status]).toEqual(['', 0]);
});
