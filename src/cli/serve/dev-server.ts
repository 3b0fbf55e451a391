import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { sep } from 'node:path';
import { unescape as unescapePath } from 'node:querystring';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { messageOf } from '../../errors';
import { JOIN_PATH } from '../../net/protocol';
import type { Answer } from '../../net/server/server';
import { workerFileOf } from '../../threads/supply';
import { levelImports } from '../project/level-imports';
import { compileScene } from '../project/load-scene';
import { PACKAGE_ROOT, type SceneFiles, scenesIn } from '../project/project';
import { typeChecker } from '../project/type-check';
import { browserBuild, gameModules, SHARED_LIBRARIES } from '../site/bundle';
import { brokenPage, coverOf, gamePage, launcherPage, reloadOnNews } from '../site/pages';
import { workerBundle } from '../site/worker-bundle';
import { isolate, listen, send } from './http';
import { LiveBundle } from './live-bundle';
import { SourceWatcher } from './source-watcher';

/** Built apart from the games and never swapped, so that a reloaded game meets the same runtime. */
const RUNTIME_MODULES = [
  'nightloop',
  'nightloop/browser',
  'nightloop/levels',
  'nightloop/monsters',
  ...SHARED_LIBRARIES,
];
const WATCHED_FOLDERS = ['scenes', 'systems', 'components', 'assets', 'src'];
/** Editors write a file in several steps. */
const SETTLE_MS = 40;

const outputName = (module: string): string => module.replace(/\W/g, '-');

/** Serves a project's games from memory, and tells their pages when a source file has changed. */
export class DevServer {
  readonly http: Server = createServer((request, response) => {
    this.#answer(request, response).catch((error) =>
      response.writeHead(500, { 'Content-Type': 'text/plain' }).end(messageOf(error)),
    );
  });
  /** Counts changes to the project's files. */
  changes = 0;
  /** Answers requests to join a co-op room. */
  join: Answer | undefined;
  readonly #runtime: LiveBundle;
  readonly #games = new Map<string, LiveBundle>();
  readonly #pages = new Map<WebSocket, string>();
  /** A browser keeps only six requests open to one server, so news goes by socket. */
  readonly #sockets = new WebSocketServer({ noServer: true });
  readonly #watcher: SourceWatcher;
  readonly #checkTypes: (() => void) | undefined;
  #settling: NodeJS.Timeout | undefined;
  #worker: { readonly file: string; readonly script: Promise<Uint8Array | undefined> } | undefined;
  #runtimeTouched = false;
  /** The names on the paths to what has changed since the last build that worked. */
  readonly #foldersTouched = new Set<string>();
  #builds = 0;

  constructor(
    private readonly root: string,
    /** Told of each build that fails, and of wrong types. */
    private readonly report?: (problem: string) => void,
  ) {
    // A level's files may lie anywhere. They count as assets, so that a view loads its picture again.
    this.#watcher = new SourceWatcher(
      root,
      WATCHED_FOLDERS,
      (path) => this.#touched(path),
      () => this.#touched('assets'),
    );
    this.http.on('upgrade', (request, socket, head) => this.#upgrade(request, socket, head));
    this.#checkTypes = report && typeChecker(root, report);
    const entryPoints = RUNTIME_MODULES.map((module) => ({ in: module, out: outputName(module) }));
    this.#runtime = new LiveBundle(browserBuild(PACKAGE_ROOT, { entryPoints, splitting: true }));
  }

  listen(port: number, host: string): Promise<string> {
    return listen(this.http, port, host);
  }

  watch(): void {
    this.#watcher.refresh();
  }

  async close(): Promise<void> {
    clearTimeout(this.#settling);
    this.#watcher.close();
    for (const page of this.#pages.keys()) page.terminate();
    this.http.close();
    this.http.closeAllConnections();
    await Promise.all([this.#runtime, ...this.#games.values()].map((bundle) => bundle.dispose()));
  }

  #upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const [, scene] = /^\/([^/]+)\/builds$/.exec(request.url ?? '') ?? [];
    const { origin = '', host } = request.headers;
    // Any site may open a socket, and a build error quotes the source.
    if (scene && URL.canParse(origin) && new URL(origin).host === host) {
      this.#sockets.handleUpgrade(request, socket, head, (page) => {
        this.#pages.set(page, unescapePath(scene));
        page.on('close', () => this.#pages.delete(page)).on('error', () => page.terminate());
      });
    } else if (scene || this.http.listenerCount('upgrade') === 1) socket.destroy();
  }

  #note(path: string): void {
    for (const part of path.split(sep)) this.#foldersTouched.add(part);
    this.#runtimeTouched ||= this.root === PACKAGE_ROOT && /^(src|\w+.monsters)\b/.test(path);
  }

  #touched(path: string): void {
    this.#note(path);
    this.#worker = undefined;
    this.changes++;
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => void this.#rebuild(), SETTLE_MS);
  }

  async #rebuild(): Promise<void> {
    for (const folder of this.#watcher.refresh()) this.#note(folder);
    const touched = this.#runtimeTouched;
    this.#runtimeTouched = false;
    const folders = [...this.#foldersTouched];
    const [viewChanged, dataChanged] = [
      folders.includes('view') || folders.includes('assets') || folders.includes('common'),
      folders.includes('components'),
    ];
    this.#foldersTouched.clear();
    const wasBroken = this.#runtime.error;
    const runtimeChanged = touched && (await this.#runtime.rebuild());
    for (const name of new Set(this.#pages.values())) {
      const bundle = this.#games.get(name);
      const before = wasBroken ?? bundle?.error;
      const changed = await bundle?.rebuild();
      const error = this.#runtime.error ?? bundle?.error;
      if (error) for (const folder of folders) this.#foldersTouched.add(folder);
      if (!changed && !runtimeChanged && error === before) continue;
      if (error) this.report?.(error);
      const game = changed ? `/${name}/game.js?build=${++this.#builds}` : undefined;
      const news = JSON.stringify(error ? { error } : { game, runtimeChanged, viewChanged, dataChanged });
      for (const [page, scene] of this.#pages) if (scene === name) page.send(news);
    }
    this.#checkTypes?.();
  }

  async #gamePage(files: SceneFiles): Promise<string> {
    const { name } = files;
    if (!files.view) return brokenPage(`scenes/${name} has no view/index.tsx yet, so it only runs headless.`, 'builds');
    const options = {
      entryPoints: { game: `game:${name}` },
      external: RUNTIME_MODULES,
      sourcemap: true,
      plugins: [
        gameModules([files]),
        levelImports(this.root, { forPage: true, onSource: (path) => this.#watcher.addFile(path) }),
      ],
    };
    const known = this.#games.get(name);
    const bundle = known ?? new LiveBundle(browserBuild(this.root, options));
    this.#games.set(name, bundle);
    await Promise.all([known?.rebuild(), bundle.ready(), this.#runtime.ready()]);
    const error = this.#runtime.error ?? bundle.error;
    if (error) return brokenPage(error, 'builds');
    const imports = Object.fromEntries(RUNTIME_MODULES.map((module) => [module, `/@runtime/${outputName(module)}.js`]));
    const start = `Promise.all([import('nightloop/browser'), import('./game.js')]).then(([{ startGame }, game]) => startGame(game.default, 'builds'), (error) => {
      document.body.append(Object.assign(document.createElement('pre'), { textContent: error.stack }));
      ${reloadOnNews('builds')}
    });`;
    const scripts = `<script type="importmap">${JSON.stringify({ imports })}</script><script type="module">${start}</script>`;
    return gamePage(coverOf(files).title, 'game.css', scripts);
  }

  /** Built when a page first asks, and only from the rules that the page has. */
  async #workerScript(game: SceneFiles, file: string): Promise<Uint8Array | undefined> {
    if (this.#worker?.file === file) return this.#worker.script;
    const script = compileScene(game).then(({ source }) =>
      file === workerFileOf(game.name, source) ? workerBundle(game, 'dev') : undefined,
    );
    this.#worker = { file, script };
    return script;
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, search } = new URL(request.url ?? '/', 'http://localhost');
    const [folder, file] = pathname.slice(1).split('/').map(decodeURIComponent);
    const scenes = scenesIn(this.root);
    const games = scenes.filter(({ view }) => view);
    const game = scenes.find(({ name }) => name === folder);
    isolate(response);
    if (pathname === '/' && games.length === 1)
      response.writeHead(302, { Location: `/${games[0].name}/${search}` }).end();
    else if (pathname === '/') send(response, 'index.html', launcherPage(games.map(coverOf)));
    else if (pathname === JOIN_PATH && this.join) await this.join(request, response);
    else if (folder === '@runtime') send(response, file ?? '', this.#runtime.files.get(file));
    else if (!game) send(response, '', undefined);
    else if (file === undefined) response.writeHead(302, { Location: `/${game.name}/${search}` }).end();
    else if (file === '' || file === 'index.html') send(response, 'index.html', await this.#gamePage(game));
    else if (file === 'cover.jpg') {
      const { picture } = coverOf(game);
      send(response, file, picture && readFileSync(picture));
    } else if (file.startsWith(`${game.name}-worker-`)) send(response, file, await this.#workerScript(game, file));
    else send(response, file, this.#games.get(game.name)?.files.get(file));
  }
}
