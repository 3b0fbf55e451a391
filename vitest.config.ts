import { fileURLToPath } from 'node:url';
import { levelImports } from 'nightloop/vitest';
import { defineConfig } from 'vitest/config';

const source = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const KINDS: Record<string, string> = { e2e: 'e2e', sweeps: 'sweep', package: 'package' };

export default defineConfig(({ mode }) => ({
  plugins: [levelImports()],
  resolve: {
    alias: [
      { find: /^nightloop$/, replacement: source('src/index.ts') },
      { find: /^nightloop\/browser$/, replacement: source('src/browser/index.ts') },
      { find: /^nightloop\/levels$/, replacement: source('src/levels/index.ts') },
      { find: /^nightloop\/monsters$/, replacement: source('systems/monsters/index.ts') },
    ],
  },
  test: {
    include: [`tests/**/*.${KINDS[mode] ?? 'test'}.ts`],
    // Generous, because these only catch a hang: no test measures speed.
    testTimeout: mode === 'sweeps' ? 3_600_000 : mode === 'package' ? 600_000 : 240_000,
    hookTimeout: 240_000,
    maxWorkers: 2,
    // No module holds a run's state, so files can share what a worker has already loaded and compiled.
    isolate: false,
  },
}));
