// Imports find what they need a level at a time, and each level is a round trip. So all the chunks
// of a tag or a feature are preloaded at once.

/** The files, and for each name in the catalogue the indexes of those that it needs. Only the build of `dist/auto` knows them. */
declare const NAVDECK_CHUNKS: [files: string[], needs: Partial<Record<string, number[]>>];

const [FILES, NEEDS] = NAVDECK_CHUNKS;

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
  const files = NEEDS[name]?.map((index) => FILES[index]) ?? [];
  for (const file of files) if (!arrivals.has(file)) arrivals.set(file, preload(file));
  return Promise.all(files.map((file) => arrivals.get(file)));
}
