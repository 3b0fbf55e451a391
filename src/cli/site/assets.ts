import { readFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';

/** The kinds of file that a view may import, to get their addresses. */
export const ASSET_TYPES = [
  ...['glb', 'gltf'],
  ...['png', 'jpg', 'jpeg', 'webp', 'avif', 'gif', 'bmp', 'svg', 'ktx2'],
  ...['wav', 'mp3', 'ogg', 'oga', 'opus', 'webm', 'm4a', 'aac', 'flac'],
  ...['woff', 'woff2', 'ttf', 'otf'],
];

const copy = ({ path }: { path: string }) => ({ contents: readFileSync(path), loader: 'file' as const });

/** In any case of letters, since cameras and recorders write `.JPG` and `.WAV`. */
export const copiedFiles: Plugin = {
  name: 'copied-files',
  setup: (bundler) => bundler.onLoad({ filter: new RegExp(`\\.(${ASSET_TYPES.join('|')})$`, 'i') }, copy),
};

/** Of three.js's Draco decoders, only the small one that glTF needs. */
const DECODER_URL = /new URL\( ('\.\.\/libs\/(?:draco\/gltf|basis)\/[^']+'), import\.meta\.url \)/g;

/** three.js's loaders find their decoders beside their own source, which esbuild does not follow. This ships them. */
export const decoderFiles: Plugin = {
  name: 'decoder-files',
  setup(bundler) {
    bundler.onLoad({ filter: /jsm[/\\]loaders[/\\](DRACO|KTX2)Loader\.js$/ }, ({ path }) => {
      const imports: string[] = [];
      const source = readFileSync(path, 'utf8').replace(DECODER_URL, (_, file, at) => {
        imports.push(`import decoder${at} from ${file};`);
        return `new URL(decoder${at}, import.meta.url)`;
      });
      return { contents: imports.join('') + source };
    });
    bundler.onLoad({ filter: /jsm[/\\]libs[/\\](draco|basis)[/\\]/ }, copy);
  },
};
