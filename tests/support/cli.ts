import { execFile, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';

const BIN = resolve('bin/nightloop.mjs');

export function nightloop(
  words: string | string[],
  cwd = '.',
): Promise<{ code: number; stdout: string; stderr: string }> {
  const parts = Array.isArray(words) ? words : words.split(' ');
  return new Promise((done) => {
    execFile(process.execPath, [BIN, ...parts], { cwd }, (error, stdout, stderr) =>
      done({ code: Number(error?.code ?? 0), stdout, stderr }),
    );
  });
}

/** Starts a server on a free loopback port, for as long as the test lasts. Resolves to its address. */
export function serve(words: string, { cwd = '.', env = {}, bin = BIN } = {}): Promise<string> {
  const server = spawn(process.execPath, [bin, ...words.split(' '), '--port', '0'], {
    cwd,
    env: { ...process.env, ...env },
  });
  onTestFinished(() => void server.kill());
  let output = '';
  return new Promise((done, fail) => {
    server.stderr.on('data', (data) => {
      output += data;
    });
    server.stdout.on('data', (data) => /http\S+/.test(data) && done(/http\S+/.exec(data)[0]));
    server.on('exit', () => fail(new Error(output)));
  });
}

/** A folder that lasts for the file's tests. Returns a function from names to paths in it. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'nightloop-test-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (...names: string[]) => join(folder, ...names);
}
