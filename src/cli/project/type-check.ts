import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/**
 * The bundler checks no types, so this runs the project's own checker. Resolves to what that finds, which is ''
 * when all is well, or to undefined if the project has no tsconfig.json or no TypeScript.
 */
export function typeProblems(root: string): Promise<string | undefined> {
  const folders = createRequire(join(root, 'package.json')).resolve.paths('typescript') ?? [];
  const compiler = folders.map((folder) => join(folder, 'typescript/bin/tsc')).find(existsSync);
  if (!compiler || !existsSync(join(root, 'tsconfig.json'))) return Promise.resolve(undefined);
  return new Promise((resolve) => {
    execFile(process.execPath, [compiler, '--noEmit'], { cwd: root }, (failure, problems) =>
      resolve(failure ? problems.trim() || failure.message : ''),
    );
  });
}

/** A function that checks a project's types, never twice at once, and reports when the result has changed. */
export function typeChecker(root: string, report: (problems: string) => void): () => void {
  let state: 'idle' | 'running' | 'stale' = 'idle';
  let last = '';
  const check = (): void => {
    const busy = state !== 'idle';
    state = busy ? 'stale' : 'running';
    if (busy) return;
    void typeProblems(root).then((problems = '') => {
      const stale = state === 'stale';
      state = 'idle';
      if (stale) return check();
      if (problems !== last) report(problems || 'The types are right again.');
      last = problems;
    });
  };
  return check;
}
