import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { build } from 'esbuild';
import { InputError, messageOf } from '../../errors';
import { catalogueOf } from '../../loop/catalogue';
import { Physics } from '../../physics/service';
import { hasParallelSystems, workerFileOf } from '../../threads/supply';
import { levelImports } from '../project/level-imports';
import { type LoadedScene, loadScene } from '../project/load-scene';
import { scenesIn } from '../project/project';
import { attempt } from '../terminal/files';
import { browserBuild, gameModules, withoutRapier } from './bundle';
import { HEADER_FILES } from './headers';
import { coverOf, gamePage, launcherPage } from './pages';
import { workerBundle } from './worker-bundle';

/** Lists what a build wrote, so that the next removes that and nothing else. */
const MANIFEST = '.nightloop-site';

/** Browsers load no modules from a file that was opened by a double click. */
const FILE_NOTICE = `<script>if (location.protocol === 'file:') onload = () => document.body.append('This page needs a web server, such as "npx nightloop play".')</script>`;

const usesPhysics = ({ scene }: LoadedScene): boolean =>
  catalogueOf(scene).services.some(({ name }) => name === Physics.name);

function clearEarlierBuild(out: string): void {
  const manifest = join(out, MANIFEST);
  if (existsSync(manifest)) {
    for (const path of readFileSync(manifest, 'utf8').split('\n'))
      if (path && !path.includes('..')) rmSync(join(out, path), { force: true });
  } else if (existsSync(out) && readdirSync(out).some((name) => !name.startsWith('.'))) {
    throw new InputError(`${out} holds files that no build wrote; choose another folder with --out.`);
  }
}

/** Writes a project's games as a static site. Every link is relative, and only threads need special headers. */
export async function buildSite(root: string, out: string): Promise<string[]> {
  if (existsSync(out) && !statSync(out).isDirectory()) throw new InputError(`${out} is a file; --out takes a folder.`);
  const games = scenesIn(root).filter(({ view }) => view);
  if (games.length === 0)
    throw new InputError(`There is no game to build: no scenes/<name>/view/index.tsx in ${root}.`);
  const loaded = await Promise.all(games.map(loadScene));
  const entryPoints = games.map(({ name }) => ({ in: `page:${name}`, out: name }));
  const options = {
    entryPoints,
    entryNames: '[name]-[hash]',
    splitting: true,
    minify: true,
    plugins: [
      gameModules(games),
      levelImports(root, { forPage: true }),
      ...(loaded.some(usesPhysics) ? [] : [withoutRapier]),
    ],
  };
  const { outputFiles } = await build(browserBuild(root, options)).catch((error) => {
    throw new InputError(messageOf(error));
  });

  const files = new Map<string, string | Uint8Array>(
    outputFiles.map(({ path, contents }) => [`assets/${basename(path)}`, contents]),
  );
  for (const [index, { scene, source }] of loaded.entries()) {
    if (hasParallelSystems(scene))
      files.set(`assets/${workerFileOf(scene.name, source)}`, await workerBundle(games[index], 'site'));
  }
  const covers = games.map(coverOf);
  const pageOf = (name: string, title: string, up: string): string => {
    const [css, js] = ['css', 'js'].map((type) =>
      [...files.keys()].find((path) => path.replace(/-\w{8}\./, '.') === `assets/${name}.${type}`),
    );
    return gamePage(title, `${up}${css}`, `<script type="module" src="${up}${js}"></script>${FILE_NOTICE}`);
  };
  for (const { name, title, picture } of covers) {
    files.set(`${name}/index.html`, pageOf(name, title, '../'));
    if (picture) files.set(`${name}/cover.jpg`, readFileSync(picture));
  }
  // A host such as itch.io opens the top page, which for a single game should be the game.
  files.set('index.html', covers.length === 1 ? pageOf(covers[0].name, covers[0].title, './') : launcherPage(covers));

  attempt('write', out, () => {
    clearEarlierBuild(out);
    // One that is still there is the user's own.
    for (const [name, text] of Object.entries(HEADER_FILES)) if (!existsSync(join(out, name))) files.set(name, text);
    for (const [path, content] of new Map(files).set(MANIFEST, [...files.keys()].join('\n'))) {
      mkdirSync(dirname(join(out, path)), { recursive: true });
      writeFileSync(join(out, path), content);
    }
  });
  return games.map(({ name }) => name);
}
