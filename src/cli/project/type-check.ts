import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** The bundler checks no types. This gives a function that runs the project's own checker, if it has one. */
export function typeChecker(root: string, report: (problems: string) => void): () => void {
  const compiler = join(root, 'node_modules/typescript/bin/tsc');
  let state: 'idle' | 'running' | 'stale' = 'idle';
  let last = '';
  const check = (): void => {
    if (!existsSync(compiler) || !existsSync(join(root, 'tsconfig.json'))) return;
    const busy = state !== 'idle';
    state = busy ? 'stale' : 'running';
    if (busy) return;
    execFile(process.execPath, [compiler, '--noEmit'], { cwd: root }, (_, problems) => {
      const stale = state === 'stale';
      state = 'idle';
      if (stale) return check();
      if (problems !== last) report(problems.trim() || 'The types are right again.');
      last = problems;
    });
  };
  return check;
}
