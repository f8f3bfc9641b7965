import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { eventsPlugin } from './events-plugin.js';
import { publishPlugin } from './publish-plugin.js';
import { settingsPlugin } from './settings-plugin.js';

const BASE_CLASSES = [
  'nav-element',
  'member',
  'instrument',
  'scene-instrument',
  'shape-tag',
  'prose-tag',
];

/** The custom elements manifest of the tags and their base classes. */
export function analyze({ classes }, events) {
  const sources = readdirSync('src', { recursive: true });
  // A feature's tags lie in that feature's folder.
  const pathOf = (name) => `src/${sources.find((path) => basename(path) === `${name}.ts`)}`;
  const paths = [...BASE_CLASSES, ...readdirSync('src/elements').sort()].map(pathOf);
  return create({
    modules: paths.map((path) =>
      ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.ES2022, true),
    ),
    plugins: [settingsPlugin(classes), eventsPlugin(classes, events), publishPlugin()],
  });
}
