import { extentOf } from '../../../../geometry/extent.js';
import {
  keepsCircles,
  scaleOf,
  stretchOf,
  transformPoints,
  translation,
} from '../../../../geometry/matrix.js';
import type { Matrix } from '../../../../geometry/matrix.js';
import { areaOf, hasInside, isConvex } from '../../../../geometry/rings.js';
import type { Circle, Polygon, SimpleShape } from '../../../../geometry/shapes.js';
import type { Subpath } from '../../../../text/path.js';
import { endsMeet } from '../../../../text/restyle.js';
import type { Restyling } from '../../../../text/restyle.js';
import { vertexBudget } from '../draft.js';
import { asCircle } from '../rounded-box.js';
import { isRoundStroke, strokeRings } from '../stroke.js';
import type { StrokeStyle } from '../stroke.js';
import type { DrawnElement } from './drawing.js';
import { strokeWidthOf } from './inks.js';
import type { Inks } from './inks.js';
import { outlineOf } from './outline.js';

export interface Brush {
  /** How far a curve may stray, in world units. */
  tolerance: number;
  /** The size of a screen pixel in the world. */
  pixel: number;
  /** The width of every wall, in place of the strokes' own. */
  thickness?: number;
  /** Give polygons alone, as clipping needs. */
  asPolygons?: boolean;
}

/** What one shape element paints, in world units. A malformed number comes out as NaN. */
export interface Painting {
  /** What its closed or filled subpaths enclose. */
  inside?: Circle | Polygon;
  isFilled: boolean;
  /** A stroke that is round all over is a wall of this thickness along `inside` and `lines`. */
  thickness?: number;
  lines: number[][];
  /** Any other stroke is a solid of its own. */
  stroke?: Polygon;
  /** The inside and the stroke as one solid, where that is simply the stroke's outer edge. */
  merged?: Polygon;
  fault?: string;
}

/** A stroke, in the space where its pen is a circle, with the way from there to the world. */
interface Stroke {
  subpaths: Subpath[];
  strokeStyle: StrokeStyle;
  matrix: Matrix;
}

function strokeOf(
  figure: DrawnElement,
  own: Subpath[],
  placed: Subpath[],
  matrix: Matrix,
  brush: Brush,
): Stroke {
  const { style } = figure;
  const strokeStyle: StrokeStyle = {
    radius: strokeWidthOf(figure) / 2,
    cap: style['stroke-linecap'] ?? 'butt',
    join: style['stroke-linejoin'] ?? 'miter',
    miterLimit: style['stroke-miterlimit'] ?? 4,
  };
  const inWorld = (changes: Partial<StrokeStyle>) => ({
    subpaths: placed,
    strokeStyle: { ...strokeStyle, ...changes },
    matrix: translation(),
  });
  if (brush.thickness !== undefined) {
    // A wall of no thickness needs some, to be clipped as an area.
    const least = brush.asPolygons ? brush.tolerance / 100 : 0;
    return inWorld({ radius: Math.max(brush.thickness / 2, least), cap: 'round', join: 'round' });
  }
  if (style['vector-effect'] === 'non-scaling-stroke')
    return inWorld({ radius: strokeStyle.radius * brush.pixel });
  return { subpaths: own, strokeStyle, matrix };
}

function solidOf({ subpaths, strokeStyle, matrix }: Stroke, tolerance: number): Polygon {
  // Each point gives two vertices or more, so a stroke that is far too long is refused at once.
  vertexBudget()(subpaths.reduce((sum, { points }) => sum + points.length, 0));
  const spend = vertexBudget();
  const rings = subpaths
    .flatMap((subpath) => strokeRings(subpath, strokeStyle, tolerance / stretchOf(matrix), spend))
    .map((ring) => transformPoints(matrix, ring));
  return { kind: 'polygon', rings, fillRule: 'nonzero' };
}

export function paint(figure: DrawnElement, matrix: Matrix, inks: Inks, brush: Brush): Painting {
  const { tolerance } = brush;
  const isFilled = Boolean(inks.fill);
  const { subpaths, box, fault } = outlineOf(figure, matrix, tolerance, Boolean(inks.stroke));
  const placed = subpaths.map((each) => ({
    ...each,
    points: transformPoints(matrix, each.points),
  }));
  const isLoop = ({ points, closed }: Subpath) => closed || endsMeet(points, tolerance / 10);
  // Filling closes an open subpath, but paints nothing on one that is straight.
  const encloses = (each: Subpath) => (isFilled || isLoop(each)) && hasInside(each.points);
  const loops = placed.filter(encloses);
  const rings = loops.map(({ points }) => points);
  const fillRule = figure.style['fill-rule'] ?? 'nonzero';
  const polygon: Polygon | undefined = rings.length
    ? { kind: 'polygon', rings, fillRule }
    : undefined;
  const inside = (box && !brush.asPolygons && asCircle(box, matrix)) || polygon;
  const painting: Painting = { inside, isFilled, lines: [], fault };
  if (!inks.stroke) return { ...painting, thickness: brush.thickness };

  const stroke = strokeOf(figure, subpaths, placed, matrix, brush);
  const radius = stroke.strokeStyle.radius * scaleOf(stroke.matrix);
  const isHairline =
    (stroke.strokeStyle.radius * stretchOf(stroke.matrix)) / Math.SQRT2 <= tolerance;
  const isRound =
    keepsCircles(stroke.matrix) &&
    loops.every(isLoop) &&
    isRoundStroke(subpaths, stroke.strokeStyle);
  const isWall = isHairline || isRound || brush.thickness !== undefined;
  if (!isWall || brush.asPolygons) {
    const solid = solidOf(stroke, tolerance);
    const [first, second] = solid.rings;
    const isPlain = placed.length === 1 && second && isConvex(placed[0].points);
    const outer = isPlain && (Math.abs(areaOf(first)) > Math.abs(areaOf(second)) ? first : second);
    return { ...painting, stroke: solid, merged: outer ? { ...solid, rings: [outer] } : undefined };
  }

  const isMark = ({ points }: Subpath) => {
    const { width, height } = extentOf([points]);
    return width + height !== 0 || stroke.strokeStyle.cap !== 'butt';
  };
  const lines = placed
    .filter((each) => !encloses(each) && isMark(each))
    .map(({ points }) => points);
  return { ...painting, thickness: 2 * radius, lines };
}

/** The parts of an obstacle. `as` says what the inside blocks, and leaves a stroke as it is drawn. */
export function partsOfPainting(painting: Painting, as: Restyling['as'] = 'auto'): SimpleShape[] {
  const { inside, isFilled, thickness, lines, stroke, merged } = painting;
  const ownFill = isFilled ? undefined : 'outline';
  const fill = as === 'auto' ? ownFill : as;
  const wall = thickness === undefined ? {} : { thickness };
  const parts: SimpleShape[] = lines.map((points) => ({ kind: 'polyline', points, ...wall }));
  if (merged && (fill ?? 'solid') === 'solid') return [{ ...merged, ...(fill && { as: fill }) }];
  if (inside && !(stroke && fill === 'outline'))
    parts.unshift({ ...inside, ...wall, ...(fill && { as: fill }) });
  if (stroke?.rings.length) parts.push(stroke);
  return parts;
}
