import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../../errors';
import { readJson } from '../terminal/files';

function findPackageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json'))) folder = dirname(folder);
  return folder;
}

export const PACKAGE_ROOT = findPackageRoot();

/** A scene's folder: `scenes/<name>/` with a `scene.ts`, and a `view/index.tsx` if it can be played. */
export interface SceneFiles {
  readonly name: string;
  readonly root: string;
  readonly folder: string;
  readonly scene: string;
  readonly view: string | undefined;
}

export function scenesIn(root: string): SceneFiles[] {
  const scenes = join(root, 'scenes');
  return (existsSync(scenes) ? readdirSync(scenes).sort() : [])
    .map((name) => {
      const folder = join(scenes, name);
      const view = ['index.tsx', 'index.ts'].map((file) => join(folder, 'view', file)).find(existsSync);
      return { name, root, folder, scene: join(folder, 'scene.ts'), view };
    })
    .filter(({ scene }) => existsSync(scene));
}

/** The working folder's scenes, or the package's own where it has none. */
export function projectRoot(): string {
  return scenesIn(process.cwd()).length > 0 ? process.cwd() : PACKAGE_ROOT;
}

/** The name in a folder's package.json, and else the runtime's own. */
export function projectName(root: string): string {
  const manifest = join(root, 'package.json');
  const name: unknown = existsSync(manifest) && Reflect.get(Object(readJson(manifest)), 'name');
  return typeof name === 'string' && name ? name : 'nightloop';
}

/** The working folder's scene, if it has just one. */
export function onlyScene(): string | undefined {
  const own = scenesIn(process.cwd());
  return own.length === 1 ? own[0].name : undefined;
}

export function findScene(name: string): SceneFiles {
  const known = [...scenesIn(process.cwd()), ...scenesIn(PACKAGE_ROOT)];
  const found = known.find((each) => each.name === name);
  if (found) return found;
  throw new InputError(
    `There is no scene "${name}". The scenes are: ${[...new Set(known.map((each) => each.name))].join(', ')}.`,
  );
}
