import { extentOf } from '../../../../geometry/extent.js';
import { compose, transformPoints, translation } from '../../../../geometry/matrix.js';
import type { Matrix } from '../../../../geometry/matrix.js';
import { areaOf } from '../../../../geometry/rings.js';
import type { SimpleShape } from '../../../../geometry/shapes.js';
import { checkLimit, FILE_LIMITS } from '../../../../text/file-limits.js';
import type { Spend } from '../../../../text/file-limits.js';
import { countVertices, shapeBudget, vertexBudget } from '../draft.js';
import { forEachCell } from './cells.js';
import type { Layer } from './format.js';
import { tileShapes } from './objects.js';
import type { TileKind } from './tilesets.js';
import { cellAt, traceCells } from './trace.js';

export interface Grid {
  tilewidth: number;
  tileheight: number;
  spendCells: Spend;
}

const ROUNDING = 1e-6;

/** The shapes of a tile id, flips included, in a cell at 0,0. */
interface Stamp {
  fillsCell: boolean;
  shapes: SimpleShape[];
}

function stampOf(tile: TileKind, gid: number, { tilewidth, tileheight }: Grid): Stamp {
  const isFitted = tile.tileset.tilerendersize === 'grid';
  const [width, height] = isFitted ? [tilewidth, tileheight] : [tile.width, tile.height];
  // A picture of another size than the cell stands on the cell's bottom left corner.
  const box = { x: 0, y: tileheight - height, width, height };
  const shapes = tileShapes(tile, gid, box, translation());
  const isCell = (shape: SimpleShape) => {
    if (shape.kind !== 'polygon') return false;
    const { x, y, width, height } = extentOf(shape.rings);
    const area = Math.abs(areaOf(shape.rings[0]));
    const gaps = [x, y, width - tilewidth, height - tileheight, area - tilewidth * tileheight];
    return gaps.every((gap) => Math.abs(gap) < ROUNDING);
  };
  return { shapes, fillsCell: shapes.length === 1 && isCell(shapes[0]) };
}

function moved(shape: SimpleShape, matrix: Matrix): SimpleShape {
  const move = (points: ArrayLike<number>) => transformPoints(matrix, Array.from(points));
  if (shape.kind === 'polygon') return { ...shape, rings: shape.rings.map(move) };
  if (shape.kind === 'polyline') return { ...shape, points: move(shape.points) };
  const [x, y] = move([shape.x, shape.y]);
  return { ...shape, x, y };
}

/**
 * The solids of a tile layer. Tiles that fill their cells merge into one outline, and the others
 * keep their own shapes. `tileOf` gives nothing for a tile that is not wanted.
 */
export async function readTileLayer(
  layer: Layer,
  offset: Matrix,
  grid: Grid,
  tileOf: (gid: number) => TileKind | undefined,
): Promise<SimpleShape[]> {
  const { tilewidth, tileheight } = grid;
  const spendVertices = vertexBudget();
  const spendShapes = shapeBudget();
  const stamps = new Map<number, Stamp | undefined>();
  const fullCells = new Set<number>();
  const parts: SimpleShape[] = [];
  await forEachCell(layer, grid.spendCells, (gid, x, y) => {
    if (!stamps.has(gid)) {
      const tile = tileOf(gid);
      stamps.set(gid, tile && stampOf(tile, gid, grid));
      checkLimit(stamps.size, FILE_LIMITS.shapes, 'different tiles');
    }
    const stamp = stamps.get(gid);
    if (stamp?.fillsCell) fullCells.add(cellAt(x, y));
    else if (stamp) {
      const place = compose(offset, translation(x * tilewidth, y * tileheight));
      for (const shape of stamp.shapes) {
        spendVertices(countVertices(shape));
        spendShapes(1);
        parts.push(moved(shape, place));
      }
    }
  });
  const cellsToWorld = compose(offset, [tilewidth, 0, 0, tileheight, 0, 0]);
  const rings = traceCells(fullCells, spendVertices, spendShapes).map((ring) =>
    transformPoints(cellsToWorld, ring),
  );
  return rings.length ? [{ kind: 'polygon', rings }, ...parts] : parts;
}
