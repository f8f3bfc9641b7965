// Imports find what they need a level at a time, and each level is a round trip. So all the chunks
// of a tag or a feature are preloaded at once.

import type { ChunkList } from './chunks.js';

/** What most pages need. Only the build of `dist/auto` knows its files. */
declare const NAVDECK_COMMON_CHUNKS: ChunkList | null;

const COMMON = NAVDECK_COMMON_CHUNKS;

const arrivals = new Map<string, Promise<unknown>>();

function preload(file: string): Promise<unknown> {
  const { href } = new URL(/* @vite-ignore */ file, import.meta.url);
  const link = document.createElement('link');
  const nonce = document.querySelector<HTMLScriptElement>('script[nonce]')?.nonce ?? '';
  return new Promise((resolve, reject) => {
    Object.assign(link, { rel: 'modulepreload', nonce, href });
    link.onload = resolve;
    link.onerror = () => {
      arrivals.delete(file);
      reject(new Error(`${href} did not arrive`));
    };
    document.head.append(link);
  }).finally(() => link.remove());
}

export async function prefetch(name: string): Promise<unknown> {
  if (!COMMON) return undefined;
  const [all, needs] = name in COMMON[1] ? COMMON : (await import('./chunks.js')).RARE;
  const files = needs[name]?.map((index) => all[index]) ?? [];
  for (const file of files) if (!arrivals.has(file)) arrivals.set(file, preload(file));
  return Promise.all(files.map((file) => arrivals.get(file)));
}
