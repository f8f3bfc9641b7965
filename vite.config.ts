import { readdirSync } from 'node:fs';
import { defineConfig, mergeConfig } from 'vite';
import type { UserConfig } from 'vite';
import { compactTemplates } from './scripts/compact-templates.js';
import { copyStyles } from './scripts/copy-styles.js';
import { chunkNames, groupsUnder, listChunks } from './scripts/list-chunks.js';
import { staticImports } from './scripts/static-imports.js';

const BANNER =
  '/*! navdeck (MIT). Includes Lit, (c) Google LLC (BSD-3-Clause), svgpath, (c) Vitaly Puzrin (MIT), CSSTree, (c) Roman Dvornov (MIT), colord, (c) Vlad Shilov (MIT), and clipper2-ts, (c) Angus Johnson and Jeremy Tribby (BSL-1.0). */';

const LOADER_BANNER = '/*! navdeck (MIT). See THIRD-PARTY-NOTICES in its package. */';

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
      'src/posters/node/index.ts',
      'src/posters/node/command.ts',
      'src/posters/studio/studio.ts',
      ...readdirSync('src/elements').map((tag) => `src/elements/${tag}/index.ts`),
    ],
  },
  rolldownOptions: {
    external: [LIT, /^node:/, 'puppeteer-core'],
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

const classicScript: UserConfig = {
  plugins: [staticImports],
  build: {
    emptyOutDir: false,
    lib: {
      formats: ['iife'],
      name: 'navdeck',
      entry: 'src/script.ts',
      fileName: () => 'navdeck.js',
    },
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
  },
};

const [SIM, MAP, COMPASS, READOUT] = [
  'nav-sim',
  'nav-map',
  'radar-compass',
  'collision-readout',
].map((tag) => `src/elements/${tag}/${tag}.ts`);
const FIELD = 'src/features/asteroids/asteroid-field.ts';

/** The chunks that most pages have, each with the roots that must all import a module for it to go there. */
const CHUNKS: [name: string, ...roots: string[]][] = [
  ['kernel', 'src/runtime/element/instrument.ts'],
  ['kernel', MAP, COMPASS],
  ['kernel', 'src/runtime/readings/fields.ts'],
  ['shapes', MAP, SIM],
  ['scene', MAP, FIELD],
  ['scene', MAP, 'src/features/zones/feature.ts'],
  ['scene', 'src/features/asteroids/feature.ts'],
  ['nav-map', MAP],
  ['asteroids', FIELD, 'src/api/whole.ts'],
  ['asteroid-field', FIELD],
  ['radar-compass', COMPASS],
  ['collision-readout', READOUT],
];

/** The names in the catalogue whose files come in the first round trip after the loader. */
const COMMON = [
  ...['nav-sim', 'nav-map', 'asteroid-field', 'radar-compass', 'collision-readout'],
  ...['asteroids', 'touch'],
];

/** The loader, and a chunk for each set of modules that the same tags and features need. */
const loader: UserConfig = {
  plugins: [
    listChunks(['src/features/catalogue.ts', 'src/features/parts.ts'], COMMON),
    copyStyles('src/posters/navdeck.css'),
  ],
  build: {
    outDir: 'dist/auto',
    modulePreload: false,
    lib: { formats: ['es'], entry: 'src/loader/loader.ts', fileName: () => 'loader.js' },
    rolldownOptions: {
      preserveEntrySignatures: 'allow-extension',
      output: {
        ...KEEP_CONSTANTS,
        minify: true,
        comments: false,
        postBanner: ({ isEntry }) => (isEntry ? LOADER_BANNER : ''),
        chunkFileNames: chunkNames(),
        codeSplitting: { includeDependenciesRecursively: false, groups: [groupsUnder(CHUNKS)] },
      },
    },
  },
};

// A page's own bundler makes the chunks of the modules, and preloads them.
const BUILDS: Record<string, UserConfig> = {
  production: { build: modules, define: { NAVDECK_COMMON_CHUNKS: 'null' } },
  script: classicScript,
  auto: loader,
};

export default defineConfig(({ mode }) =>
  mergeConfig(
    { plugins: [compactTemplates], logLevel: 'error', build: { target: 'es2022' } },
    BUILDS[mode] ?? BUILDS.production,
  ),
);
