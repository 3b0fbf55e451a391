import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BuildOptions, Plugin } from 'esbuild';
import { levelReaders } from '../project/level-imports';
import { compileScene } from '../project/load-scene';
import { PACKAGE_ROOT, projectName, type SceneFiles } from '../project/project';
import { copiedFiles, decoderFiles } from './assets';
import { BROWSER_TARGETS, stylesAsText } from './browser-targets.mjs';
import { wholeGltf } from './gltf';

/** A game must share these with the runtime: a second copy would break hooks and `instanceof`. */
export const SHARED_LIBRARIES = ['three', 'preact', 'preact/hooks', 'preact/jsx-runtime', '@preact/signals'];

/** The file behind one of the package's entry points: its source in a checkout, and else its build. */
function entryPointFile(name: string): string | undefined {
  const { exports } = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8'));
  const entry: { types: string; default: string } | undefined = exports[name.replace('nightloop', '.')];
  if (!entry) return undefined;
  const source = join(PACKAGE_ROOT, entry.types.replace('dist/types/', '').replace('.d.ts', '.ts'));
  return existsSync(join(PACKAGE_ROOT, 'src')) ? source : join(PACKAGE_ROOT, entry.default);
}

/** Leaves out just the modules named; esbuild's own `external` would take their subpaths too. */
const oneCopy = (external: readonly string[]): Plugin => ({
  name: 'one-copy',
  setup(bundler) {
    bundler.onResolve({ filter: /^nightloop(\/|$)/ }, ({ path }) =>
      external.includes(path) ? { path, external: true } : { path: entryPointFile(path) },
    );
    bundler.onResolve({ filter: /^(three|preact|@preact\/signals)(\/|$)/ }, ({ path, kind, pluginData }) => {
      if (external.includes(path)) return { path, external: true };
      return pluginData ? undefined : bundler.resolve(path, { kind, resolveDir: PACKAGE_ROOT, pluginData: true });
    });
  },
});

/** For code that would never fetch Rapier, which is most of a small game's upload. */
export const withoutRapier: Plugin = {
  name: 'without-rapier',
  setup: (bundler) => bundler.onResolve({ filter: /^@dimforge\// }, ({ path }) => ({ path, external: true })),
};

/** Makes `game:<name>`, which joins a scene to its view, and `page:<name>`, which also starts it. */
export function gameModules(scenes: readonly SceneFiles[]): Plugin {
  return {
    name: 'game-modules',
    setup(bundler) {
      bundler.onResolve({ filter: /^(game|page):/ }, ({ path }) => ({
        path: path.split(':')[1],
        namespace: path.split(':')[0],
      }));
      bundler.onLoad({ filter: /./, namespace: 'page' }, ({ path }) => ({
        contents: `import { startGame } from 'nightloop/browser'; import game from 'game:${path}'; startGame(game);`,
      }));
      bundler.onLoad({ filter: /./, namespace: 'game' }, async ({ path }) => {
        const files = scenes.find(({ name }) => name === path);
        if (!files) return undefined;
        // If the scene does not compile, this build says why.
        const { source } = await compileScene(files).catch(() => ({ source: '' }));
        const contents = `import '@fontsource/inter/latin-400.css'; import '@fontsource/inter/latin-600.css';
          import scene from ${JSON.stringify(files.scene)}; import view from ${JSON.stringify(files.view)};
          export default { scene, view, source: '${source}', base: import.meta.url, project: ${JSON.stringify(projectName(files.root))} };`;
        return { contents, resolveDir: PACKAGE_ROOT };
      });
    },
  };
}

/** What every build for the browser has in common. Its output is flat, so each file finds the others beside it. */
export function browserBuild(
  root: string,
  { external = [], ...options }: BuildOptions,
): BuildOptions & { write: false } {
  return {
    absWorkingDir: root,
    outdir: join(root, 'site'),
    bundle: true,
    format: 'esm',
    target: BROWSER_TARGETS,
    jsx: 'automatic',
    jsxImportSource: 'preact',
    logLevel: 'silent',
    ...options,
    write: false,
    plugins: [
      oneCopy(external),
      stylesAsText,
      levelReaders,
      wholeGltf,
      decoderFiles,
      copiedFiles,
      ...(options.plugins ?? []),
    ],
  };
}
