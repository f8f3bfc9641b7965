import { LIMITS } from '../geometry/limits.js';
import type { Fill, Polygon, Shape, SimpleShape } from '../geometry/shapes.js';
import { check, checkObject, COORDINATE, eachOf, LENGTH, obeys } from './check.js';

/** One piece of an obstacle, in the single form that queries and painters use. */
export interface Part {
  obstacle: Shape;
  /** Flat x,y lists. A list of one point is a disc. */
  lines: number[][];
  radius: number;
  /** Set when the lines are closed rings. */
  fill: Fill | undefined;
  nonzero: boolean;
  removed: boolean;
}

/** A checked copy of a shape, so that the caller's later changes cannot corrupt an index. */
export type Body = Part[];

/** A hollow circle becomes a ring of this many sides, true to 1/100,000 of its radius. */
const RING_SIDES = 720;

export function verticesOf(parts: Part[]): number {
  let count = 0;
  for (const { lines } of parts) for (const line of lines) count += line.length / 2;
  return count;
}

export function checkVertices(count: number): void {
  if (count > LIMITS.vertices) {
    throw new RangeError(`shapes pass the limit of ${LIMITS.vertices} vertices in a world`);
  }
}

function copyPoints(name: string, points: ArrayLike<number>): number[] {
  const { length } = checkObject(name, points);
  if (!length || length % 2) {
    throw new RangeError(`${name} must be one or more x,y pairs, got ${length} numbers`);
  }
  checkVertices(length / 2);
  const copy = new Array<number>(length);
  for (let i = 0; i < length; i++) {
    if (!obeys((copy[i] = points[i]), COORDINATE)) check(`${name}[${i}]`, copy[i], COORDINATE);
  }
  return copy;
}

function toPart(name: string, shape: SimpleShape, obstacle: Shape): Part {
  check(`${name}.kind`, checkObject(name, shape).kind, ['circle', 'polyline', 'polygon']);
  const { thickness = 0, as = 'solid', fillRule = 'evenodd' } = shape as Polygon;
  let radius = check(`${name}.thickness`, thickness, LENGTH) / 2;
  let fill: Fill | undefined = check(`${name}.as`, as, ['solid', 'outline', 'free']);
  let lines;
  if (shape.kind === 'polygon') {
    check(`${name}.fillRule`, fillRule, ['evenodd', 'nonzero']);
    lines = eachOf(copyPoints)(`${name}.rings`, shape.rings);
  } else if (shape.kind === 'polyline') {
    lines = [copyPoints(`${name}.points`, shape.points)];
    fill = undefined;
  } else {
    const centre = [
      check(`${name}.x`, shape.x, COORDINATE),
      check(`${name}.y`, shape.y, COORDINATE),
    ];
    if (check(`${name}.radius`, shape.radius, LENGTH) && as !== 'solid') {
      const around = (_: unknown, i: number) =>
        centre[i % 2] +
        shape.radius * Math[i % 2 ? 'sin' : 'cos'](((i >> 1) / RING_SIDES) * 2 * Math.PI);
      lines = [Array.from({ length: RING_SIDES * 2 }, around)];
    } else {
      lines = [centre];
      radius += shape.radius;
      fill = undefined;
    }
  }
  return { obstacle, lines, radius, fill, nonzero: fillRule === 'nonzero', removed: false };
}

export function toBody(name: string, shape: Shape): Body {
  const own = (name: string, part: SimpleShape) => toPart(name, part, shape);
  return shape?.kind === 'compound'
    ? eachOf(own)(`${name}.parts`, shape.parts)
    : [own(name, shape)];
}

const sameList = <T>(a: T[], b: T[], same: (a: T, b: T) => boolean) =>
  a.length === b.length && a.every((item, i) => same(item, b[i]));

export const sameGeometry = (a: Body, b: Body) =>
  sameList(
    a,
    b,
    (p, q) =>
      p.radius === q.radius &&
      p.fill === q.fill &&
      p.nonzero === q.nonzero &&
      sameList(p.lines, q.lines, (line, other) => sameList(line, other, Object.is)),
  );
