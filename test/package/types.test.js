import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { run } from './support/run.js';
import { sampleOf, TAGS } from './support/tags.js';

const { consumer } = inject('folders');

const STRICT = {
  target: 'ES2022',
  module: 'NodeNext',
  lib: ['ES2022', 'DOM'],
  types: [],
  strict: true,
  exactOptionalPropertyTypes: true,
  skipLibCheck: false,
  // This spares only TypeScript's own lib files.
  skipDefaultLibCheck: true,
  noEmit: true,
};
const BUNDLER = { module: 'Preserve', moduleResolution: 'Bundler' };

/** Gives the compiler's complaints. An unused `@ts-expect-error` is one of them. */
function check(files, options, compiler = 'typescript/bin/tsc') {
  const config = {
    files,
    compilerOptions: { ...STRICT, ...options },
    vueCompilerOptions: { strictTemplates: true },
  };
  writeFileSync(join(consumer, 'tsconfig.check.json'), JSON.stringify(config));
  return run(`node node_modules/${compiler} --project tsconfig.check.json`, consumer);
}

/** Writes every attribute and property of the manifest as a prop, and gives the file's name. */
function writeEveryProp() {
  const lines = TAGS.flatMap(({ tagName, attributes }) =>
    attributes.flatMap((attribute) =>
      [attribute.name, attribute.fieldName].map(
        // JSX lets an unknown name with a hyphen pass, and an object does not.
        (name) =>
          `({ '${name}': ${JSON.stringify(sampleOf(attribute))} }) satisfies JSX.IntrinsicElements['${tagName}'];`,
      ),
    ),
  );
  const head = ["import 'navdeck/jsx';", "import type { JSX } from 'react';"];
  writeFileSync(join(consumer, 'every-prop.ts'), [...head, ...lines].join('\n'));
  return 'every-prop.ts';
}

test('the entries core, levels, routes and feeds need no DOM', async () => {
  expect(
    await check(['types/core.ts', 'types/routes.ts', 'types/feeds.ts'], { lib: ['ES2022'] }),
  ).toBe('');
});

test('queries, events and subclasses are typed', async () => {
  expect(await check(['types/dom.ts', 'log-collisions.ts'])).toBe('');
});

test('one tag’s entry types that tag and the events', async () => {
  expect(await check(['types/one-tag.ts'], BUNDLER)).toBe('');
});

test('React’s JSX is typed', async () => {
  const files = ['types/react.tsx', 'Bridge.tsx', 'Compass.tsx', writeEveryProp()];
  expect(await check(files, { jsx: 'react-jsx' })).toBe('');
});

test('Preact’s JSX is typed', async () => {
  const options = { ...BUNDLER, jsx: 'react-jsx', jsxImportSource: 'preact' };
  expect(await check(['types/preact.tsx'], options)).toBe('');
});

test('Solid’s JSX is typed', async () => {
  const options = { ...BUNDLER, jsx: 'preserve', jsxImportSource: 'solid-js' };
  expect(await check(['types/solid.tsx'], options)).toBe('');
});

test('Vue’s templates are typed', async () => {
  const files = ['types/Template.vue', 'Bridge.vue'];
  expect(await check(files, BUNDLER, 'vue-tsc/bin/vue-tsc.js')).toBe('');
});

test('the manual’s editor setting leads to every tag and its choices', () => {
  const readJson = (path) => JSON.parse(readFileSync(join(consumer, path), 'utf8'));
  const { tags } = readJson(readJson('settings.json')['html.customData'][0]);
  expect(tags.map(({ name }) => name)).toEqual(TAGS.map(({ tagName }) => tagName));
  const { attributes } = tags.find(({ name }) => name === 'radar-compass');
  expect(attributes.find(({ name }) => name === 'up').values).toEqual([
    { name: 'north' },
    { name: 'heading' },
  ]);
});
