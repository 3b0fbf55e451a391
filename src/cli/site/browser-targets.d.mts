// The module is plain JavaScript because the package's own build script uses it too.
import type { Plugin } from 'esbuild';

/** The oldest browsers that games are built for. esbuild adds the prefixes that they need. */
export const BROWSER_TARGETS: string[];

/** Does the same for a style sheet that is imported as text, which esbuild would pass through as it is. */
export const stylesAsText: Plugin;
