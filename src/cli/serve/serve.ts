import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { join, resolve } from 'node:path';
import sirv from 'sirv';
import { InputError } from '../../errors';
import { JOIN_PATH } from '../../net/protocol';
import type { Answer } from '../../net/server';
import { type CoopFlags, startCoop } from '../coop/coop';
import { PACKAGE_ROOT, projectRoot } from '../project/project';
import { buildSite } from '../site/site';
import { checkWritable } from '../terminal/files';
import { commandLine, wholeFlag } from '../terminal/flags';
import { DevServer } from './dev-server';
import { isolate, listen } from './http';

const DEFAULT_PORT = 5173;
const SITE_FOLDER = 'dist/site';

const DEFAULT_ROOMS = 20;

interface ServerFlags extends CoopFlags {
  readonly port: number;
  readonly host: string;
}

function redisFlag(url: string): string {
  if (/^rediss?:\/\//.test(url) && URL.canParse(url)) return url;
  throw new InputError('--redis takes a URL, such as redis://127.0.0.1:6379');
}

/** Colyseus is loaded when the first player asks for a room; with Redis, at once, since other servers may send it one. */
async function open(
  http: Server,
  root: string,
  flags: ServerFlags,
  edition?: () => number,
): Promise<{ address: string; join: Answer }> {
  if (flags.recordings !== undefined) checkWritable(join(flags.recordings, 'recording'));
  const address = await listen(http, flags.port, flags.host);
  let coop: Promise<Answer> | undefined;
  const start = (): Promise<Answer> => {
    coop ??= startCoop(http, root, { publicAddress: new URL(address).host, ...flags }, edition);
    return coop;
  };
  if (flags.redis) await start();
  return { address, join: async (request, response) => (await start())(request, response) };
}

function serverFlags(name: string, description: string, words: readonly string[]): ServerFlags {
  return commandLine(name, description)
    .option('--port <n>', 'The port; 0 takes any free one', wholeFlag('--port', 0, 65_535), DEFAULT_PORT)
    .option('--host <address>', 'The address to listen on', '127.0.0.1')
    .option('--rooms <n>', 'The most co-op rooms in this process', wholeFlag('--rooms', 0, 10_000), DEFAULT_ROOMS)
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
  const opened = await open(server.http, root, flags, () => server.changes).catch(async (error) => {
    await server.close();
    throw error;
  });
  server.join = opened.join;
  server.watch();
  console.log(`Nightloop is at ${opened.address}`);
}

export async function play(words: readonly string[]): Promise<void> {
  const flags = serverFlags('play', 'Serves the built games, and co-op.', words);
  const root = projectRoot();
  const site = join(root, SITE_FOLDER);
  if (root !== PACKAGE_ROOT || !existsSync(site)) await buildSite(root, site);
  const files = sirv(site, { etag: true });
  const server = createServer();
  const opened = await open(server, root, flags).catch((error) => {
    server.close();
    throw error;
  });
  server.on('request', (request, response) => {
    const [, folder, search = ''] = /^\/([\w-]+)(\?.*)?$/.exec(request.url ?? '') ?? [];
    isolate(response);
    if (request.url === JOIN_PATH) void opened.join(request, response);
    else if (folder) response.writeHead(302, { Location: `/${folder}/${search}` }).end();
    else files(request, response);
  });
  console.log(`Nightloop is at ${opened.address}`);
}

export async function publish(words: readonly string[]): Promise<void> {
  const { out } = commandLine('build', 'Writes the games as a static site, which plays from any sub-path.')
    .option('--out <folder>', 'Where to write it', SITE_FOLDER)
    .parse(words, { from: 'user' })
    .opts<{ out: string }>();
  const names = await buildSite(projectRoot(), resolve(out));
  console.log(`Built ${names.join(', ')} into ${out}`);
}
