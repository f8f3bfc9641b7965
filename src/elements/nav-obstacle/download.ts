import { FILE_LIMITS } from '../../levels/file-limits.js';

/** Fetches a file's bytes, telling the share that has come if the server has said how many. */
export async function download(
  url: string | URL,
  init: RequestInit,
  onProgress?: (share: number) => void,
): Promise<ArrayBuffer> {
  const response = await fetch(url, init).catch((error: Error) => {
    const advice = String(url).startsWith('file:')
      ? 'a page opened from disk cannot read files, so serve it over http'
      : error.message;
    throw new Error(`the request failed (${advice})`);
  });
  if (!response.ok) throw new Error(`HTTP ${response.status} ${response.statusText}`.trim());
  const total = Number(response.headers.get('content-length'));
  const reader = response.body?.getReader();
  const chunks = [];
  let received = 0;
  while (reader) {
    const { value } = await reader.read().catch(() => {
      throw new Error(`the file was cut off after ${received} bytes`);
    });
    if (!value) break;
    chunks.push(value);
    received += value.length;
    if (received > FILE_LIMITS.size) {
      void reader.cancel();
      throw new Error(`the file is larger than the limit of ${FILE_LIMITS.size} bytes`);
    }
    if (total) onProgress?.(Math.min(1, received / total));
  }
  return new Blob(chunks).arrayBuffer();
}

/** Fetches a file that a map refers to, from the map's own origin only. */
export async function downloadBeside(
  map: URL,
  path: string,
  signal: AbortSignal,
): Promise<ArrayBuffer> {
  if (/^(blob|data):/.test(map.protocol)) throw new Error('the map came without its folder');
  const url = new URL(path, map);
  if (url.origin !== map.origin) throw new Error('it is on another origin');
  return download(url, { signal, redirect: 'error' });
}
