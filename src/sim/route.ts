import { shortest } from '../geometry/angles.js';
import { Encounter } from '../geometry/space.js';
import type { Point } from '../geometry/space.js';
import { checkFields, checkList, COORDINATE, LENGTH } from './check.js';
import type { Model } from './model.js';
import type { Waypoint } from './types.js';

export interface RoutePoint extends Waypoint {
  radius: number;
  reached: boolean;
}

const HEADING_TOLERANCE = 15;
const RULES = { x: COORDINATE, y: COORDINATE, radius: LENGTH, heading: COORDINATE };

/** The waypoints, which are reached in turn. */
export class Route {
  points: RoutePoint[] = [];
  #sources: Waypoint[] = [];
  /** Progress belongs to the caller's objects, so it survives edits and reordering. */
  readonly #known = new WeakMap<Waypoint, RoutePoint>();

  set(waypoints: readonly Waypoint[]): void {
    const sources = checkList('waypoints', waypoints);
    this.points = sources.map((source, i) => ({
      ...checkFields<RoutePoint>(`waypoints[${i}]`, source, RULES, {
        radius: 15,
        heading: undefined,
      }),
      label: source.label,
      reached: this.#known.get(source)?.reached ?? false,
    }));
    this.#sources = sources;
    sources.forEach((source, i) => this.#known.set(source, this.points[i]));
  }

  /** Marks what the craft has reached on its path, so that no speed skips a small waypoint. */
  follow({ craft, space, events }: Model, from: Point, path: number[]): void {
    for (const [index, point] of this.points.entries()) {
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
      const remaining = this.points.filter(({ reached }) => !reached).length;
      events.emit('waypoint', { waypoint: { ...this.#sources[index] }, index, remaining });
    }
  }
}
