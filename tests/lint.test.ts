import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from './support/cli';

const file = scratch();
const from = (source) => `export * from '${source}';`;

const REFUSED = [
  ['src/loop/a.ts', from('bitecs'), 'Only one folder'],
  ['components/house/a.ts', from('@dimforge/rapier3d-compat'), 'Only one folder'],
  ['src/cli/a.ts', from('@colyseus/core'), 'Only one folder'],
  ['scenes/house/view/audio/a.ts', from('howler'), 'Only one folder'],
  ['scenes/house/a.ts', from('three'), 'Only views'],
  ['scenes/house/b.ts', from('./view/hud'), 'Only views'],
  ['src/nav/a.ts', from('../../systems/monsters/brain'), 'Imports run one way'],
  ['components/ketyl/a.ts', from('../../systems/ketyl/pilot'), 'Imports run one way'],
  ['systems/ketyl/a.ts', from('../../src/ecs/store'), 'Games use the runtime'],
  ['scenes/ketyl/view/a.ts', from('../../../components/house/things'), 'A game never'],
  ['components/common/a.ts', from('nightloop/house'), 'A game never'],
  ['systems/house/a.ts', from('./swarm'), 'A system never'],
  ['systems/house/c.ts', "import { burst, Swarms } from './swarm';", 'A system never'],
  ['systems/monsters/a.ts', from('./brain'), 'A system never'],
  ['systems/house/b.ts', 'export const a = Math.sin(1);', 'This differs'],
  ['components/house/b.ts', 'export const a = Date.now();', 'Do not use the global'],
];
const HELPED = ['systems/house/helped.ts', "import { AT_REST, type Gait, movePlayer } from './locomotion';"];

test('the linter refuses each break of the layering and of portable maths, and lets a system have helpers', () => {
  for (const path of ['biome.json', '.ci']) cpSync(path, file(path), { recursive: true });
  for (const [path, code] of [...REFUSED, HELPED]) {
    mkdirSync(dirname(file(path)), { recursive: true });
    writeFileSync(file(path), code);
  }
  const words = [resolve('node_modules/@biomejs/biome/bin/biome'), 'lint', '--vcs-enabled=false', '--reporter=github'];
  const lines = spawnSync(process.execPath, words, { cwd: file(), encoding: 'utf8' }).stdout.split('\n');
  const isRefused = ([path, , why]) =>
    lines.some((line) => line.replaceAll('\\', '/').includes(path) && line.includes(why));
  expect(REFUSED.filter((each) => !isRefused(each))).toEqual([]);
  expect(isRefused([...HELPED, 'A system never'])).toBe(false);
});
