import { compose, rotation, transformPoints, translation } from '../../../../geometry/matrix.js';
import type { Matrix } from '../../../../geometry/matrix.js';
import type { Bounds, SimpleShape } from '../../../../geometry/shapes.js';
import { listOf } from '../../../../text/json.js';
import { asCircle, ringOf } from '../rounded-box.js';
import type { MapObject } from './format.js';
import type { TileKind } from './tilesets.js';

/** In pixels. */
const CURVE_TOLERANCE = 0.1;

const FLIPPED_ACROSS = 0x80000000;
const FLIPPED_DOWN = 0x40000000;
const FLIPPED_DIAGONALLY = 0x20000000;

const SHAPE_KEYS = ['polygon', 'polyline', 'ellipse', 'capsule', 'point', 'text'] as const;

/** Missing is 0. A non-number is NaN, which the draft reports. */
export const numberOf = (value: unknown = 0) =>
  typeof value === 'number' || (typeof value === 'string' && value) ? Number(value) : NaN;

/** An instance of a template has its own shape if it states one, and its own size unless that is 0. */
export function applyTemplate(instance: MapObject, template: MapObject = {}): MapObject {
  const object = { ...template };
  if (SHAPE_KEYS.some((key) => instance[key]))
    for (const key of SHAPE_KEYS) object[key] = undefined;
  Object.assign(object, instance);
  if (instance.width === 0) object.width = template.width;
  if (instance.height === 0) object.height = template.height;
  return object;
}

const placeOf = (object: MapObject, outer: Matrix) =>
  compose(
    outer,
    translation(numberOf(object.x), numberOf(object.y)),
    rotation(numberOf(object.rotation)),
  );

/** The shape of an object that is not a tile. */
export function objectShape(object: MapObject, outer: Matrix): SimpleShape {
  const { polygon, polyline, ellipse, capsule, point } = object;
  const matrix = placeOf(object, outer);
  if (polygon || polyline) {
    const corners = listOf(polygon ?? polyline).flatMap(({ x, y }) => [x ?? NaN, y ?? NaN]);
    const points = transformPoints(matrix, corners);
    return polygon ? { kind: 'polygon', rings: [points] } : { kind: 'polyline', points };
  }
  // Old maps use a rectangle of no size as a point. Both become circles.
  const [width, height] = point ? [0, 0] : [numberOf(object.width), numberOf(object.height)];
  let radius = 0;
  if (capsule) radius = Math.min(width, height) / 2;
  else if (ellipse) radius = Infinity;
  const box = { x: 0, y: 0, width, height, radiusX: radius, radiusY: radius };
  const ring = transformPoints(matrix, ringOf(box, matrix, CURVE_TOLERANCE));
  return asCircle(box, matrix) ?? { kind: 'polygon', rings: [ring] };
}

/** Maps a tile picture's pixels into the box, as Tiled draws it. */
function pictureMatrix({ tileset, width, height }: TileKind, gid: number, box: Bounds): Matrix {
  const scales = [box.width / width, box.height / height];
  if (tileset.fillmode === 'preserve-aspect-fit') scales.fill(Math.min(...scales));
  const [scaleX, scaleY] = scales;
  const isTurned = gid & FLIPPED_DIAGONALLY;
  // A picture on its side keeps its bottom left corner.
  const slip = isTurned ? (box.height - box.width) / 2 : 0;
  return compose(
    translation(box.x + box.width / 2 + slip, box.y + box.height / 2 + slip),
    translation(numberOf(tileset.tileoffset?.x) * scaleX, numberOf(tileset.tileoffset?.y) * scaleY),
    [gid & FLIPPED_ACROSS ? -1 : 1, 0, 0, gid & FLIPPED_DOWN ? -1 : 1, 0, 0],
    isTurned ? [0, scaleX, scaleY, 0, 0, 0] : [scaleX, 0, 0, scaleY, 0, 0],
    translation(-width / 2, -height / 2),
  );
}

/** A tile's collision shapes, or else the box of its picture. */
export function tileShapes(tile: TileKind, gid: number, box: Bounds, outer: Matrix): SimpleShape[] {
  const matrix = compose(outer, pictureMatrix(tile, gid, box));
  const { collisionShapes, width, height } = tile;
  const objects = collisionShapes.length ? collisionShapes : [{ width, height }];
  return objects.map((object) => objectShape(object, matrix));
}

export function tileObjectShapes(object: MapObject, tile: TileKind, layer: Matrix): SimpleShape[] {
  const width = Number(object.width) || tile.width;
  const height = Number(object.height) || tile.height;
  const stated = tile.tileset.objectalignment ?? 'unspecified';
  const alignment = stated === 'unspecified' ? 'bottomleft' : String(stated);
  const share = (start: string, end: string) => {
    if (alignment.includes(start)) return 0;
    return alignment.includes(end) ? 1 : 0.5;
  };
  const [x, y] = [-share('left', 'right') * width, -share('top', 'bottom') * height];
  // Only cells can be flipped diagonally.
  const gid = Number(object.gid) & ~FLIPPED_DIAGONALLY;
  return tileShapes(tile, gid, { x, y, width, height }, placeOf(object, layer));
}
