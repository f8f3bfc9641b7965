import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { importDirection } from './scripts/lint/import-direction.js';
import { noImportCircle } from './scripts/lint/no-import-circle.js';

const filesIn = (...folders) => folders.map((folder) => `src/${folder}/**`);

const PAGE_FREE = filesIn('geometry', 'sim', 'text', 'api', 'features/*/{rules,readers}');

const MODEL = 'Only rules reach into the model. Read `sim.view`, or add to api/hosting.ts.';

export default typescript.config(
  {
    ignores: ['dist', 'demo/dist', 'storybook-static', 'site', 'coverage', 'test/fixtures'],
  },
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
  {
    files: ['src/**/*.ts'],
    plugins: {
      navdeck: {
        rules: { 'import-direction': importDirection, 'no-import-circle': noImportCircle },
      },
    },
    rules: {
      'navdeck/import-direction': 'error',
      'navdeck/no-import-circle': 'error',
      'no-nested-ternary': 'error',
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: filesIn('sim', 'api', 'features/*/rules'),
    rules: { 'no-restricted-properties': ['error', { property: 'model', message: MODEL }] },
  },
  {
    files: [...PAGE_FREE, ...filesIn('draw')],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [{ regex: '^(lit|@lit)(/|$)', message: 'Only what shows in a page uses Lit.' }],
        },
      ],
    },
  },
  {
    files: PAGE_FREE,
    // Logs are dated by the calendar.
    ignores: filesIn('features/feeds/readers'),
    rules: {
      'no-restricted-globals': ['error', 'document', 'window', 'Date', 'performance'],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'MemberExpression[object.name=Math][property.name=random]',
          message: 'A run must repeat, so use the seeded Random.',
        },
      ],
    },
  },
  {
    files: filesIn('draw', 'runtime', 'features', 'elements'),
    ignores: ['src/runtime/clock.ts', ...PAGE_FREE],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['performance', 'Date', 'setTimeout', 'setInterval'].map((name) => ({
          name,
          message: 'Use the world’s clock.',
        })),
      ],
    },
  },
);
