import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Scene } from '../../loop/scene';

/** Imports a compiled scene by way of a file, so that stacks lead through its source map. */
export async function importCode(name: string, code: string): Promise<{ default: Scene }> {
  const folder = mkdtempSync(join(tmpdir(), 'nightloop-'));
  const file = join(folder, `${name}.mjs`);
  try {
    writeFileSync(file, code);
    return await import(pathToFileURL(file).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
