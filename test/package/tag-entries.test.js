import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, inject, test } from 'vitest';
import { useChromium } from './support/page.js';
import { TAGS } from './support/tags.js';

const { consumer } = inject('folders');
const names = TAGS.map(({ tagName }) => tagName);
const open = useChromium();

/** Bundles a bare import, which is what a wrong `sideEffects` field would lose. */
async function bundle(entry) {
  const input = join(consumer, 'only-import.js');
  writeFileSync(input, `import '${entry}';`);
  const { output } = await build({
    root: consumer,
    configFile: false,
    logLevel: 'error',
    build: { write: false, minify: false, rolldownOptions: { input } },
  });
  return output[0];
}

async function registeredBy(code) {
  const page = await open('about:blank');
  const url = `data:text/javascript,${encodeURIComponent(code)}`;
  await page.evaluate(`import(${JSON.stringify(url)}).then(() => {})`);
  return page.evaluate((all) => all.filter((name) => customElements.get(name)), names);
}

test.each(names)('navdeck/%s registers that tag and holds no other', async (name) => {
  const { code, moduleIds } = await bundle(`navdeck/${name}`);
  const folders = moduleIds.flatMap(
    (id) => id.match(/navdeck\/dist\/elements\/([^/]+)/)?.[1] ?? [],
  );
  expect([...new Set(folders)]).toEqual([name]);
  expect(await registeredBy(code)).toEqual([name]);
});

test('navdeck registers every tag', async () => {
  expect(await registeredBy((await bundle('navdeck')).code)).toEqual(names);
});
