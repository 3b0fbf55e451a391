import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { InputError, messageOf } from '../../errors';
import type { Scene } from '../../loop/scene';
import { fingerprintOf, runtimeFingerprint } from './fingerprint';
import { importCode } from './import-code';
import { levelImports } from './level-imports';
import { PACKAGE_ROOT, type SceneFiles } from './project';

export interface LoadedScene {
  readonly scene: Scene;
  /** A fingerprint of the text of its rules and of the runtime's. */
  readonly source: string;
  /** Its compiled module, for workers. */
  readonly code: string;
}

/** Points a game's imports at the copy of the runtime that this process has loaded. */
const thisRuntime: Plugin = {
  name: 'this-runtime',
  setup(bundler) {
    bundler.onResolve({ filter: /^nightloop(\/|$)/ }, ({ path }) => ({
      path: pathToFileURL(join(PACKAGE_ROOT, 'dist/lib', `${path.split('/')[1] ?? 'index'}.js`)).href,
      external: true,
    }));
  },
};

export function packageVersion(): string {
  return JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')).version;
}

/** A scene's headless half as one module, and its fingerprint. */
export async function compileScene({ scene, root }: SceneFiles): Promise<{ code: string; source: string }> {
  const levels = new Map<string, string>();
  const { outputFiles, metafile } = await build({
    entryPoints: [scene],
    absWorkingDir: root,
    bundle: true,
    write: false,
    metafile: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    sourcemap: 'inline',
    sourceRoot: `${pathToFileURL(root)}/`,
    logLevel: 'silent',
    plugins: [thisRuntime, levelImports(root, { onLevel: (input, packed) => levels.set(input, packed) })],
  });
  const inputs = Object.keys(metafile.inputs)
    .sort()
    .map((input) => levels.get(input) ?? readFileSync(join(root, input), 'utf8'));
  return { code: outputFiles[0].text, source: fingerprintOf([runtimeFingerprint(), ...inputs]) };
}

export async function loadScene(files: SceneFiles): Promise<LoadedScene> {
  const { code, source } = await compileScene(files).catch((error) => {
    throw new InputError(`${files.name} does not build: ${messageOf(error).split('\n')[1] ?? messageOf(error)}`);
  });
  const { default: scene } = await importCode(files.name, code);
  if (scene?.name !== files.name || !Array.isArray(scene.systems))
    throw new InputError(`${files.scene} must have as its default export defineScene({ name: '${files.name}', ... }).`);
  return { scene, source, code };
}
