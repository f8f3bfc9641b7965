import { cornersOf, extentOf } from '../../../../geometry/extent.js';
import { compose, scaling, transformPoints, translation } from '../../../../geometry/matrix.js';
import type { Matrix } from '../../../../geometry/matrix.js';
import { areaOf } from '../../../../geometry/rings.js';
import type { Bounds } from '../../../../geometry/shapes.js';
import type { XmlElement } from '../../../../text/xml.js';
import { lengthIn } from './drawing.js';
import type { Drawing, DrawnElement } from './drawing.js';
import type { Painting } from './paint.js';
import { boxOf, transformAbout } from './placement.js';
import { viewBoxOf } from './view-box.js';

/** The sheet that a drawing is on. */
export interface Page {
  root: DrawnElement;
  /** From the root's units to the world. */
  matrix: Matrix;
  /** Absent if the drawing states no size. */
  bounds?: Bounds;
  /** The size of a screen pixel in the world. */
  pixel: number;
  /** How far a curve may stray, in world units. */
  tolerance: number;
}

/** As a share of the diagonal: half of the 1/2000 promised, as arcs also stray by becoming cubics. */
const CURVE_TOLERANCE = 1 / 4000;
/** What browsers give a drawing that states no size. */
const DEFAULT_VIEWPORT = { width: 300, height: 150 };
/** A background may fall this share short of the page, through rounding or round corners. */
const BACKGROUND_SLACK = 0.01;
const CENTRE = { pixels: 0, share: 0.5 };

export function pageOf(element: XmlElement, drawing: Drawing): Page {
  const { style } = drawing.styleOf(element);
  const [shownWidth, shownHeight] = [style.width, style.height].map(
    (side) => lengthIn(side, 0) || NaN,
  );
  const { x, y, width, height } = viewBoxOf(element.attributes) ?? {
    x: 0,
    y: 0,
    width: shownWidth,
    height: shownHeight,
  };
  const bounds = width > 0 && height > 0 ? { x: 0, y: 0, width, height } : undefined;
  const viewport = bounds ?? DEFAULT_VIEWPORT;
  const pixel = Math.max(width / shownWidth || 0, height / shownHeight || 0) || 1;
  // The root is a box on the screen, so its transform is in pixels and turns about its centre.
  const onScreen = { x: 0, y: 0, width: viewport.width / pixel, height: viewport.height / pixel };
  const turn = transformAbout({ 'transform-origin': [CENTRE, CENTRE], ...style }, onScreen);
  const isTurned = style.transform ?? style.translate ?? style.rotate ?? style.scale;
  const steps = isTurned ? [scaling(pixel), turn, scaling(1 / pixel)] : [];
  const matrix = compose(...steps, translation(-x, -y));

  const root = drawing.figureOf(element, viewport);
  const size = bounds ?? extentOf([transformPoints(matrix, cornersOf(boxOf(root)))]);
  const diagonal = Math.hypot(size.width, size.height);
  const tolerance = (diagonal > 0 && diagonal < Infinity ? diagonal : 1) * CURVE_TOLERANCE;
  return { root, matrix, bounds, pixel, tolerance };
}

/** Whether this is a filled box, without holes, over the whole page. */
export function isBackground(
  { inside, isFilled }: Painting,
  { style }: DrawnElement,
  page?: Bounds,
): boolean {
  if (!isFilled || inside?.kind !== 'polygon' || inside.rings.length > 1) return false;
  if (!page)
    return [style.width, style.height].every((side) => side !== 'auto' && side?.share === 1);
  const { x, y, width, height } = extentOf(inside.rings);
  const gapX = Math.max(x, page.width - x - width) / page.width;
  const gapY = Math.max(y, page.height - y - height) / page.height;
  const missing = 1 - Math.abs(areaOf(inside.rings[0])) / (width * height);
  return Math.max(gapX, gapY, missing) < BACKGROUND_SLACK;
}
