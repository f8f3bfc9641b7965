import { distanceBetween } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import type { ShapeKind } from './items.js';
import { rectBetween, writeShape } from './written-shape.js';
import type { WrittenShape } from './written-shape.js';

export type DrawingTool = 'wall' | 'rect' | 'circle' | 'polygon';

const flat = (points: Point[]) => points.flatMap(({ x, y }) => [x, y]);

/** A shape that is being drawn, point by point. */
export class Draft {
  readonly points: Point[];
  readonly #round: (length: number) => number;

  /** `round` shortens a radius. */
  constructor(
    readonly tool: DrawingTool,
    readonly kind: ShapeKind,
    first: Point,
    round: (length: number) => number,
  ) {
    this.points = [first];
    this.#round = round;
  }

  /** Returns true if the shape is finished, as when its first or last point is repeated. */
  add(point: Point, reach: number): boolean {
    const { points, tool } = this;
    const isOn = (other: Point) => distanceBetween(other, point) <= reach;
    if (isOn(points[points.length - 1])) return true;
    const closes = points.length > 2 && isOn(points[0]);
    if (!closes) points.push(point);
    else if (tool === 'wall') points.push(points[0]);
    return closes || tool === 'rect' || tool === 'circle';
  }

  /** The shape so far, with `next` if given. Undefined if it has no extent. */
  written(next?: Point): WrittenShape | undefined {
    const points = next ? [...this.points, next] : this.points;
    const [first, second] = points;
    if (!second) return undefined;
    if (this.tool === 'circle') {
      const radius = this.#round(distanceBetween(first, second));
      return radius ? writeShape('circle', [first.x, first.y, radius]) : undefined;
    }
    if (this.tool === 'rect' && first.x !== second.x && first.y !== second.y)
      return writeShape('rect', rectBetween(first, second));
    if (points.length === 2) return writeShape('line', flat(points));
    return writeShape(this.tool === 'wall' ? 'polyline' : 'polygon', flat(points));
  }
}
