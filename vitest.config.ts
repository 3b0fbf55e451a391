import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^nightloop$/, replacement: source('src/index.ts') },
      { find: /^nightloop\/browser$/, replacement: source('src/browser/index.ts') },
      { find: /^nightloop\/monsters$/, replacement: source('systems/monsters/index.ts') },
    ],
  },
  test: {
    include: [process.env.SWEEPS ? 'tests/**/*.sweep.ts' : 'tests/**/*.test.ts'],
    // Generous, because these only catch a hang: no test measures speed.
    testTimeout: process.env.SWEEPS ? 3_600_000 : 240_000,
    hookTimeout: 240_000,
    maxWorkers: 2,
  },
});
