import { existsSync, statSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { join, resolve } from 'node:path';
import { InputError } from '../../errors';
import type { Answer } from '../../net/server/server';
import { type CoopFlags, startCoop } from '../coop/coop';
import { PACKAGE_ROOT, projectRoot } from '../project/project';
import { typeProblems } from '../project/type-check';
import { buildSite } from '../site/site';
import { checkWritable } from '../terminal/files';
import { commandLine, wholeFlag } from '../terminal/flags';
import { DevServer } from './dev-server';
import { listen } from './http';

const DEFAULT_PORT = 5173;
const SITE_FOLDER = 'dist/site';

const DEFAULT_ROOMS = 20;
const ROOM_FOLDER = '.nightloop/rooms';

interface ServerFlags extends Omit<CoopFlags, 'publicAddress'> {
  readonly publicAddress?: string;
  readonly port: number;
  readonly host: string;
}

function redisFlag(url: string): string {
  if (/^rediss?:\/\//.test(url) && URL.canParse(url)) return url;
  throw new InputError('--redis takes a URL, such as redis://127.0.0.1:6379');
}

/**
 * Listens, and resolves to the address. `route` is given what answers co-op before any request can arrive. Colyseus is
 * loaded when the first player asks for a room; with Redis at once, so that a wrong URL fails here.
 */
async function open(
  http: Server,
  root: string,
  flags: ServerFlags,
  edition: () => number,
  route: (join: Answer) => void,
): Promise<string> {
  if (flags.recordings !== undefined) checkWritable(join(flags.recordings, 'recording'));
  let coop: Promise<Answer> | undefined;
  const start = (): Promise<Answer> => {
    coop ??= address.then((at) => startCoop(http, root, { publicAddress: new URL(at).host, ...flags }, edition));
    return coop;
  };
  route(async (request, response) => (await start())(request, response));
  const address = listen(http, flags.port, flags.host);
  if (flags.redis) await start();
  return address;
}

function serverFlags(name: string, description: string, words: readonly string[]): ServerFlags {
  return commandLine(name, description)
    .option('--port <n>', 'The port; 0 takes any free one', wholeFlag('--port', 0, 65_535), DEFAULT_PORT)
    .option('--host <address>', 'The address to listen on', '127.0.0.1')
    .option('--rooms <n>', 'The most co-op rooms in this process', wholeFlag('--rooms', 0, 10_000), DEFAULT_ROOMS)
    .option('--room-folder <folder>', 'Where rooms are stored, to outlive a restart', ROOM_FOLDER)
    .option('--recordings <folder>', 'Write each co-op run there as a recording')
    .option('--redis <url>', 'Share rooms with the other servers that use this Redis', redisFlag)
    .option('--public-address <host:port>', 'With --redis: where players reach this process')
    .parse(words, { from: 'user' })
    .opts();
}

export async function dev(words: readonly string[]): Promise<void> {
  const flags = serverFlags('dev', 'Serves the games from source, with hot reload and co-op.', words);
  const root = projectRoot();
  const server = new DevServer(root, console.error);
  const route = (join: Answer): void => void Object.assign(server, { join });
  const address = await open(server.http, root, flags, () => server.changes, route).catch(async (error) => {
    await server.close();
    throw error;
  });
  server.watch();
  console.log(`Nightloop is at ${address}`);
}

export async function play(words: readonly string[]): Promise<void> {
  const flags = serverFlags('play', 'Serves the built games, and co-op.', words);
  const root = projectRoot();
  const site = join(root, SITE_FOLDER);
  if (root !== PACKAGE_ROOT || !existsSync(site)) await buildSite(root, site);
  const { serveSite } = await import('./static-site');
  const server = createServer();
  // A build that runs meanwhile gives pages new rules, which new rooms must then play too.
  const builtAt = (): number => statSync(join(site, 'index.html'), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const route = (join: Answer): void => void server.on('request', serveSite(site, join));
  const address = await open(server, root, flags, builtAt, route).catch((error) => {
    server.close().closeAllConnections();
    throw error;
  });
  console.log(`Nightloop is at ${address}`);
}

export async function publish(words: readonly string[]): Promise<void> {
  const { out, skipTypes } = commandLine('build', 'Writes the games as a static site, which plays from any sub-path.')
    .option('--out <folder>', 'Where to write it', SITE_FOLDER)
    .option('--skip-types', 'Build without checking the types')
    .parse(words, { from: 'user' })
    .opts<{ out: string; skipTypes?: boolean }>();
  const problems = skipTypes ? '' : await typeProblems(projectRoot());
  if (problems === undefined) console.error('The types were not checked: that takes a tsconfig.json and TypeScript.');
  if (problems) {
    console.error(`${problems}\nNothing was built, since the types are wrong.`);
    process.exitCode = 1;
    return;
  }
  const names = await buildSite(projectRoot(), resolve(out));
  console.log(`Built ${names.join(', ')} into ${out}`);
}
