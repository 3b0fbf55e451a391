import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const { exports: entries } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Values and types alike, from the entry point's declarations. */
function namesIn(file) {
  const text = readFileSync(posix.normalize(file), 'utf8');
  const listed = [...text.matchAll(/^export (?:type )?\{([^}]*)\}/gm)].flatMap(([, names]) => names.split(','));
  const declared = [...text.matchAll(/^export declare \w+ (\w+)/gm)].map(([, name]) => name);
  return [...listed, ...declared]
    .map((name) => name.trim().replace('type ', ''))
    .filter(Boolean)
    .sort();
}

// Every name here is a promise: add to the record with `vitest -u`, and never take from it.
test('the public API is as recorded', async () => {
  const record = Object.entries(entries).map(
    ([entry, { types }]) => `${entry.replace('.', 'nightloop')}\n  ${namesIn(types).join('\n  ')}\n`,
  );
  await expect(record.join('\n')).toMatchFileSnapshot('fixtures/api.txt');
});
