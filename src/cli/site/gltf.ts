import { existsSync, readFileSync } from 'node:fs';
import { dirname, extname, join, relative } from 'node:path';
import { unescape as unescapeUri } from 'node:querystring';
import type { OnLoadResult, Plugin } from 'esbuild';
import { messageOf } from '../../errors';
import { type GltfFile, readGltfFile, writeGltfFile } from '../../gltf-file';

const TYPES: Readonly<Record<string, string>> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.avif': 'image/avif',
  '.ktx2': 'image/ktx2',
};

function embedParts(path: string, shown: (path: string) => string): OnLoadResult {
  let file: GltfFile;
  try {
    file = readGltfFile(readFileSync(path));
  } catch (error) {
    return { errors: [{ text: `${shown(path)} cannot be read. ${messageOf(error)}` }] };
  }
  const { buffers = [], images = [] } = file.json;
  for (const part of [...buffers, ...images]) {
    if (part.uri === undefined || /^(data|https?):/.test(part.uri)) continue;
    // Exporters on Windows write backslashes, and many leave a name's spaces and per cent signs as they are.
    const source = join(dirname(path), unescapeUri(part.uri).replaceAll('\\', '/'));
    if (!existsSync(source)) return { errors: [{ text: `${shown(path)} needs ${shown(source)}, which is missing.` }] };
    const type = TYPES[extname(source).toLowerCase()] ?? 'application/octet-stream';
    part.name ??= part.uri;
    part.uri = `data:${type};base64,${readFileSync(source, 'base64')}`;
  }
  return { contents: writeGltfFile(file), loader: 'file' };
}

/** A model may name its buffers and images by relative paths, which a build does not keep. This embeds them. */
export const wholeGltf: Plugin = {
  name: 'whole-gltf',
  setup(bundler) {
    const shown = (path: string): string => relative(bundler.initialOptions.absWorkingDir ?? '.', path);
    bundler.onLoad({ filter: /\.(gltf|glb)$/i }, ({ path }) => embedParts(path, shown));
  },
};
