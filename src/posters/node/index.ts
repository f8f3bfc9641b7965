import { Camera } from './camera.js';
import { postersFor } from './page.js';
import { Site } from './site.js';
import type { SiteOptions } from './options.js';

export interface PosterOptions extends SiteOptions {
  /** The page's address within the site, such as `/posts/triangles/`. By default it is `/`. */
  url?: string | undefined;
}

/** The browser stays for this many ms in case another page comes, and then lets the program end. */
const LINGER = 1000;

const camera = new Camera();
const told = new Set<string>();
let queue: Promise<unknown> = Promise.resolve();
let closing: ReturnType<typeof setTimeout> | undefined;

/** A generator asks for all of its pages at once, and the camera takes one at a time. */
function inTurn<T>(task: () => Promise<T>): Promise<T> {
  clearTimeout(closing);
  const result = queue.then(task);
  const turn = result
    .catch(() => undefined)
    .then(() => {
      if (queue === turn && camera.isOpen)
        closing = setTimeout(() => inTurn(() => camera.close()), LINGER);
    });
  queue = turn;
  return result;
}

/** Gives a page, or a part of one, with a poster in each of its figures. It rejects if the page fails. */
export async function addPosters(html: string, options: PosterOptions): Promise<string> {
  if (typeof html !== 'string') throw new TypeError(`html must be a string, got ${typeof html}`);
  const site = new Site({ ...options });
  const { url = '/' } = options;
  try {
    const { bytes, notes } = await inTurn(() => postersFor(camera, site, url, Buffer.from(html)));
    for (const note of notes.filter((each) => !told.has(each))) {
      told.add(note);
      console.warn(`navdeck: ${url}: ${note}`);
    }
    return bytes.toString();
  } catch (cause) {
    throw new Error(`no posters for ${url}: ${(cause as Error).message}`, { cause });
  }
}
