import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import express from 'express';
import { expect, onTestFinished, test } from 'vitest';
import { describeInBrowser, step } from './support/browser';
import { nightloop as cli, scratch, serve } from './support/cli';

const file = scratch();
// What npm tells the scripts of this checkout would send a nested npm back to it.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(config_(local_)?prefix|package|lifecycle)/.test(name)),
);
const shell = (command, cwd) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const INSTALL = 'npm install --prefer-offline --no-audit --no-fund';
const { exports: ENTRIES } = JSON.parse(readFileSync('package.json', 'utf8'));

test.each(['tarball', 'git'])(
  'installed from a %s, bench and play work and every entry point has its types',
  async (kind) => {
    const project = file(kind);
    mkdirSync(project);
    writeFileSync(`${project}/package.json`, '{ "type": "module" }');
    const from =
      kind === 'git'
        ? `git+${pathToFileURL('.')}`
        : `./${shell(`npm pack --silent --ignore-scripts --pack-destination ${project}`).trim().split('\n').at(-1)}`;
    shell(`${INSTALL} ${from}`, project);

    expect(JSON.parse(shell('npx nightloop bench --monsters 50 --ticks 10 --json', project)).runs[0].ticks).toBe(10);
    const address = await serve('play', { cwd: project, bin: `${project}/node_modules/nightloop/bin/nightloop.mjs` });
    expect(await (await fetch(address)).text()).toMatch(/greasepaint\/.*horde\/.*house\/.*ketyl\//s);

    const imports = Object.keys(ENTRIES).map(
      (entry, index) => `import * as entry${index} from '${entry.replace('.', 'nightloop')}';`,
    );
    writeFileSync(`${project}/use.mjs`, `${imports.join('\n')}\nconsole.log(entry0.clamp(9, 0, 1));`);
    writeFileSync(
      `${project}/use.ts`,
      `${imports.join('\n')}\n// @ts-expect-error\nentry0.clamp('9', 0, 1);\n// @ts-expect-error\nentry3.RULES.NOTHING;\n// @ts-expect-error\nentry2.Brain.nothing;`,
    );
    expect(shell('node use.mjs', project)).toBe('1\n');
    expect(
      shell(
        `node ${resolve('node_modules/typescript/bin/tsc')} --noEmit --strict --skipLibCheck --module nodenext use.ts`,
        project,
      ),
    ).toBe('');
  },
);

describeInBrowser('a created game', (site) => {
  test('installs, passes its tests, runs, serves, and plays as a static site under a sub-path', async () => {
    const game = file('My Game');
    expect((await cli(['create', game])).code).toBe(0);
    expect(await cli(['create', game])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('not an empty folder'),
    });
    shell(INSTALL, game);
    expect(shell('npm test', game)).toMatch(/passed/);
    expect(shell('npx nightloop run starter --bot greedy', game)).toMatch(/won|lost/);
    expect(shell('npx nightloop bench starter --ticks 20', game)).toMatch(/Scurry/);
    shell('npx nightloop build --out public/games/snack', game);
    expect(readdirSync(`${game}/public/games/snack`)).toContain('index.html');

    const host = createServer(express().use(express.static(`${game}/public`))).listen(0, '127.0.0.1');
    onTestFinished(() => void host.close());
    const dev = await serve('dev', { cwd: game, bin: `${game}/node_modules/nightloop/bin/nightloop.mjs` });
    const hashes = new Set();
    for (const address of [`${dev}starter/`, `http://127.0.0.1:${host.address().port}/games/snack/`]) {
      const page = await site.open(`${address}?seed=1&paused&bot=greedy`);
      await step(page, 200);
      expect(await page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name))).toEqual([
        'my-game',
      ]);
      hashes.add(await page.evaluate(() => nightloop.hash()));
    }
    expect([...hashes]).toEqual([
      JSON.parse(shell('npx nightloop run starter --bot greedy --ticks 200 --json', game)).runs[0].hash,
    ]);
  });
});
