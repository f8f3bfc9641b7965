import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { expect, inject, test } from 'vitest';
import { CLIPPED_URL, cutsCorner } from '../pages/drawings/clipped.js';
import { useChromium } from './support/page.js';

const open = useChromium();

test('Vite makes a chunk of clipping, which a page loads when a drawing needs it', async () => {
  const root = join(inject('folders').consumer, 'clipped');
  mkdirSync(root, { recursive: true });
  writeFileSync(
    join(root, 'index.html'),
    `<!doctype html><link rel="icon" href="data:,"><script type="module">import 'navdeck';</script>
      <nav-map><nav-obstacle src="${CLIPPED_URL}"></nav-obstacle></nav-map>`,
  );
  const config = { root, configFile: false, logLevel: 'error' };
  const { output } = await build(config);
  const holders = output.filter(({ moduleIds }) => moduleIds?.some((id) => id.includes('clipper')));
  expect(holders.map(({ isDynamicEntry }) => isDynamicEntry)).toEqual([true]);

  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  try {
    expect(await cutsCorner(await open(server.resolvedUrls.local[0]))).toBe(true);
  } finally {
    await server.close();
  }
});
