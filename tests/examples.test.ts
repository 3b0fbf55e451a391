// Most examples are a few lines out of some system or view. Each is compiled with the package's exports, and with the
// names that such code has at hand. Any other name is the reader's own, and is let be.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ENTRY_POINTS, exportedNames } from '../scripts/declarations.mjs';
import { blocksOf, projectOf } from './support/manual';

const AT_HAND = `
import type * as nl from 'nightloop';
import type * as browser from 'nightloop/browser';
import type * as monsters from 'nightloop/monsters';
type Tools = nl.SystemContext<{ emits: nl.GameEvent[]; spawns: nl.Component[] }>;
declare global {
  const world: nl.World, runtime: nl.Runtime, random: nl.RandomStream, here: nl.Point;
  const view: browser.View, loader: browser.Loader;
  const plan: nl.NavGraph, physics: nl.PhysicsControls, nearby: nl.SpatialIndex, select: nl.Selector, sensors: nl.SensorBoard;
  const position: nl.WriteOf<typeof nl.Position>, goal: nl.WriteOf<typeof nl.Goal>;
  const mind: nl.ReadOf<typeof monsters.Mind>, percept: nl.ReadOf<typeof monsters.Percept>;
  const spawn: Tools['spawn'], despawn: Tools['despawn'], add: Tools['add'], emit: Tools['emit'];
}`;
/** An unknown name, and what follows from having no type for it. */
const READERS_OWN = /TS(2304|2552|18004|7006|7031)\b|\bunknown\b/;

const pages = readdirSync('docs', { recursive: true }).filter((name) => name.endsWith('.md'));
const fragments = pages.flatMap((page) => blocksOf(`docs/${page}`)).filter(({ path }) => !path);

function moduleOf({ page, code }) {
  const own = ENTRY_POINTS.filter(({ name }) => page.endsWith(`reference/${name.split('/')[1]}.md`));
  const taken = new Set(code.match(/(?<=(?:const|import \{?) ?)\w+/g));
  const imports = [...own, ...ENTRY_POINTS.slice(0, 4)].map(({ name, file }) => {
    const names = exportedNames(file).filter((each) => !taken.has(each) && new RegExp(`\\b${each}\\b`).test(code));
    for (const each of names) taken.add(each);
    return `import { ${names} } from '${name}';`;
  });
  const isKey = /^(\w+: |\w+\(\w*\) \{)/.test(code);
  return `${imports.join(' ')}\n${isKey ? `void ({ ${code} });` : code}`;
}

const nameOf = ({ page }, index) => `${page.replace(/\W/g, '-')}-${index}.tsx`;
const { typeErrors } = projectOf({
  ...Object.fromEntries(fragments.map((fragment, index) => [nameOf(fragment, index), moduleOf(fragment)])),
  'at-hand.d.ts': AT_HAND,
  'wrong.ts': moduleOf({ page: '', code: "walkTo(goal, walker, here, 'fast');" }),
});

test('the short examples in the manual and the reference use the API as it is', async () => {
  const errors = (await typeErrors())
    .filter((error) => !READERS_OWN.test(error))
    .map((error) => `${error}\n${fragments[/-(\d+)\.tsx/.exec(error)?.[1]]?.code ?? ''}`);
  expect(fragments.length).toBeGreaterThan(200);
  expect(errors).toEqual([expect.stringContaining('wrong.ts')]);
});
