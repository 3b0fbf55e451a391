import { LEVEL_IMPORT, levelModule, prepareLevel } from './level-module';
import { splitQuery } from './level-options';

/**
 * As much of a Vite plugin as this one is.
 *
 * @example
 * const plugins: LevelPlugin[] = [levelImports()];
 */
export interface LevelPlugin {
  readonly name: string;
  readonly enforce: 'pre';
  load(this: { addWatchFile(path: string): void }, id: string): Promise<string | undefined>;
}

/**
 * Lets vitest load scenes that import levels. A level that cannot be read fails the test file, with the cause.
 * @example
 * import { levelImports } from 'nightloop/vitest';
 * export default defineConfig({ plugins: [levelImports()] });
 */
export function levelImports(): LevelPlugin {
  return {
    name: 'nightloop-levels',
    enforce: 'pre',
    async load(id) {
      if (!LEVEL_IMPORT.test(id)) return undefined;
      const { path, options } = splitQuery(id);
      const { packed } = await prepareLevel(process.cwd(), path, options, (source) => this.addWatchFile(source));
      return levelModule(packed);
    },
  };
}
