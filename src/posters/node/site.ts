// A site's folder, seen as a browser would see it on a server.

import { createHash } from 'node:crypto';
import { readFile, realpath } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PACKAGE_PATH } from '../figures.js';
import type { SiteOptions } from './options.js';

/** The folder that pictures and their style sheets go to. */
export const POSTER_FOLDER = 'navdeck-posters';
/** The name `invalid` is reserved, so no server has it. */
const NOWHERE = 'https://site.invalid/';

export const DIST = join(fileURLToPath(import.meta.url), '../../..');

export function hashOf(...parts: (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part).update('\0');
  return hash.digest('hex').slice(0, 16);
}

/** Nothing if it is not there, or if dots or a link lead out of the folder. */
async function readInside(folder: string, path: string): Promise<Buffer | undefined> {
  try {
    const file = await realpath(join(folder, decodeURIComponent(path)));
    return file.startsWith((await realpath(folder)) + sep) ? await readFile(file) : undefined;
  } catch {
    return undefined;
  }
}

export class Site {
  readonly base: URL;
  readonly posterFolder: string;
  readonly hasStatedBase: boolean;
  /** Empty unless the base has one. With it, a feed reader finds the posters too. */
  readonly statedOrigin: string;
  readonly #folders: string[];

  constructor({ root, assets, base }: SiteOptions) {
    if (typeof root !== 'string' || !root)
      throw new TypeError(
        `root must be the folder that the site is built into, got ${String(root)}`,
      );
    const folder = `${base ?? ''}/`.replace(/\/\/$/, '/');
    if (!URL.canParse(folder, NOWHERE) || !/^https?:/.test(new URL(folder, NOWHERE).protocol))
      throw new TypeError(
        `base must be a path or an address such as https://example.org/blog/, got ${base}`,
      );
    this.base = new URL(folder, NOWHERE);
    this.hasStatedBase = base !== undefined;
    this.statedOrigin = this.base.href.startsWith(NOWHERE) ? '' : this.base.origin;
    this.posterFolder = resolve(root, POSTER_FOLDER);
    this.#folders = assets ? [assets, root] : [root];
  }

  holds(url: string): boolean {
    return new URL(url).origin === this.base.origin;
  }

  /** The file at an address of the site. */
  async read(url: string): Promise<Buffer | undefined> {
    const { pathname } = new URL(url);
    if (pathname.startsWith(PACKAGE_PATH))
      return readInside(DIST, pathname.slice(PACKAGE_PATH.length));
    if (!pathname.startsWith(this.base.pathname)) return undefined;
    for (const folder of this.#folders) {
      const bytes = await readInside(folder, pathname.slice(this.base.pathname.length));
      if (bytes) return bytes;
    }
    return undefined;
  }
}
