import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { expect, inject, test } from 'vitest';
import { CLIPPED_URL, cutsCorner } from '../pages/drawings/clipped.js';
import { useChromium } from './support/page.js';

const open = useChromium();

test('Vite makes chunks of clipping, the editor, routes and feeds, which a page loads when it needs them', async () => {
  const root = join(inject('folders').consumer, 'clipped');
  mkdirSync(root, { recursive: true });
  writeFileSync(
    join(root, 'index.html'),
    `<!doctype html><link rel="icon" href="data:,"><script type="module">import 'navdeck';</script>
      <nav-map><nav-obstacle src="${CLIPPED_URL}"></nav-obstacle></nav-map>
      <nav-sim><nav-map edit></nav-map></nav-sim>
      <nav-sim id="piloted">
        <nav-craft x="100" y="100" pilot="waypoints"><nav-waypoint x="160" y="100"></nav-waypoint></nav-craft>
        <nav-map></nav-map>
      </nav-sim>
      <nav-map id="fed"><nav-feed src='data:,{"time":0,"x":7,"y":9}'></nav-feed></nav-map>`,
  );
  const config = { root, configFile: false, logLevel: 'error' };
  const { output } = await build(config);
  for (const name of [
    'clipper',
    'editor/session',
    'paths/find-route',
    'pilots/set-pilot',
    'nmea/ais',
  ]) {
    const holders = output.filter(({ moduleIds }) => moduleIds?.some((id) => id.includes(name)));
    expect(holders.map(({ isDynamicEntry }) => isDynamicEntry)).toEqual([true]);
  }

  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  try {
    const page = await open(server.resolvedUrls.local[0]);
    expect(await cutsCorner(page)).toBe(true);
    await page.waitForSelector('[edit] >>> .toolbar', { visible: true });
    await page.$eval('#piloted nav-map', (map) => map.scrollIntoView());
    await page.waitForFunction(() => document.getElementById('piloted').sim.craft.x > 140);
    await page.waitForFunction(() => document.getElementById('fed').sim.craft.x === 7);
  } finally {
    await server.close();
  }
});
