import { compose, rotation, transformPoints, translation } from '../../geometry/matrix.js';
import type { Matrix } from '../../geometry/matrix.js';
import type { SimpleShape } from '../../geometry/shapes.js';
import { listOf } from '../json.js';
import { roundedBox } from '../rounded-box.js';
import type { MapObject, Tile, Tileset } from './format.js';

/** In pixels. */
const CURVE_TOLERANCE = 0.1;

/** The box that a tile object's picture fills, relative to the object's position. */
export function tileBox(object: MapObject, tileset: Tileset, tile?: Tile) {
  const tileWidth = tile?.width || tile?.imagewidth || tileset.tilewidth || 1;
  const tileHeight = tile?.height || tile?.imageheight || tileset.tileheight || 1;
  const width = Number(object.width) || tileWidth;
  const height = Number(object.height) || tileHeight;
  const stated = tileset.objectalignment ?? 'unspecified';
  const alignment = stated === 'unspecified' ? 'bottomleft' : String(stated);
  const share = (start: string, end: string) => {
    if (alignment.includes(start)) return 0;
    return alignment.includes(end) ? 1 : 0.5;
  };
  // The offset is in the tile's own pixels, so it stretches with the picture.
  return {
    x: ((tileset.tileoffset?.x ?? 0) / tileWidth - share('left', 'right')) * width,
    y: ((tileset.tileoffset?.y ?? 0) / tileHeight - share('top', 'bottom')) * height,
    width,
    height,
  };
}

/** `box` replaces the object's own, which has its position at the top left. */
export function objectShape(
  object: MapObject,
  layer: Matrix,
  box?: ReturnType<typeof tileBox>,
): SimpleShape {
  const { x, y, width = 0, height = 0, polygon, polyline, ellipse, capsule, point } = object;
  const matrix = compose(layer, translation(x, y), rotation(object.rotation));
  if (polygon || polyline) {
    const points = transformPoints(
      matrix,
      listOf(polygon ?? polyline).flatMap(({ x, y }) => [x, y]),
    );
    return polygon ? { kind: 'polygon', rings: [points] } : { kind: 'polyline', points };
  }
  let radius = 0;
  if (capsule) radius = Math.min(width, height) / 2;
  else if (ellipse) radius = Infinity;
  // Before there were point objects, a rectangle of no size served as one. Both become circles.
  const own = point ? { x: 0, y: 0, width: 0, height: 0 } : { x: 0, y: 0, width, height };
  return roundedBox(box ?? own, radius, radius, matrix, CURVE_TOLERANCE);
}
