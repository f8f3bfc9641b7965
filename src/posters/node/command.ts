#!/usr/bin/env node
import { readdir, readFile, stat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { Camera, SetupError } from './camera.js';
import { postersFor, writeWhole } from './page.js';
import { Site } from './site.js';

const USAGE = `Usage: navdeck posters <folder> [--base <address>]

Adds a picture of each figure, and the text of each readout, to the pages of a built site.

  --base   Where the site will be served, as /blog/ or https://example.org/blog/.
           It is needed if the pages name their own files by that address.`;

/** The exit statuses. */
const [PAGE_FAILED, CANNOT_RUN] = [1, 2];

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** It follows no link, since one may lead out of the folder. */
async function pagesIn(folder: string): Promise<string[]> {
  const pages = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isFile() && /\.html?$/i.test(entry.name)) pages.push(path);
    else if (entry.isDirectory() && !/^(\.|node_modules$)/.test(entry.name))
      pages.push(...(await pagesIn(path)));
  }
  return pages.sort();
}

/** Gives the names of the pages that failed. */
async function addToSite(
  root: string,
  base: string | undefined,
  camera: Camera,
): Promise<string[]> {
  if (!(await stat(root).catch(() => undefined))?.isDirectory())
    throw new Error(`There is no folder "${root}".`);
  const site = new Site({ root, base });
  const pages = await pagesIn(root);
  if (!pages.length) throw new Error(`"${root}" has no HTML page. Build the site first.`);
  const failed = [];
  const told = new Set<string>();
  let changed = 0;
  for (const [index, file] of pages.entries()) {
    const name = relative(root, file);
    const progress = `[${index + 1}/${pages.length}] ${name}`;
    try {
      const before = await readFile(file);
      const path = name.split(sep).map(encodeURIComponent).join('/');
      const { bytes, posters, drawn, notes } = await postersFor(camera, site, path, before);
      const isSame = bytes.equals(before);
      if (!isSame) {
        await writeWhole(file, bytes, (await stat(file)).mode);
        changed++;
      }
      const news = isSame && !drawn ? 'unchanged' : counted(drawn, 'new picture');
      if (posters) console.log(`${progress}: ${counted(posters, 'poster')}, ${news}`);
      for (const note of notes.filter((each) => !told.has(each))) {
        told.add(note);
        console.warn(`${progress}: ${note}`);
      }
    } catch (error) {
      if (error instanceof SetupError) throw error;
      console.error(`${progress} failed: ${(error as Error).message.split('\n')[0]}`);
      failed.push(name);
    }
  }
  console.log(`Changed ${changed} of ${counted(pages.length, 'page')}.`);
  return failed;
}

const camera = new Camera();
try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { base: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  });
  const [command, root] = positionals;
  if (values.help) console.log(USAGE);
  else if (command !== 'posters' || positionals.length !== 2) throw new Error(USAGE);
  else {
    const failed = await addToSite(root, values.base, camera);
    if (failed.length) {
      console.error(`Left as they were: ${failed.join(', ')}`);
      process.exitCode = PAGE_FAILED;
    }
  }
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = CANNOT_RUN;
} finally {
  await camera.close();
}
