import { resolve } from 'node:path';
import { build } from 'esbuild';
import { levelImports } from '../../src/cli/project/level-imports';

/** Writes a worker's script for a scene, from the sources that tests import. */
export async function workerScript(scene: string, outfile: string) {
  const contents = `import scene from './${scene}'; import { serveInNode } from './src/cli/threads/serve'; await serveInNode(scene);`;
  await build({
    stdin: { contents, resolveDir: resolve('.') },
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    external: ['@dimforge/*', '*.wasm'],
    plugins: [levelImports(resolve('.'), {})],
  });
  return outfile;
}
