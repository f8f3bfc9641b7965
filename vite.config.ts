import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig, mergeConfig } from 'vite';
import type { UserConfig } from 'vite';
import { compactTemplates } from './scripts/compact-templates.js';
import { groupUnder, listChunks } from './scripts/list-chunks.js';

const BANNER =
  '/*! navdeck (MIT). Includes Lit, (c) Google LLC (BSD-3-Clause), svgpath, (c) Vitaly Puzrin (MIT), CSSTree, (c) Roman Dvornov (MIT), and colord, (c) Vlad Shilov (MIT). */';

const CHUNK_BANNER = '/*! navdeck (MIT). See THIRD-PARTY-NOTICES in its package. */';

const PARTS: Record<string, { entry: string; includes?: string }> = {
  clipping: {
    entry: 'src/features/files/readers/svg/clipping.ts',
    includes: 'clipper2-ts, (c) Angus Johnson and Jeremy Tribby (BSL-1.0)',
  },
  feeds: { entry: 'src/features/feeds/receiver.ts' },
  routes: { entry: 'src/routes.ts' },
  editor: { entry: 'src/features/editor/editor.ts', includes: 'svgpath, (c) Vitaly Puzrin (MIT)' },
};

const LIT = /^(lit|@lit)(\/|$)/;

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
      'src/loader/loader.ts',
      'src/core.ts',
      'src/routes.ts',
      'src/feeds.ts',
      'src/levels.ts',
      ...readdirSync('src/elements').map((tag) => `src/elements/${tag}/index.ts`),
    ],
  },
  rolldownOptions: {
    external: LIT,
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

const classicScript = (entry: string, file: string, wrapping: object): UserConfig['build'] => ({
  emptyOutDir: false,
  rolldownOptions: {
    // ASCII, because a classic script is read in the encoding of the page that it is pasted into.
    output: {
      ...KEEP_CONSTANTS,
      generatedCode: { symbols: false },
      charset: 'ascii',
      comments: false,
      ...wrapping,
    },
  },
  lib: { formats: ['iife'], name: 'navdeck', entry, fileName: () => file },
});

/** A part registers itself, so that it works both in a script element and through `import()`. */
const partScript = (name: string) =>
  classicScript(PARTS[name].entry, `navdeck-${name}.js`, {
    postBanner: `/*! navdeck (MIT).${PARTS[name].includes ? ` Includes ${PARTS[name].includes}.` : ''} */\n(()=>{const parts=globalThis.navdeckParts??={},lit=parts.lit??={};`,
    globals: () => 'lit',
    postFooter: `parts.${name}=navdeck})();`,
  });

/** The loader, and a chunk for each set of modules that the same tags need. */
const loader: UserConfig = {
  plugins: [
    listChunks((id: string) =>
      Object.keys(PARTS).find((name) => resolve(PARTS[name].entry) === id),
    ),
  ],
  build: {
    outDir: 'dist/auto',
    modulePreload: false,
    lib: { formats: ['es'], entry: 'src/loader/loader.ts', fileName: () => 'loader.js' },
    rolldownOptions: {
      output: {
        ...KEEP_CONSTANTS,
        minify: true,
        comments: false,
        postBanner: CHUNK_BANNER,
        chunkFileNames: '[name]-[hash].js',
        codeSplitting: {
          groups: [groupUnder('kernel', resolve('src/runtime/element/instrument.ts'))],
        },
      },
    },
  },
};

/** The mode is `script`, `auto`, the name of a part, or anything else for the modules. */
function configOf(mode: string): UserConfig {
  if (mode in PARTS)
    return mergeConfig(
      { build: partScript(mode) },
      { build: { rolldownOptions: { external: LIT } } },
    );
  if (mode === 'auto') return loader;
  // A page's own bundler makes the chunks, and preloads them.
  if (mode !== 'script') return { build: modules, define: { NAVDECK_CHUNKS: '{}' } };
  return {
    resolve: {
      alias: {
        './from-modules.js': resolve('src/parts/from-scripts.ts'),
        './readers-on-demand.js': resolve('src/features/files/readers-inside.ts'),
      },
    },
    build: classicScript('src/index.ts', 'navdeck.js', { postBanner: PREAMBLE }),
  };
}

export default defineConfig(({ mode }) =>
  mergeConfig(
    { plugins: [compactTemplates], logLevel: 'error', build: { target: 'es2022' } },
    configOf(mode),
  ),
);
