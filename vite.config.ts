import { readdirSync } from 'node:fs';
import { defineConfig } from 'vite';
import type { UserConfig } from 'vite';
import { compactTemplates } from './scripts/compact-templates.js';

const BANNER =
  '/*! navdeck (MIT). Includes Lit, (c) Google LLC (BSD-3-Clause), and svgpath, (c) Vitaly Puzrin (MIT). */';

/** The guard makes the script do nothing where there is no page, as on a server. */
const PREAMBLE = `${BANNER}\nif(globalThis.document)`;

/** Minifiers and engines fold a `const` into the inner loops, and must read a `var` each time. */
const KEEP_CONSTANTS = { topLevelVar: false };

const modules: UserConfig['build'] = {
  minify: false,
  lib: {
    formats: ['es'],
    entry: [
      'src/index.ts',
      'src/core.ts',
      'src/levels/index.ts',
      ...readdirSync('src/elements').map((tag) => `src/elements/${tag}/index.ts`),
    ],
  },
  rolldownOptions: {
    external: /^(lit|@lit)(\/|$)/,
    output: {
      ...KEEP_CONSTANTS,
      // Folds named constants for bundlers that would not. Names and layout stay, for debugging.
      minify: { compress: true, mangle: false, codegen: { removeWhitespace: false } },
      preserveModules: true,
      preserveModulesRoot: 'src',
      // npm leaves any folder called node_modules out of a package.
      entryFileNames: ({ name }) => `${name.replace(/.*node_modules/, 'vendor')}.js`,
    },
  },
};

const classicScript: UserConfig['build'] = {
  emptyOutDir: false,
  rolldownOptions: {
    // ASCII, because a classic script is read in the encoding of the page that it is pasted into.
    output: {
      ...KEEP_CONSTANTS,
      generatedCode: { symbols: false },
      charset: 'ascii',
      comments: false,
      postBanner: PREAMBLE,
    },
  },
  lib: { formats: ['iife'], name: 'navdeck', entry: 'src/index.ts', fileName: () => 'navdeck.js' },
};

export default defineConfig(({ mode }) => ({
  plugins: [compactTemplates],
  logLevel: 'error',
  build: { target: 'es2022', ...(mode === 'script' ? classicScript : modules) },
}));
