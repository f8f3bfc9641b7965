import { checkLimit, FILE_LIMITS } from '../text/file-limits.js';
import { readStream } from '../text/read-stream.js';

export interface Download {
  bytes: ArrayBuffer;
  /** Where it came from, after any redirect. */
  url: URL;
}

/** Fetches a file, telling the share that has come or 0 if that is not known. */
async function download(
  url: URL,
  init: RequestInit,
  onProgress?: (share: number) => void,
): Promise<Download> {
  const response = await fetch(url, init).catch((error: Error) => {
    const advice = String(url).startsWith('file:')
      ? 'a page opened from disk cannot read files, so serve it over http'
      : error.message;
    throw new Error(`the request failed (${advice})`);
  });
  if (!response.ok) throw new Error(`HTTP ${response.status} ${response.statusText}`.trim());
  // The length is that of the compressed bytes, and the stream gives them uncompressed.
  const { headers } = response;
  let size = headers.has('content-encoding') ? 0 : Number(headers.get('content-length'));
  const bytes = await readStream(
    response.body,
    (total) => {
      checkLimit(total, FILE_LIMITS.size, 'bytes');
      // Another origin hides its encoding, which shows only now.
      if (total > size) size = 0;
      onProgress?.(size && total / size);
    },
    (total) => `the file was cut off after ${total} bytes`,
  );
  return { bytes, url: new URL(response.url || url) };
}

/** Fetches a file that a map refers to, from the map's own origin only. */
export async function downloadBeside(
  map: URL,
  path: string,
  signal: AbortSignal,
): Promise<ArrayBuffer> {
  if (/^(blob|data):/.test(map.protocol)) throw new Error('the map came without its folder');
  // Tiled writes a file's name as it is on disk, where these marks mean nothing.
  const url = new URL(path.replace(/[#?]|%(?![\da-f]{2})/gi, encodeURIComponent), map);
  if (url.origin !== map.origin) throw new Error('it is on another origin');
  return (await download(url, { signal, redirect: 'error' })).bytes;
}

/**
 * Fetches a tag's `src` and has it read. Whatever goes wrong, the error names the file. Only the
 * signal's own reason passes as it is.
 */
export async function loadSource<T>(
  { src = '', baseURI }: { readonly src: string | undefined; readonly baseURI: string },
  { signal, onProgress }: { signal: AbortSignal; onProgress?: (share: number) => void },
  read: (file: Download) => Promise<T>,
): Promise<T> {
  const address = src.trim();
  try {
    const result = await read(await download(new URL(address, baseURI), { signal }, onProgress));
    signal.throwIfAborted();
    return result;
  } catch (cause) {
    signal.throwIfAborted();
    // Such an address tells nobody anything.
    const name = /^(blob|data):/.test(address) ? 'the file' : `"${address.slice(0, 80)}"`;
    throw new Error(`cannot load ${name}: ${(cause as Error).message}`, { cause });
  }
}
