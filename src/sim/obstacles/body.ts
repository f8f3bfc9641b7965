import { extentOf, padded } from '../../geometry/extent.js';
import { LIMITS } from '../../geometry/limits.js';
import type { Bounds, Fill, Polygon, Shape, SimpleShape } from '../../geometry/shapes.js';
import { check, checkObject, COORDINATE, eachOf, LENGTH, obeys } from '../check.js';

/** One piece of an obstacle, in the single form that queries and painters use. */
export interface Wall {
  /** The shape that this wall belongs to. */
  readonly obstacle: Shape;
  readonly label: string | undefined;
  readonly color: string | undefined;
  /** Painters skip secret walls. */
  readonly secret: boolean;
  readonly harmful: boolean;
  /** Flat x,y lists. A list of one point is a disc. */
  readonly lines: readonly (readonly number[])[];
  /** How far the wall reaches from its lines: half its thickness, or a disc's radius. */
  readonly radius: number;
  /** Set when the lines are closed rings. */
  readonly fill: Fill | undefined;
  /** Whether rings make holes by their winding, and not by the even-odd rule. */
  readonly nonzero: boolean;
}

/** A wall as the index holds it. */
export interface Part extends Wall {
  obstacle: Shape;
  label: string | undefined;
  color: string | undefined;
  secret: boolean;
  harmful: boolean;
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

export const isDisc = ({ lines, fill }: Wall) => !fill && lines[0]?.length === 2;

export const boundsOf = ({ lines, radius }: Wall): Bounds => padded(extentOf(lines), radius);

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
    copy[i] = points[i];
    // Tested first, to avoid building a name for each of millions of valid numbers.
    if (!obeys(copy[i], COORDINATE)) check(`${name}[${i}]`, copy[i], COORDINATE);
  }
  return copy;
}

function ringAround([x, y]: number[], radius: number): number[] {
  const ring = [];
  for (let side = 0; side < RING_SIDES; side++) {
    const angle = (side / RING_SIDES) * 2 * Math.PI;
    ring.push(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
  }
  return ring;
}

/** The properties that can change without rebuilding walls. */
export const looksOf = ({
  label,
  color,
  secret,
  harmful,
}: Pick<Shape, 'label' | 'color' | 'secret' | 'harmful'>) => ({
  label,
  color,
  secret: Boolean(secret),
  harmful: Boolean(harmful),
});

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
      lines = [ringAround(centre, shape.radius)];
    } else {
      lines = [centre];
      radius += shape.radius;
      fill = undefined;
    }
  }
  const { label, color, secret, harmful } = looksOf(obstacle);
  const nonzero = fillRule === 'nonzero';
  return { obstacle, label, color, secret, harmful, lines, radius, fill, nonzero, removed: false };
}

export function toBody(name: string, shape: Shape): Body {
  const own = (name: string, part: SimpleShape) => toPart(name, part, shape);
  return shape?.kind === 'compound'
    ? eachOf(own)(`${name}.parts`, shape.parts)
    : [own(name, shape)];
}

const sameList = <T>(a: readonly T[], b: readonly T[], same: (a: T, b: T) => boolean) =>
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

export const checkShapes = (name: string, shapes: readonly Shape[]): void =>
  void eachOf(toBody)(name, shapes);
