import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { CLIPPED_URL, cutsCorner } from './drawings/clipped.js';
import { useBrowser } from './support.js';

const open = useBrowser();
let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'navdeck-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const copy = (file) => copyFileSync(join('dist', file), join(folder, file));

/** Opens a page from disk, and gives it a list of the scripts that it asks for. */
async function openFromDisk(src) {
  copy('navdeck.js');
  const path = join(folder, 'index.html');
  const map = `<nav-map><nav-obstacle src="${src}"></nav-obstacle></nav-map>`;
  writeFileSync(path, `<!doctype html><script src="navdeck.js"></script>${map}`);
  return open(pathToFileURL(path), (page) => {
    page.scripts = [];
    page.on('request', (request) => {
      if (request.resourceType() === 'script') page.scripts.push(basename(request.url()));
    });
  });
}

it('loads clipping from beside the script when a drawing needs it, also from disk', async () => {
  copy('navdeck-clipping.js');
  const page = await openFromDisk(CLIPPED_URL);
  expect(await cutsCorner(page)).toBe(true);
  await page.evaluate(() => window.navdeck.load('clipping'));
  expect(page.scripts).toEqual(['navdeck.js', 'navdeck-clipping.js']);
});

it('does not load it for a clip that cuts nothing', async () => {
  const page = await openFromDisk(CLIPPED_URL.replace('r%3D%2230', 'r%3D%2290'));
  expect([await cutsCorner(page), page.scripts]).toEqual([false, ['navdeck.js']]);
});

it('names a part that is missing, loads the rest, and tries again later', async () => {
  const page = await openFromDisk(CLIPPED_URL);
  expect(await cutsCorner(page)).toBe(false);
  expect(page.errors.splice(0).join('\n')).toContain(
    'rect "pond" is not clipped: navdeck-clipping.js could not be loaded',
  );
  copy('navdeck-clipping.js');
  await page.evaluate(() => window.navdeck.load('clipping'));
  await expect(page.evaluate(() => window.navdeck.load('sails'))).rejects.toThrow(/clipping/);
});
