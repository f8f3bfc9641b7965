import type { Simulation } from '../../../../api/simulation.js';
import type { Viewpoint } from '../../../../api/viewpoint.js';
import { lengthOf } from '../../../../geometry/points.js';
import type { Point } from '../../../../geometry/space.js';
import { HAIRLINE } from '../../../../geometry/tolerances.js';
import { COORDINATE, fieldsOf, LENGTH, someFieldsOf } from '../../../../sim/check.js';
import { Clearway } from './clearway.js';
import { findPath } from './shortest-path.js';
import type { ShortestPath } from './shortest-path.js';
import { finish } from './task.js';

export interface FoundRoute {
  /** Flat x,y numbers from the start to the goal. In a wrapped world they run on past the edges. */
  points: number[];
  length: number;
}

export interface RouteOptions {
  /** By default the main craft's. */
  radius?: number;
}

/** A point could slip through a wall, so it gets the smallest craft's radius. */
const LEAST_RADIUS = 0.001;

export const checkPoint = fieldsOf<Point>({ x: COORDINATE, y: COORDINATE });
const checkOptions = someFieldsOf<RouteOptions>({ radius: LENGTH });

/** A route with the corners that it goes round, for a lesson. */
export function traceRoute(
  sim: Viewpoint,
  from: Point,
  to: Point,
  options: RouteOptions = {},
): ShortestPath | undefined {
  const { walls, body } = sim.model;
  const ends = [checkPoint('from', from), checkPoint('to', to)];
  const { radius = body.radius } = checkOptions('options', options);
  const clearway = new Clearway(walls, Math.max(radius, LEAST_RADIUS));
  const isOpen = (at: Point) => {
    const { x, y } = walls.space.fold(at.x, at.y);
    return clearway.isInside(at) && clearway.gapAt(at) > radius - HAIRLINE && !walls.solidAt(x, y);
  };
  return ends.every(isOpen)
    ? finish(findPath(walls, ends[0], ends[1], clearway.radius))
    : undefined;
}

/** The shortest path among a world's obstacles for a round craft, or `null` if there is none. */
export function findRoute(
  sim: Simulation,
  from: Point,
  to: Point,
  options?: RouteOptions,
): FoundRoute | null {
  const path = traceRoute(sim, from, to, options);
  if (!path) return null;
  const points: number[] = [];
  for (const { x, y } of path.points) points.push(x, y);
  return { points, length: lengthOf(path.points) };
}
