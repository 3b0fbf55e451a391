#!/usr/bin/env node
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { isStale, ROOT } from './builds.mjs';

const [, , command] = process.argv;
const servesOwnGames = relative(ROOT, process.cwd()) === '' || !existsSync('scenes');
const needed = { create: ['lib', 'types', 'site'], play: servesOwnGames ? ['lib', 'site'] : ['lib'] };
const stale = (Object.hasOwn(needed, command) ? needed[command] : ['lib']).filter(isStale);
if (stale.length > 0) {
  console.error(`The sources have changed: building ${stale.join(', ')}.`);
  const { status } = spawnSync(process.execPath, ['esbuild.config.mjs', ...stale], {
    cwd: ROOT,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(1);
}
await import('../dist/lib/cli.js');
