import { execFile, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';

const BIN = resolve('bin/nightloop.mjs');

export function nightloop(
  words: string | string[],
  cwd = '.',
  bin = BIN,
): Promise<{ code: number; stdout: string; stderr: string }> {
  const parts = Array.isArray(words) ? words : words.split(' ');
  return new Promise((done) => {
    execFile(process.execPath, [bin, ...parts], { cwd }, (error, stdout, stderr) =>
      done({ code: Number(error?.code ?? 0), stdout, stderr }),
    );
  });
}

/**
 * Starts a server on loopback, for as long as the test lasts. It takes a free port and stores its rooms in a folder of
 * its own, unless it is given those of one that has stopped.
 */
export function launch(words: string, { cwd = '.', env = {}, bin = BIN, port = 0, folder = '' } = {}) {
  const rooms = folder || mkdtempSync(join(tmpdir(), 'nightloop-rooms-'));
  const child = spawn(process.execPath, [bin, ...words.split(' '), '--port', String(port), '--room-folder', rooms], {
    cwd,
    env: { ...process.env, ...env },
  });
  const exited = new Promise((done) => child.on('exit', done));
  const server = {
    folder: rooms,
    log: '',
    ready: new Promise<string>((done, fail) => {
      child.stdout.on('data', (data) => /http\S+/.test(data) && done(/http\S+/.exec(data)[0]));
      void exited.then(() => fail(new Error(server.log)));
    }),
    stop: (signal = 'SIGTERM') => [child.kill(signal), exited][1],
    /** Starts it again, where it was. */
    again: async () => launch(words, { cwd, env, bin, folder: rooms, port: new URL(await server.ready).port }),
  };
  child.stderr.on('data', (data) => {
    server.log += data;
  });
  onTestFinished(async () => {
    await server.stop();
    if (!folder) rmSync(rooms, { recursive: true, force: true });
  });
  return server;
}

/** `launch`, for a test that needs only the address. */
export const serve = (words: string, options = {}): Promise<string> => launch(words, options).ready;

/** A folder that lasts for the file's tests. Returns a function from names to paths in it. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'nightloop-test-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (...names: string[]) => join(folder, ...names);
}
