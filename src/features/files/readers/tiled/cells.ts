import { checkLimit, FILE_LIMITS } from '../../../../text/file-limits.js';
import type { Spend } from '../../../../text/file-limits.js';
import { inflate } from '../../../../text/inflate.js';
import { listOf } from '../../../../text/json.js';
import { quote } from '../../../../text/messages.js';
import type { Chunk, Layer } from './format.js';
import { withoutFlips } from './tilesets.js';

const areWhole = (numbers: number[]) => numbers.every(Number.isInteger);

async function decode(
  { data, tiles }: Chunk,
  { encoding, compression }: Layer,
  count: number,
): Promise<number[]> {
  if (tiles) return listOf(tiles).map(({ gid = 0 }) => gid);
  if (typeof data !== 'string') return Array.isArray(data) ? data.map(Number) : [];
  if (encoding !== 'base64') {
    if (encoding && encoding !== 'csv')
      throw new Error(`the encoding ${quote(encoding)} is not supported`);
    const gids: number[] = [];
    for (const [gid] of data.matchAll(/[^\s,]+/g))
      checkLimit(gids.push(Number(gid)), FILE_LIMITS.cells, 'cells');
    return gids;
  }
  const binary = atob(data);
  checkLimit(binary.length / 4, FILE_LIMITS.cells, 'cells');
  let bytes: Uint8Array = new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
  if (compression === 'zlib' || compression === 'gzip') {
    bytes = await inflate(bytes, compression === 'zlib' ? 'deflate' : compression, count * 4);
  } else if (compression) {
    throw new Error(
      `the compression ${quote(compression)} is not supported; use zlib, gzip or CSV`,
    );
  }
  const view = new DataView(bytes.buffer);
  return Array.from({ length: bytes.length / 4 }, (_, i) => view.getUint32(i * 4, true));
}

/** Calls `visit` for each cell of the layer that holds a tile. */
export async function forEachCell(
  layer: Layer,
  spendCells: Spend,
  visit: (gid: number, x: number, y: number) => void,
): Promise<void> {
  for (const chunk of listOf(layer.chunks ?? [{ ...layer, x: 0, y: 0 }])) {
    const [x, y, width, height] = [chunk.x ?? 0, chunk.y ?? 0, chunk.width, chunk.height].map(
      Number,
    );
    const count = width * height;
    spendCells(Math.abs(count) || 0);
    checkLimit(
      Math.hypot(x, y) + Math.abs(width),
      FILE_LIMITS.cellDistance,
      'cells from the origin',
    );
    const gids = await decode(chunk, layer, count);
    if (gids.length !== count || ![[x, y, width], gids].every(areWhole)) {
      throw new Error(
        `expected ${width} by ${height} tile ids, all whole numbers; found ${gids.length} values`,
      );
    }
    gids.forEach((gid, i) => {
      if (withoutFlips(gid)) visit(gid, x + (i % width), y + Math.floor(i / width));
    });
  }
}
