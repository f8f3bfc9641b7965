import { shortest } from '../geometry/angles.js';
import { Encounter } from '../geometry/space.js';
import type { Point } from '../geometry/space.js';
import { COORDINATE, eachOf, fieldsOf, LENGTH } from './check.js';
import type { Model } from './model.js';
import type { Simulation } from './simulation.js';
import type { Waypoint } from './types.js';

export interface RoutePoint extends Waypoint {
  radius: number;
  reached: boolean;
}

const HEADING_TOLERANCE = 15;
const checkPoints = eachOf(
  fieldsOf<RoutePoint>(
    { x: COORDINATE, y: COORDINATE, radius: LENGTH, heading: COORDINATE },
    { radius: 15, heading: undefined },
  ),
);

/** Progress belongs to the caller's objects, so it survives edits and reordering. */
const progress = new WeakMap<Model, WeakMap<Waypoint, RoutePoint>>();

/** Marks what the craft has reached on its path, so that no speed skips a small waypoint. */
function follow(
  { craft, space, events, waypoints }: Model,
  sources: Waypoint[],
  from: Point,
  path: number[],
): void {
  for (const [index, point] of waypoints.entries()) {
    if (point.reached) continue;
    const turn = shortest(craft.heading - (point.heading ?? craft.heading), 360);
    if (Math.abs(turn) > HEADING_TOLERANCE) return;
    const encounter = new Encounter();
    encounter.reach = point.radius + 1e-9;
    encounter.span = 1;
    // Each leg of the path, and last the place where it ends.
    for (let k = 0; k < path.length && !point.reached; k += 3) {
      encounter.dx = point.x - from.x - path[k + 1];
      encounter.dy = point.y - from.y - path[k + 2];
      encounter.vx = path[k + 1] - (path[k + 4] ?? path[k + 1]);
      encounter.vy = path[k + 2] - (path[k + 5] ?? path[k + 2]);
      point.reached = space.meet(encounter);
    }
    if (!point.reached) return;
    const remaining = waypoints.filter(({ reached }) => !reached).length;
    events.emit('waypoint', { waypoint: { ...sources[index] }, index, remaining });
  }
}

/** Sets the waypoints, which are reached in turn. An object that was already reached stays so. */
export function setWaypoints(sim: Simulation, waypoints: readonly Waypoint[]): void {
  const { model } = sim;
  const known = progress.get(model) ?? new WeakMap<Waypoint, RoutePoint>();
  progress.set(model, known);
  model.waypoints = checkPoints('waypoints', waypoints);
  const sources = [...waypoints];
  model.waypoints.forEach((point, i) => {
    point.label = sources[i].label;
    point.reached = !!known.get(sources[i])?.reached;
  });
  sources.forEach((source, i) => known.set(source, model.waypoints[i]));
  model.followRoute = (from, path) => follow(model, sources, from, path);
  model.unsettled = true;
  model.changed();
}
