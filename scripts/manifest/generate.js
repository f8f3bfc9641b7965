// Writes everything that is derived from the tags' source. With --check it only compares.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { analyze } from './analyze.js';
import { readEvents } from './events.js';
import { htmlDataOf } from './html-data.js';
import { loadSource } from './load-source.js';
import { referenceOf } from './reference.js';

const source = await loadSource();
const events = readEvents();
const manifest = analyze(source, events);

const files = {
  'custom-elements.json': JSON.stringify(manifest, null, 2),
  'vscode.html-custom-data.json': JSON.stringify(htmlDataOf(manifest), null, 2),
  'docs/reference.md': referenceOf(manifest, source, events),
};

for (const [filepath, draft] of Object.entries(files)) {
  const text = await format(draft, { ...(await resolveConfig(filepath)), filepath });
  if (!process.argv.includes('--check')) {
    writeFileSync(filepath, text);
  } else if (!existsSync(filepath) || readFileSync(filepath, 'utf8') !== text) {
    console.error(`${filepath} is out of date. Run: npm run manifest`);
    process.exitCode = 1;
  }
}
