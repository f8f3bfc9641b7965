import { extentOf } from '../../geometry/extent.js';
import { LIMITS } from '../../geometry/limits.js';
import { scaleOf, transformPoints } from '../../geometry/matrix.js';
import type { Bounds, SimpleShape } from '../../geometry/shapes.js';
import { describe } from '../draft.js';
import type { Draft } from '../draft.js';
import { budget } from '../file-limits.js';
import { flattenPath } from '../path.js';
import type { Subpath } from '../path.js';
import { roundedBox } from '../rounded-box.js';
import { parseLength, parseNumbers } from './values.js';
import { isZero } from './walk.js';
import type { Placed } from './walk.js';

/** No paint, or a colour whose alpha is 0. */
const CLEAR =
  /^(none|transparent|#(\w{3}0|\w{6}00)|\w+\(([^,]*,[^,]*,[^,]*,|[^/]*\/) *0[.0]*%? *\))$/;
/** A background may fall this share short of the page, through rounding or round corners. */
const BACKGROUND_SLACK = 0.01;

const isPainted = (paint: string, opacity?: string) => !CLEAR.test(paint) && !isZero(opacity);

/** The signed areas of the triangles that fan out from the first point. */
function fanAreas(ring: ArrayLike<number>) {
  const areas: number[] = [];
  const [x, y] = [ring[0], ring[1]];
  for (let i = 4; i < ring.length; i += 2) {
    areas.push(((ring[i - 2] - x) * (ring[i + 1] - y) - (ring[i] - x) * (ring[i - 1] - y)) / 2);
  }
  return areas;
}

/** Whether this is a filled box, without holes, over the whole page. */
export function coversPage([part]: SimpleShape[], page: Bounds): boolean {
  if (part?.kind !== 'polygon' || part.as || part.rings.length > 1) return false;
  const { x, y, width, height } = extentOf(part.rings);
  const gapX = Math.max(x, page.width - x - width) / page.width;
  const gapY = Math.max(y, page.height - y - height) / page.height;
  const area = Math.abs(fanAreas(part.rings[0]).reduce((sum, each) => sum + each, 0));
  return Math.max(gapX, gapY, 1 - area / (width * height)) < BACKGROUND_SLACK;
}

/**
 * What one shape element paints, in world units. `pixel` is the size of a screen pixel there. A
 * malformed number comes out as NaN, for the draft to report.
 */
export function paint(
  { element: { name, attributes }, style, matrix, viewport, id }: Placed,
  tolerance: number,
  pixel: number,
  report: Draft['report'],
): SimpleShape[] {
  const across = (property: string) => parseLength(style[property], viewport[0]);
  const down = (property: string) => parseLength(style[property], viewport[1]);
  const diagonal = (property: string) =>
    parseLength(style[property], Math.hypot(...viewport) / Math.SQRT2);
  const point = (x: string, y: string) => [across(x) ?? 0, down(y) ?? 0];

  const scale = scaleOf(matrix);
  const statedWidth = diagonal('stroke-width') ?? 1;
  const strokeWidth = statedWidth >= 0 ? statedWidth : 1;
  const thickness = strokeWidth * (style['vector-effect'] === 'non-scaling-stroke' ? pixel : scale);
  const filled = isPainted(style.fill ?? '', style['fill-opacity']);
  const stroked = strokeWidth > 0 && isPainted(style.stroke ?? 'none', style['stroke-opacity']);
  if (scale === 0 || !(filled || stroked)) return [];
  const look = { ...(stroked && { thickness }), ...(!filled && { as: 'outline' as const }) };

  if (/rect|circle|ellipse/.test(name)) {
    const radius = name === 'circle' ? (diagonal('r') ?? 0) : undefined;
    const rx = radius ?? across('rx') ?? down('ry') ?? 0;
    const ry = radius ?? down('ry') ?? rx;
    const [centreX, centreY] = point('cx', 'cy');
    const [x, y, width, height] =
      name === 'rect'
        ? [...point('x', 'y'), ...point('width', 'height')]
        : [centreX - rx, centreY - ry, 2 * rx, 2 * ry];
    if (Math.min(width, height) <= 0) return [];
    const box = roundedBox(
      { x, y, width, height },
      Math.max(rx, 0),
      Math.max(ry, 0),
      matrix,
      tolerance,
    );
    return [{ ...box, ...look }];
  }

  let subpaths: Subpath[];
  if (name === 'path') {
    const path = flattenPath(
      attributes.d ?? '',
      tolerance,
      budget(LIMITS.vertices, 'vertices'),
      matrix,
    );
    if (path.error) report(`${describe(name, id)} stops early: ${path.error.message}`);
    subpaths = path.subpaths;
  } else {
    const numbers =
      name === 'line'
        ? [...point('x1', 'y1'), ...point('x2', 'y2')]
        : parseNumbers(attributes.points);
    subpaths = [{ points: transformPoints(matrix, numbers), closed: name === 'polygon' }];
  }

  const parts: SimpleShape[] = [];
  const rings: number[][] = [];
  for (const { points, closed } of subpaths) {
    // Filling closes an open subpath, but paints nothing on one that is straight.
    if ((filled || closed) && fanAreas(points).some((area) => area !== 0)) rings.push(points);
    else if (stroked && points.length > 2) parts.push({ kind: 'polyline', points, thickness });
  }
  const fillRule = style['fill-rule'] === 'evenodd' ? 'evenodd' : 'nonzero';
  return rings.length ? [{ kind: 'polygon', rings, fillRule, ...look }, ...parts] : parts;
}
