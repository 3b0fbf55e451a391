// What is recorded here is promised. `vitest -u` records a change; a line may only go, or narrow, if no program can tell.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { nightloop as cli } from './support/cli';
import { exportsOf, gather } from './support/declarations';

const entries = Object.entries(JSON.parse(readFileSync('package.json', 'utf8')).exports).map(([entry, { types }]) => ({
  entry: entry.replace('.', 'nightloop'),
  file: posix.normalize(types),
}));

test('the public names are as recorded', async () => {
  const record = entries.map(({ entry, file }) => `${entry}\n  ${exportsOf(file).join('\n  ')}\n`);
  await expect(record.join('\n')).toMatchFileSnapshot('fixtures/api.txt');
});

test('their types, and every type that those mention, are as recorded', async () => {
  const found = new Map();
  for (const { file } of entries) for (const name of exportsOf(file)) gather(file, name, found);
  const record = [...found.keys()].sort().map((key) => `${found.get(key)}\n`);
  await expect(record.join('')).toMatchFileSnapshot('fixtures/api-types.txt');
});

test('the flags of each command and scene are as recorded', async () => {
  const commands = [
    'play',
    'dev',
    'bench',
    'replay',
    'create',
    'build',
    'run horde',
    'run house',
    'run ketyl',
    'run greasepaint',
  ];
  const helps = await Promise.all(commands.map((command) => cli(`${command} --help`)));
  const record = helps.map(
    ({ stdout }, index) => `${commands[index]}\n${stdout.match(/^ {2}--\S+( <.*?>)?/gm)?.join('\n') ?? ''}\n`,
  );
  await expect(record.join('\n')).toMatchFileSnapshot('fixtures/api-flags.txt');
});
