import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import sirv from 'sirv';
import { DevServer } from './dev-server';
import { commandLine, wholeFlag } from './flags';
import { isolate, listen } from './http';
import { PACKAGE_ROOT, projectRoot } from './project';
import { buildSite } from './site';

const DEFAULT_PORT = 5173;
const SITE_FOLDER = 'dist/site';

function serverFlags(name: string, description: string, words: readonly string[]): { port: number; host: string } {
  return commandLine(name, description)
    .option('--port <n>', 'The port; 0 takes any free one', wholeFlag('--port', 0, 65_535), DEFAULT_PORT)
    .option('--host <address>', 'The address to listen on', '127.0.0.1')
    .parse(words, { from: 'user' })
    .opts();
}

export async function dev(words: readonly string[]): Promise<void> {
  const { port, host } = serverFlags('dev', 'Serves the games from source, with hot reload.', words);
  const server = new DevServer(projectRoot());
  const address = await server.listen(port, host).catch(async (error) => {
    await server.close();
    throw error;
  });
  server.watch();
  console.log(`Nightloop is at ${address}`);
}

export async function play(words: readonly string[]): Promise<void> {
  const { port, host } = serverFlags('play', 'Serves the built games.', words);
  const root = projectRoot();
  const site = join(root, SITE_FOLDER);
  if (root !== PACKAGE_ROOT || !existsSync(site)) await buildSite(root, site);
  const files = sirv(site, { etag: true });
  const server = createServer((request, response) => {
    const [, folder, search = ''] = /^\/([\w-]+)(\?.*)?$/.exec(request.url ?? '') ?? [];
    isolate(response);
    if (folder) response.writeHead(302, { Location: `/${folder}/${search}` }).end();
    else files(request, response);
  });
  console.log(`Nightloop is at ${await listen(server, port, host)}`);
}

export async function publish(words: readonly string[]): Promise<void> {
  const { out } = commandLine('build', 'Writes the games as a static site, which plays from any sub-path.')
    .option('--out <folder>', 'Where to write it', SITE_FOLDER)
    .parse(words, { from: 'user' })
    .opts<{ out: string }>();
  const names = await buildSite(projectRoot(), resolve(out));
  console.log(`Built ${names.join(', ')} into ${out}`);
}
