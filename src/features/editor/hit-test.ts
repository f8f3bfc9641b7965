import { extentOf, pointListsOf } from '../../geometry/extent.js';
import { distanceBetween } from '../../geometry/points.js';
import { measure, SurfaceHit } from '../../geometry/segment.js';
import { partsOf } from '../../geometry/shapes.js';
import type { SimpleShape } from '../../geometry/shapes.js';
import type { Point } from '../../geometry/space.js';
import { asteroidRadiusOf } from './aim.js';
import { isShapeKind } from './items.js';
import type { Item, Tag } from './items.js';

type Edge = [x1: number, y1: number, x2: number, y2: number];

function edgesOf(part: SimpleShape): Edge[] {
  return pointListsOf(part).flatMap((points) => {
    const count = points.length / 2 - (part.kind === 'polygon' ? 0 : 1);
    const at = (i: number) => points[i % points.length];
    return Array.from({ length: count }, (_, i): Edge => [
      at(2 * i),
      at(2 * i + 1),
      at(2 * i + 2),
      at(2 * i + 3),
    ]);
  });
}

function distanceTo(edge: Edge, at: Point): number {
  const hit = Object.assign(new SurfaceHit(), at);
  measure(Float64Array.of(...edge, 0), 0, hit);
  return hit.gap;
}

const leastOf = (numbers: number[]) => numbers.reduce((a, b) => Math.min(a, b), Infinity);

function distanceToOutline(part: SimpleShape, at: Point): number {
  if (part.kind === 'circle') return Math.abs(distanceBetween(part, at) - part.radius);
  return leastOf(edgesOf(part).map((edge) => distanceTo(edge, at)));
}

function holds(part: SimpleShape, { x, y }: Point): boolean {
  if (part.kind === 'circle') return distanceBetween(part, { x, y }) < part.radius;
  const passesRight = ([x1, y1, x2, y2]: Edge) =>
    y1 > y !== y2 > y && x < x1 + ((y - y1) / (y2 - y1)) * (x2 - x1);
  return part.kind === 'polygon' && edgesOf(part).filter(passesRight).length % 2 === 1;
}

const placeReach = (tag: Tag, reach: number) =>
  Math.max(1.5 * reach, tag.localName === 'nav-asteroid' ? asteroidRadiusOf(tag) : 0);

/** Lower is better: a craft or a waypoint, then the nearest outline, then the smallest inside. */
function scoreOf(
  { shape, tag, kind }: Item,
  at: Point,
  reach: number,
): [number, number] | undefined {
  const parts = partsOf(shape);
  const { x, y, width, height } = extentOf(parts.flatMap(pointListsOf));
  const margin = isShapeKind(kind) ? reach + (tag.thickness ?? 0) / 2 : placeReach(tag, reach);
  if (at.x < x - margin || at.x > x + width + margin) return undefined;
  if (at.y < y - margin || at.y > y + height + margin) return undefined;
  const distance = leastOf(parts.map((part) => distanceToOutline(part, at)));
  if (distance <= margin) return [isShapeKind(kind) ? 1 : 0, distance];
  // A click inside a room or a picture selects nothing.
  const isHollow = tag.image || tag.as === 'free' || tag.as === 'outline';
  return !isHollow && parts.some((part) => holds(part, at)) ? [2, width * height] : undefined;
}

/** The item at a point, with a tolerance of `reach`. */
export function itemAt(items: Item[], at: Point, reach: number): Item | undefined {
  const hits = items.flatMap((item) => {
    const score = scoreOf(item, at, reach);
    return score ? { item, score } : [];
  });
  return hits.sort(({ score: a }, { score: b }) => a[0] - b[0] || a[1] - b[1]).at(0)?.item;
}

/** The index of the nearest edge's first corner. */
export function edgeNearest({ shape }: Item, at: Point): number {
  const distances = edgesOf(partsOf(shape)[0]).map((edge) => distanceTo(edge, at));
  return distances.indexOf(leastOf(distances));
}
