import { checkLimit, FILE_LIMITS } from './file-limits.js';
import { readStream } from './read-stream.js';

/** Stops as soon as the output passes `limit` bytes, however much more the data holds. */
export const inflate = (
  bytes: Uint8Array,
  format: 'gzip' | 'deflate',
  limit: number = FILE_LIMITS.size,
) =>
  readStream(
    new Blob([bytes as BlobPart]).stream().pipeThrough(new DecompressionStream(format)),
    (total) => checkLimit(total, limit, 'bytes after decompression'),
    () => 'the compressed data is damaged or cut short',
  ).then((buffer) => new Uint8Array(buffer));
