import type { Server, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { InputError } from '../../errors';
import { ISOLATION_HEADERS } from '../site/headers';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.map': 'application/json',
  '.jpg': 'image/jpeg',
  '.svg': 'image/svg+xml',
};

export function isolate(response: ServerResponse): void {
  for (const [name, value] of Object.entries(ISOLATION_HEADERS)) response.setHeader(name, value);
}

export function send(response: ServerResponse, name: string, content: string | Uint8Array | undefined): void {
  if (content === undefined) response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found');
  else
    response
      .writeHead(200, {
        'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream',
        'Cache-Control': 'no-store',
      })
      .end(content);
}

/** Resolves to the address that the server can be reached at. */
export function listen(server: Server, port: number, host: string): Promise<string> {
  return new Promise((resolve, reject) => {
    server.once('error', ({ code, message }: NodeJS.ErrnoException) => {
      const cause =
        code === 'EADDRINUSE'
          ? `Port ${port} is in use; choose another with --port.`
          : `Cannot listen on ${host}, port ${port}: ${message}.`;
      reject(new InputError(cause));
    });
    server.listen(port, host, () => {
      const address = server.address();
      resolve(
        `http://${host.includes(':') ? `[${host}]` : host}:${typeof address === 'object' ? address?.port : port}/`,
      );
    });
  });
}
