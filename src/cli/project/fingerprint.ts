import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from './project';

/** The runtime's sources that a run's result can depend on. */
const RULE_FOLDERS = ['src', 'systems/monsters', 'components/monsters'];
const NO_RULES = /^src\/(browser|cli|net|profile)\/|\.generated\./;

/** The build writes it, for an installed package, which has no sources. */
export const FINGERPRINT_FILE = join(PACKAGE_ROOT, 'dist/lib/fingerprint.txt');

/** Of texts, whatever their line endings. */
export function fingerprintOf(texts: readonly string[]): string {
  const fingerprint = createHash('sha256');
  for (const text of texts) fingerprint.update(text.replaceAll('\r\n', '\n'));
  return fingerprint.digest('hex').slice(0, 16);
}

export function runtimeFingerprint(): string {
  if (!existsSync(join(PACKAGE_ROOT, 'src'))) return readFileSync(FINGERPRINT_FILE, 'utf8');
  const files = RULE_FOLDERS.filter((folder) => existsSync(join(PACKAGE_ROOT, folder)))
    .flatMap((folder) =>
      readdirSync(join(PACKAGE_ROOT, folder), { recursive: true, encoding: 'utf8' }).map(
        (name) => `${folder}/${name.replaceAll('\\', '/')}`,
      ),
    )
    .filter((path) => path.endsWith('.ts') && !NO_RULES.test(path));
  return fingerprintOf(files.sort().map((path) => readFileSync(join(PACKAGE_ROOT, path), 'utf8')));
}
