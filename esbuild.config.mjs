// Builds the kernels, the library, its types and the site. Name parts to build only those: `node esbuild.config.mjs lib`.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { markBuilt, stampOf } from './bin/builds.mjs';
import { makeReadable } from './scripts/readable-types.mjs';
import { stylesAsText } from './src/cli/site/browser-targets.mjs';
import { buildKernels } from './src/kernels/build.mjs';

/** One code-split build, so that the entry points and the command line share one copy of the runtime. */
async function lib() {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const entryPoints = Object.values(exports).map((entry) => ({
    in: entry.types.replace('./dist/types/', './').replace('.d.ts', '.ts'),
    out: entry.default.replace('./dist/lib/', '').replace('.js', ''),
  }));
  const { metafile } = await build({
    entryPoints: [
      ...entryPoints,
      { in: 'src/cli/main.ts', out: 'cli' },
      { in: 'src/cli/project/fingerprint.ts', out: 'fingerprint' },
      { in: 'src/cli/threads/node-worker.ts', out: 'node-worker' },
      { in: 'src/threads/page-worker.ts', out: 'page-worker' },
    ],
    outdir: 'dist/lib',
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2023',
    packages: 'external',
    plugins: [stylesAsText],
    sourcemap: true,
    metafile: true,
    logLevel: 'warning',
  }).catch(() => process.exit(1));
  for (const file of readdirSync('dist/lib')) if (!metafile.outputs[`dist/lib/${file}`]) rmSync(`dist/lib/${file}`);
  const { FINGERPRINT_FILE, runtimeFingerprint } = await import('./dist/lib/fingerprint.js');
  writeFileSync(FINGERPRINT_FILE, runtimeFingerprint());
}

function types() {
  const compiler = ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.types.json'];
  rmSync('dist/types', { recursive: true, force: true });
  execFileSync(process.execPath, compiler, { stdio: 'inherit' });
  makeReadable('dist/types');
}

/** What `nightloop play` serves. */
function site() {
  execFileSync(process.execPath, ['bin/nightloop.mjs', 'build', '--skip-types'], { stdio: 'inherit' });
}

const PARTS = { lib, types, site };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
await buildKernels();
for (const part of wanted) {
  const stamp = stampOf(part);
  await PARTS[part]();
  markBuilt(part, stamp);
}
