import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { InputError } from '../../errors';
import { LEVEL_IMPORT, levelModule, prepareLevel } from '../../levels/level-module';
import { splitQuery } from '../../levels/level-options';
import { showingBake } from '../terminal/output';

const LEVEL_NAMESPACE = 'level';
/** The readers' files that use Node on paths that a page never takes, in a checkout and in the built package. */
const USES_NODE = /[/\\](levels[/\\]disk\.ts$|dist[/\\]lib[/\\]chunk-|draco3dgltf[/\\]|@gltf-transform[/\\])/;

interface Hooks {
  /** The bundle is for a page, which also gets each level's picture. */
  readonly forPage?: boolean;
  /** Hears of each file that a level rests on. */
  onSource?(path: string): void;
  /** Hears of each level's data, by its name among the bundle's inputs. */
  onLevel?(input: string, packed: string): void;
}

/** Makes `import yard from './yard.glb?level'` a module that holds the level, read and baked. */
export function levelImports(root: string, { forPage = false, onSource = () => undefined, onLevel }: Hooks): Plugin {
  return {
    name: 'level-imports',
    setup(bundler) {
      bundler.onResolve({ filter: LEVEL_IMPORT }, ({ path, resolveDir }) => {
        const query = path.lastIndexOf('?');
        const file = relative(root, resolve(resolveDir, path.slice(0, query)));
        return { path: file + path.slice(query), namespace: LEVEL_NAMESPACE };
      });
      bundler.onLoad({ filter: /./, namespace: LEVEL_NAMESPACE }, async ({ path: address }) => {
        try {
          const { path, options } = splitQuery(address);
          const file = resolve(root, path);
          const level = await showingBake(path, (onProgress) =>
            prepareLevel(root, file, { ...options, onProgress }, onSource),
          );
          onLevel?.(`${LEVEL_NAMESPACE}:${address}`, level.packed);
          if (!forPage) return { contents: levelModule(level.packed), resolveDir: root };
          const pictures = level.pictureFiles.map((name) => {
            const picture = resolve(dirname(file), name);
            onSource(picture);
            return existsSync(picture) ? picture : undefined;
          });
          return { contents: levelModule(level.packedWithPicture ?? level.packed, pictures), resolveDir: root };
        } catch (error) {
          if (error instanceof InputError) return { errors: [{ text: error.message }] };
          throw error;
        }
      });
    },
  };
}

/** Lets a page have the readers themselves, for a file that is dropped on it. */
export const levelReaders: Plugin = {
  name: 'level-readers',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path, importer }) =>
      USES_NODE.test(importer) ? { path, external: true } : undefined,
    );
    bundler.onLoad({ filter: /draco3dgltf[/\\].*\.wasm$/ }, ({ path }) => ({
      contents: readFileSync(path),
      loader: 'binary',
    }));
  },
};
