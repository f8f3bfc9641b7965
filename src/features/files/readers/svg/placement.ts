import { cornersOf, extentOf, padded } from '../../../../geometry/extent.js';
import { compose, transformPoints, translation } from '../../../../geometry/matrix.js';
import type { Matrix } from '../../../../geometry/matrix.js';
import type { Bounds } from '../../../../geometry/shapes.js';
import { resolve } from '../css/lengths.js';
import { isShape, lengthIn } from './drawing.js';
import type { DrawnElement } from './drawing.js';
import { diagonalOf, outlineOf } from './outline.js';
import type { Style } from './properties.js';

/** As a share of the shape's size. */
const BOX_TOLERANCE = 1e-5;
const IDENTITY = translation();

const knownBoxes = new WeakMap<DrawnElement, Bounds>();

function measure(figure: DrawnElement): Bounds {
  if (isShape(figure.element)) {
    const within = (tolerance: number) =>
      extentOf(outlineOf(figure, IDENTITY, tolerance).subpaths.map(({ points }) => points));
    // Curves can bulge far beyond their ends, so a first pass finds only the order of their size.
    const rough = within(diagonalOf(figure.viewport) / 100);
    return within(diagonalOf(rough) * BOX_TOLERANCE || Infinity);
  }
  const corners = figure.children
    .filter(({ style }) => style.display !== 'none')
    .map((child) => {
      const matrix = compose(transformOf(child), child.shift ?? IDENTITY);
      return transformPoints(matrix, cornersOf(boxOf(child)));
    });
  return extentOf(corners.filter((list) => list.every(Number.isFinite)));
}

/** The box round its geometry, without strokes, in its own units. Not finite if it has none. */
export function boxOf(figure: DrawnElement): Bounds {
  const box = knownBoxes.get(figure) ?? measure(figure);
  knownBoxes.set(figure, box);
  return box;
}

function referenceBoxOf(figure: DrawnElement): Bounds {
  const { style, viewport } = figure;
  const kind = style['transform-box'] ?? 'view-box';
  if (kind === 'view-box') return { x: 0, y: 0, width: viewport.width, height: viewport.height };
  const isStroked = /stroke|border/.test(kind) && (style.stroke?.color ?? 'none') !== 'none';
  const width = lengthIn(style['stroke-width'], diagonalOf(viewport)) ?? 1;
  return padded(boxOf(figure), isStroked ? width / 2 : 0);
}

/** The transform properties together, about their origin in the box. */
export function transformAbout(style: Style, box: Bounds): Matrix {
  const steps = [style.translate, style.rotate, style.scale, style.transform];
  const matrices = steps.flatMap((step) => (step ? [step(box)] : []));
  const [across, down] = style['transform-origin'] ?? [];
  const x = box.x + (across ? resolve(across, box.width) : 0);
  const y = box.y + (down ? resolve(down, box.height) : 0);
  return compose(translation(x, y), ...matrices, translation(-x, -y));
}

export function transformOf(figure: DrawnElement): Matrix {
  const { translate, rotate, scale, transform } = figure.style;
  const isMoved = translate ?? rotate ?? scale ?? transform;
  return isMoved ? transformAbout(figure.style, referenceBoxOf(figure)) : IDENTITY;
}
