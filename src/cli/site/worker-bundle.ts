import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { levelImports } from '../project/level-imports';
import { PACKAGE_ROOT, type SceneFiles } from '../project/project';
import { browserBuild, withoutRapier } from './bundle';

/** A scene with the runtime, as the one file that a page's workers load: they know no import map. */
export async function workerBundle({ root, scene }: SceneFiles, purpose: 'site' | 'dev'): Promise<Uint8Array> {
  const server = ['src/threads/page-worker.ts', 'dist/lib/page-worker.js']
    .map((path) => join(PACKAGE_ROOT, path))
    .find(existsSync);
  const contents = `import { serveInPage } from ${JSON.stringify(server)}; import scene from ${JSON.stringify(scene)}; serveInPage(scene);`;
  const { outputFiles } = await build(
    browserBuild(root, {
      stdin: { contents, resolveDir: root },
      minify: purpose === 'site',
      sourcemap: purpose === 'dev' && 'inline',
      plugins: [levelImports(root, {}), withoutRapier],
    }),
  );
  return outputFiles.filter(({ path }) => path.endsWith('.js'))[0].contents;
}
