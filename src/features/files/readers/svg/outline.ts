import { stretchOf } from '../../../../geometry/matrix.js';
import type { Matrix } from '../../../../geometry/matrix.js';
import { flattenPath } from '../../../../text/path.js';
import type { Subpath } from '../../../../text/path.js';
import { parseValue } from '../css/components.js';
import { DEFAULT_FONT_SIZE, readLength } from '../css/lengths.js';
import { vertexBudget } from '../draft.js';
import { ringOf } from '../rounded-box.js';
import type { RoundedBox } from '../rounded-box.js';
import { lengthIn } from './drawing.js';
import type { DrawnElement } from './drawing.js';
import { numbersIn } from './view-box.js';
import type { Viewport } from './view-box.js';

/** A shape element's geometry, in its own units. */
export interface Outline {
  subpaths: Subpath[];
  box?: RoundedBox;
  /** Why it stops early. */
  fault?: string;
}

/** What a percentage refers to in a length that has no direction. */
export const diagonalOf = ({ width, height }: Viewport) => Math.hypot(width, height) / Math.SQRT2;

/** An attribute that is a length but no CSS property. A malformed one is NaN. */
export function lengthAttribute(
  { element, style }: DrawnElement,
  name: string,
  whole: number,
  initial = '0',
) {
  const [first, more] = parseValue(element.attributes[name] || initial);
  const length = more ? undefined : readLength(first, style['font-size'] ?? DEFAULT_FONT_SIZE);
  return lengthIn(length, whole) ?? NaN;
}

function boxOf({ element: { name }, style, viewport }: DrawnElement): RoundedBox {
  const across = (property: 'x' | 'cx' | 'rx' | 'width') =>
    lengthIn(style[property], viewport.width);
  const down = (property: 'y' | 'cy' | 'ry' | 'height') =>
    lengthIn(style[property], viewport.height);
  const radius = name === 'circle' ? (lengthIn(style.r, diagonalOf(viewport)) ?? 0) : undefined;
  const radiusX = radius ?? across('rx') ?? down('ry') ?? 0;
  const radiusY = radius ?? down('ry') ?? radiusX;
  const [x = 0, y = 0, width = 0, height = 0] =
    name === 'rect'
      ? [across('x'), down('y'), across('width'), down('height')]
      : [(across('cx') ?? 0) - radiusX, (down('cy') ?? 0) - radiusY, 2 * radiusX, 2 * radiusY];
  return { x, y, width, height, radiusX, radiusY };
}

function pointsOf(figure: DrawnElement): number[] {
  const { element, viewport } = figure;
  if (element.name === 'line') {
    const sides = [viewport.width, viewport.height];
    return ['x1', 'y1', 'x2', 'y2'].map((name, i) => lengthAttribute(figure, name, sides[i % 2]));
  }
  const spend = vertexBudget();
  const points = Array.from(numbersIn(element.attributes.points), (number) => {
    spend(0.5);
    return number;
  });
  return points.length % 2 ? points.slice(0, -1) : points;
}

/** It strays at most `tolerance` from the curves once `matrix` is applied to it. */
export function outlineOf(
  figure: DrawnElement,
  matrix: Matrix,
  tolerance: number,
  forStroke = false,
): Outline {
  const { element, style } = figure;
  if (element.name === 'path') {
    const data = style.d ?? element.attributes.d ?? '';
    const { subpaths, error } = flattenPath(
      data,
      tolerance / stretchOf(matrix),
      vertexBudget(),
      forStroke,
    );
    return { subpaths, fault: error?.message };
  }
  if (/line|polygon/.test(element.name)) {
    const points = pointsOf(figure);
    return { subpaths: points.length > 2 ? [{ points, closed: element.name === 'polygon' }] : [] };
  }
  const box = boxOf(figure);
  if (!(box.width > 0 && box.height > 0)) return { subpaths: [] };
  const points = ringOf(box, matrix, tolerance);
  const isCurved = box.radiusX > 0 && box.radiusY > 0;
  const bends = isCurved ? new Set(points.keys()) : undefined;
  return { box, subpaths: [{ points, closed: true, bends }] };
}
