import { budget, FILE_LIMITS } from './file-limits.js';

/** Stops as soon as the output passes `limit` bytes, however much more the data holds. */
export async function inflate(
  bytes: Uint8Array,
  format: 'gzip' | 'deflate',
  limit: number = FILE_LIMITS.size,
): Promise<Uint8Array> {
  const spend = budget(limit, 'bytes after decompression');
  const stream = new Blob([bytes as BlobPart]).stream();
  const reader = stream.pipeThrough(new DecompressionStream(format)).getReader();
  const pieces: BlobPart[] = [];
  for (;;) {
    const { value } = await reader.read().catch(() => {
      throw new Error('the compressed data is damaged or cut short');
    });
    if (!value) return new Uint8Array(await new Blob(pieces).arrayBuffer());
    spend(value.length);
    pieces.push(value);
  }
}
