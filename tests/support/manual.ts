import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { ENTRY_POINTS } from '../../scripts/declarations.mjs';
import { scratch } from './cli';

/** A page's blocks of TypeScript. One that is a whole file has its path on its first line. */
export const blocksOf = (page: string) =>
  [...readFileSync(page, 'utf8').matchAll(/```tsx?\n(.*?)```/gs)].map(([, code]) => ({
    page,
    code,
    path: /^\/\/ (\S+\.tsx?)\n/.exec(code)?.[1],
  }));

const FILE_TYPES = `${['glb', 'gltf', 'png', 'wav'].map((type) => `declare module '*.${type}' { const url: string; export default url; }`).join('\n')}
${readFileSync('src/levels/imports.d.ts', 'utf8')}`;

/** A user's project with these files, which knows the package by its published types. */
export function projectOf(files: Record<string, string | Uint8Array>) {
  const file = scratch();
  const paths = Object.fromEntries(ENTRY_POINTS.map((entry) => [entry.name, [resolve(entry.file)]]));
  const types = {
    extends: resolve('tsconfig.json'),
    compilerOptions: { paths, verbatimModuleSyntax: false },
    include: ['.'],
    exclude: ['node_modules'],
  };
  const all = { ...files, 'files.d.ts': FILE_TYPES, 'types.json': JSON.stringify(types) };
  for (const [path, content] of Object.entries(all)) {
    mkdirSync(dirname(file(path)), { recursive: true });
    writeFileSync(file(path), content);
  }
  symlinkSync(resolve('node_modules'), file('node_modules'), 'junction');
  const compiler = ['node_modules/typescript/bin/tsc', '-p', file('types.json')];
  const typeErrors = () =>
    new Promise<string[]>((done) =>
      execFile(process.execPath, compiler, (_, stdout, stderr) => done((stdout + stderr).match(/^\S.*/gm) ?? [])),
    );
  return { file, typeErrors };
}

/** The whole files on these pages, by their paths. */
export const filesOn = (...pages: string[]) =>
  Object.fromEntries(pages.flatMap(blocksOf).flatMap(({ path, code }) => (path ? [[path, code]] : [])));

export const inFolder = (folder: string, files: object) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));
