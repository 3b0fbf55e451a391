import { spawn, spawnSync } from 'node:child_process';
import { createServer as createHttpServer, request } from 'node:http';
import { createConnection, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { onTestFinished } from 'vitest';

/** Under CI a missing Redis fails its tests. */
export const withoutRedis = spawnSync('redis-server', ['--version']).status !== 0 && !process.env.CI;

export const freePort = (): Promise<number> =>
  new Promise((done) => {
    const probe = createServer().listen(0, '127.0.0.1', () => {
      const { port } = probe.address();
      probe.close(() => done(port));
    });
  });

/** A real Redis on loopback, not yet started. It keeps nothing, so it comes back empty. */
export async function redisServer() {
  const port = await freePort();
  let child: ReturnType<typeof spawn> | undefined;
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    start() {
      child = spawn('redis-server', ['--bind', '127.0.0.1', '--port', String(port), '--save', ''], { cwd: tmpdir() });
      return new Promise((done) => child.stdout.on('data', (data) => /Ready to accept/.test(data) && done(redis)));
    },
    /** Leaves its sockets open and unanswered. */
    freeze: () => child.kill('SIGSTOP'),
    stop: () => new Promise((done) => child?.on('exit', done).kill('SIGKILL') || done()),
  };
  onTestFinished(redis.stop);
  return redis;
}

/** A reverse proxy on loopback that can give 502s, refuse WebSockets alone, or leave open ones hanging. */
export async function proxyTo(address: string) {
  const { port } = new URL(address);
  const pairs = new Set();
  let fault: '502' | 'no sockets' | undefined;
  const server = createHttpServer((incoming, response) => {
    const bad = () => (response.headersSent ? response.destroy() : response.writeHead(502).end('<h1>Bad Gateway</h1>'));
    if (fault === '502') return bad();
    const { url: path, method, headers } = incoming;
    const passed = request({ host: '127.0.0.1', port, path, method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(passed.on('error', bad));
  });
  server.on('upgrade', ({ url, headers }, client) => {
    client.on('error', () => undefined);
    if (fault) return client.end('HTTP/1.1 502 Bad Gateway\r\n\r\n');
    const upstream = createConnection(port, '127.0.0.1').on('error', () => client.destroy());
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    client.pipe(upstream).pipe(client);
    pairs.add([client, upstream]);
  });
  const cut = () => [...pairs].flat().forEach((socket) => socket.destroy());
  onTestFinished(() => [cut(), server.close().closeAllConnections()]);
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  return {
    address: `http://127.0.0.1:${server.address().port}/`,
    fail(how: typeof fault) {
      fault = how;
      cut();
    },
    mend() {
      fault = undefined;
    },
    hang: () => [...pairs].flat().forEach((socket) => socket.unpipe()),
  };
}
