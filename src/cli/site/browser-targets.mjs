import { readFile } from 'node:fs/promises';
import { transform } from 'esbuild';

export const BROWSER_TARGETS = ['es2022', 'chrome111', 'firefox115', 'safari16.4', 'ios16.4'];

export const stylesAsText = {
  name: 'styles-as-text',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path, with: { type } }) => {
      if (type !== 'text') return undefined;
      const { code } = await transform(await readFile(path), { loader: 'css', target: BROWSER_TARGETS });
      return { contents: code, loader: 'text' };
    });
  },
};
