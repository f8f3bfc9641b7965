import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

// Each layer imports only from those before it.
const LAYERS = ['geometry', 'sim', 'levels', 'draw', 'runtime', 'elements'];
const WITHOUT_DOM = ['geometry', 'sim', 'levels'];

function forbiddenImports(layer) {
  const later = LAYERS.slice(LAYERS.indexOf(layer) + 1);
  const patterns = [
    { regex: '^(\\.\\./)+(index|core)\\.js$', message: 'Import the module, not a package entry.' },
  ];
  if (later.length) {
    patterns.push({
      regex: `/(${later.join('|')})/`,
      message: `${layer} comes before that layer.`,
    });
  }
  if (later.includes('runtime')) {
    patterns.push({ regex: '^(lit|@lit)(/|$)', message: `${layer} does not use Lit.` });
  }
  if (layer === 'elements') {
    patterns.push({
      regex: '^\\.\\./[^.]|/elements/',
      message: 'Tags never import each other. Share code through runtime.',
    });
  }
  return patterns;
}

export default typescript.config(
  { ignores: ['dist', 'storybook-static', 'coverage', 'test/fixtures'] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/browser/**'], languageOptions: { globals: globals.mocha } },
  { files: ['**/*.{ts,tsx}'], extends: [typescript.configs.strict] },
  { files: ['src/**/*.ts'], extends: [lit['flat/recommended'], wc['flat/recommended']] },
  {
    // A framework learns of new tags only by merging into its own namespace and interfaces.
    files: ['src/typings/*.ts'],
    rules: {
      '@typescript-eslint/no-namespace': ['error', { allowDeclarations: true }],
      '@typescript-eslint/no-empty-object-type': [
        'error',
        { allowInterfaces: 'with-single-extends' },
      ],
    },
  },
  LAYERS.map((layer) => ({
    files: [`src/${layer}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: forbiddenImports(layer) }] },
  })),
  {
    files: WITHOUT_DOM.map((layer) => `src/${layer}/**`),
    rules: {
      'no-restricted-globals': ['error', 'document', 'window', 'Date', 'performance'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
