import { existsSync, readFileSync } from 'node:fs';
import { dirname, extname, join, relative } from 'node:path';
import type { Plugin } from 'esbuild';
import * as v from 'valibot';

const Parts = v.optional(v.array(v.looseObject({ uri: v.optional(v.string()) })));
const Gltf = v.pipe(v.string(), v.parseJson(), v.looseObject({ buffers: Parts, images: Parts }));

const TYPES: Readonly<Record<string, string>> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
};

/** A `.gltf` names its buffers and images by relative paths, which a build does not keep. This embeds them. */
export const wholeGltf: Plugin = {
  name: 'whole-gltf',
  setup(bundler) {
    const shown = (path: string): string => relative(bundler.initialOptions.absWorkingDir ?? '.', path);
    bundler.onLoad({ filter: /\.gltf$/ }, ({ path }) => {
      const parsed = v.safeParse(Gltf, readFileSync(path, 'utf8').replace(/^\ufeff/, ''));
      if (!parsed.success) return { errors: [{ text: `${shown(path)} is not a glTF model.` }] };
      const { buffers = [], images = [] } = parsed.output;
      for (const part of [...buffers, ...images]) {
        if (part.uri === undefined || /^(data|https?):/.test(part.uri)) continue;
        const file = join(dirname(path), decodeURIComponent(part.uri));
        if (!existsSync(file)) return { errors: [{ text: `${shown(path)} needs ${shown(file)}, which is missing.` }] };
        const type = TYPES[extname(file).toLowerCase()] ?? 'application/octet-stream';
        part.uri = `data:${type};base64,${readFileSync(file, 'base64')}`;
      }
      return { contents: JSON.stringify(parsed.output), loader: 'file' };
    });
  },
};
