// In a checkout, says whether each part of dist/ was built from the sources as they now are.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const LIBRARY = ['src', 'systems', 'components', 'package.json', 'esbuild.config.mjs'];
const SOURCES = { lib: LIBRARY, types: [...LIBRARY, 'scripts'], site: [...LIBRARY, 'scenes', 'assets'] };

const stampFile = (part) => join(ROOT, 'dist', `${part}.stamp`);

/** Changes when a source of the part is edited, added or removed. */
export function stampOf(part) {
  const stamp = createHash('sha256');
  const visit = (path) => {
    const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
    if (stats?.isDirectory()) for (const name of readdirSync(join(ROOT, path))) visit(join(path, name));
    else if (stats && !path.includes('.generated.')) stamp.update(`${path} ${stats.size} ${stats.mtimeMs}\n`);
  };
  SOURCES[part].forEach(visit);
  return stamp.digest('hex');
}

export function markBuilt(part, stamp) {
  mkdirSync(join(ROOT, 'dist'), { recursive: true });
  writeFileSync(stampFile(part), stamp);
}

/** An installed package has no sources, and nothing in it goes stale. */
export function isStale(part) {
  if (!existsSync(join(ROOT, 'esbuild.config.mjs'))) return false;
  const built = existsSync(join(ROOT, 'dist', part)) && existsSync(stampFile(part));
  return !built || readFileSync(stampFile(part), 'utf8') !== stampOf(part);
}
