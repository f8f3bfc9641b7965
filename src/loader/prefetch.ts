// Imports find what they need a level at a time, and each level is a round trip. So all the chunks
// of a tag are preloaded at once.

/** For each tag and part, the files that it needs. Only the build of `dist/auto` knows them. */
declare const NAVDECK_CHUNKS: Partial<Record<string, string[]>>;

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

export function prefetch(name: string): Promise<unknown> {
  const files = NAVDECK_CHUNKS[name] ?? [];
  for (const file of files) if (!arrivals.has(file)) arrivals.set(file, preload(file));
  return Promise.all(files.map((file) => arrivals.get(file)));
}
