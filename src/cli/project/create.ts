import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { Option } from 'commander';
import { InputError } from '../../errors';
import { ASSET_TYPES } from '../site/assets';
import { coverOf } from '../site/pages';
import { checkWritable } from '../terminal/files';
import { commandLine } from '../terminal/flags';
import { PACKAGE_ROOT, scenesIn } from './project';

/** Each template is one of this package's own games, with the packages that it imports beside the usual ones. */
const TEMPLATES: Readonly<Record<string, { game: string; packages: readonly string[] }>> = {
  starter: { game: 'starter', packages: [] },
  horde: { game: 'stand', packages: ['@fontsource/im-fell-english', 'esbuild'] },
};
const TARBALL = 'vendor/nightloop.tgz';
const TOOLS = { typescript: '~7.1.0', vitest: '^4.1.12' };

const json = (value: object): string => `${JSON.stringify(value, undefined, 2)}\n`;

const readmeOf = (game: string): string => `# A Nightloop game

    npm install
    npm start       # play, with hot reload; F3 opens the profiler and the timeline
    npm test
    npm run build   # a static site in dist/site

Start reading at scenes/${game}/scene.ts. The manual is in node_modules/nightloop/docs.
`;

const FILE_TYPES = `// An imported file is its URL, for a view's loader and sounds.
${ASSET_TYPES.map((type) => `declare module '*.${type}' {\n  const url: string;\n  export default url;\n}`).join('\n')}
declare module '*.css';

// A level is read and baked by the build: import yard from './yard.glb?level'.
${['?', '&'].map((mark) => `declare module '*${mark}level' {\n  const level: import('nightloop/levels').Level;\n  export default level;\n}`).join('\n')}
`;

const VITEST_CONFIG = `import { levelImports } from 'nightloop/vitest';
import { defineConfig } from 'vitest/config';

export default defineConfig({ plugins: [levelImports()] });
`;

const TSCONFIG = {
  compilerOptions: {
    target: 'ES2023',
    module: 'ESNext',
    moduleResolution: 'bundler',
    strict: true,
    skipLibCheck: true,
    noEmit: true,
    jsx: 'react-jsx',
    jsxImportSource: 'preact',
  },
  include: ['components', 'systems', 'scenes', 'files.d.ts'],
};

/** Packs this very copy of the package, without the scripts that only its checkout can run. */
function packSelf(manifest: { files: string[] }, tarball: string): void {
  const staging = mkdtempSync(join(tmpdir(), 'nightloop-'));
  try {
    for (const path of manifest.files.filter((each) => !each.startsWith('!') && existsSync(join(PACKAGE_ROOT, each)))) {
      cpSync(join(PACKAGE_ROOT, path), join(staging, path), { recursive: true });
    }
    writeFileSync(join(staging, 'package.json'), json({ ...manifest, scripts: undefined, devDependencies: undefined }));
    const packed = execSync('npm pack --silent', { cwd: staging, encoding: 'utf8' }).trim();
    cpSync(join(staging, packed), tarball);
  } finally {
    rmSync(staging, { recursive: true });
  }
}

/** The name also names the game's database. Where npm cannot spell a folder's letters, a hash keeps it apart. */
export function packageNameOf(folder: string): string {
  const spelt =
    folder
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, '-')
      .replace(/^-|-$|^nightloop$/g, '') || 'game';
  if (/^[ -~]*$/.test(folder)) return spelt;
  return `${spelt}-${createHash('sha256').update(folder.normalize()).digest('hex').slice(0, 8)}`;
}

export async function create(words: readonly string[]): Promise<void> {
  const command = commandLine('create', 'Writes a small, complete game to start your own from.')
    .argument('<dir>', 'A new or empty folder')
    .addOption(
      new Option('--template <name>', 'starter is a mouse and a cat; horde is Last Stand, with 20,000 monsters')
        .choices(Object.keys(TEMPLATES))
        .default('starter'),
    )
    .parse(words, { from: 'user' });
  const [given] = command.args;
  const { game, packages } = TEMPLATES[command.opts().template];
  const folder = resolve(given);
  if (!existsSync(folder)) checkWritable(folder);
  else if (!statSync(folder).isDirectory() || readdirSync(folder).length > 0)
    throw new InputError(`${given} is not an empty folder; name a new one.`);

  const own = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8'));
  const versions = (from: Record<string, string>, names: string[]): object =>
    Object.fromEntries(names.map((name) => [name, from[name]]));
  const [{ title, tagline }] = scenesIn(PACKAGE_ROOT)
    .filter(({ name }) => name === game)
    .map(coverOf);
  const files = {
    'package.json': json({
      name: packageNameOf(basename(folder)),
      private: true,
      type: 'module',
      scripts: { start: 'nightloop dev', test: 'tsc && vitest run', build: 'nightloop build' },
      dependencies: {
        nightloop: `file:${TARBALL}`,
        ...versions(own.dependencies, ['three', 'preact', '@preact/signals', ...packages]),
      },
      devDependencies: TOOLS,
    }),
    'tsconfig.json': json(TSCONFIG),
    'files.d.ts': FILE_TYPES,
    'vitest.config.ts': VITEST_CONFIG,
    [`scenes/${game}/view/cover.json`]: json({ title, tagline }),
    'README.md': readmeOf(game),
    '.gitignore': 'node_modules\ndist\n',
  };
  mkdirSync(join(folder, 'vendor'), { recursive: true });
  packSelf(own, join(folder, TARBALL));
  for (const path of [`components/${game}`, `systems/${game}`, `scenes/${game}`, `tests/${game}/game.test.ts`])
    cpSync(join(PACKAGE_ROOT, path), join(folder, path), { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  console.log(`Wrote a game to ${given}. Next:\n  cd ${given}\n  npm install\n  npm start`);
}
