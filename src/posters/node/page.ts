// Gives one page its posters. What was made for it is noted, so that the same page is not opened again.

import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Camera, Exposure } from './camera.js';
import { develop } from './develop.js';
import { Markup } from './markup.js';
import { DIST, hashOf } from './site.js';
import type { Site } from './site.js';

export interface Outcome {
  bytes: Buffer;
  /** How many tags got a poster. */
  posters: number;
  /** How many pictures were not there before. */
  drawn: number;
  notes: string[];
}

interface PageRecord {
  posters: Record<number, string>;
  /** The names of the files that the posters need. */
  made: string[];
  asked: Exposure['files'];
  notes: string[];
}

/** A run that is cut off leaves the file as it was, or whole. */
export async function writeWhole(
  path: string,
  content: Buffer | string,
  mode?: number,
): Promise<void> {
  const draft = `${path}.${process.pid}.tmp`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(draft, content, { mode });
  await rename(draft, path);
}

/** Nothing if there is none, or if a file has changed since. */
async function recall(site: Site, path: string): Promise<PageRecord | undefined> {
  try {
    const record: PageRecord = JSON.parse(await readFile(path, 'utf8'));
    for (const [url, hash] of Object.entries(record.asked)) {
      const bytes = await site.read(url);
      if ((bytes ? hashOf(bytes) : null) !== hash) return undefined;
    }
    return record.made.every((name) => existsSync(join(site.posterFolder, name)))
      ? record
      : undefined;
  } catch {
    return undefined;
  }
}

/** `path` is the page's address within the site. */
export async function postersFor(
  camera: Camera,
  site: Site,
  path: string,
  bytes: Buffer,
): Promise<Outcome> {
  const markup = new Markup(bytes);
  if (!markup.count) return { bytes: markup.withPosters({}), posters: 0, drawn: 0, notes: [] };
  const url = new URL(`./${path.replace(/^\/+/, '')}`, site.base).href;
  const numbered = markup.numbered();
  // The loader's text has a hash of all of navdeck's source.
  const [loader, baseStyles] = await Promise.all(
    ['loader.js', 'navdeck.css'].map((name) => readFile(join(DIST, 'auto', name), 'utf8')),
  );
  const key = hashOf(loader, url, String(site.hasStatedBase), numbered);
  const recordPath = join(site.posterFolder, '.cache', `${key}.json`);

  let record = await recall(site, recordPath);
  let drawn = 0;
  if (!record) {
    const exposure = await camera.expose(site, url, numbered);
    const { posters, files } = develop(site, exposure, baseStyles);
    for (const [name, content] of files) {
      if (existsSync(join(site.posterFolder, name))) continue;
      await writeWhole(join(site.posterFolder, name), content);
      if (name.endsWith('.png')) drawn++;
    }
    record = { posters, made: [...files.keys()], asked: exposure.files, notes: exposure.notes };
    await writeWhole(recordPath, JSON.stringify(record));
  }
  const { posters, notes } = record;
  return { bytes: markup.withPosters(posters), posters: Object.keys(posters).length, drawn, notes };
}
