import assert from 'node:assert/strict';
import { copyFile, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkPaint } from './check-paint.js';
import { until } from './watched-page.js';

const SCRIPT = new URL('../../dist/navdeck.js', import.meta.url);

/** Runs in the page. */
function describeWorlds(worlds) {
  const describeShape = ({ label, lines, radius }) => ({
    label,
    radius,
    lines: lines.map((line) => [...line]),
  });
  return worlds.map(({ sim, textContent }) => ({
    words: textContent.match(/\S+/g),
    settings: sim.settings,
    fleet: sim.fleet.map(({ options }) => options),
    walls: sim.view.walls.map(describeShape),
    zones: sim.view.zones.map((zone) => ({ ...zone, walls: zone.walls.map(describeShape) })),
    marks: sim.view.marks.map(describeShape),
    waypoints: sim.waypoints.map(({ x, y, label }) => ({ x, y, label })),
  }));
}

/** Runs in a page that has `listenForEvents`. A story's `data:,` file is meant not to load. */
function isReady() {
  const files = document.querySelectorAll(
    ':is(nav-obstacle, nav-zone, nav-mark)[src]:not([src^="data:,"])',
  );
  const worlds = document.querySelectorAll('nav-sim');
  const loads = window.heard.filter((name) => name === 'nav-load');
  return loads.length >= files.length && [...worlds].every(({ sim }) => sim.view.craft.located);
}

/** What a copy of the page's worlds must have too. */
export async function worldsIn(page) {
  await until(page, 'every level to load and every craft to have a position', isReady);
  return page.$$eval('nav-sim', describeWorlds);
}

/** Saved as it is, with only navdeck.js beside it, the code opens from disk and gives the `worlds`. */
export async function checkCopiedCode(page, source, worlds) {
  assert.doesNotMatch(source, /story-stage|<!--|=""|&quot;|undefined/);
  const folder = await mkdtemp(join(tmpdir(), 'navdeck-story-'));
  try {
    await copyFile(SCRIPT, join(folder, 'navdeck.js'));
    await writeFile(join(folder, 'page.html'), source);
    await page.goto(pathToFileURL(join(folder, 'page.html')).href);
    await checkPaint(page);
    assert.deepEqual(await worldsIn(page), worlds);
    const mode = await page.evaluate(() => [document.compatMode, document.characterSet]);
    assert.deepEqual(mode, ['CSS1Compat', 'UTF-8']);
  } finally {
    await rm(folder, { recursive: true });
  }
}
