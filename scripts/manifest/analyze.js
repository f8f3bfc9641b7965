import { readdirSync, readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { eventsPlugin } from './events-plugin.js';
import { publishPlugin } from './publish-plugin.js';
import { settingsPlugin } from './settings-plugin.js';

const BASE_CLASSES = [
  'nav-element',
  'member',
  'instrument',
  'stock-instrument',
  'scene-instrument',
  'shape-tag',
];

/** The custom elements manifest of the tags and their base classes. */
export function analyze({ classes }, events) {
  const paths = [
    ...BASE_CLASSES.map((name) => `src/runtime/element/${name}.ts`),
    ...readdirSync('src/elements')
      .sort()
      .map((tag) => `src/elements/${tag}/${tag}.ts`),
  ];
  return create({
    modules: paths.map((path) =>
      ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.ES2022, true),
    ),
    plugins: [settingsPlugin(classes), eventsPlugin(classes, events), publishPlugin()],
  });
}
