import { shortest } from '../../../geometry/angles.js';
import { Encounter } from '../../../geometry/space.js';
import type { Point } from '../../../geometry/space.js';
import { ROUNDING } from '../../../geometry/tolerances.js';
import {
  BOOLEAN,
  COORDINATE,
  eachOf,
  fieldsOf,
  LENGTH,
  refuse,
  sameValues,
} from '../../../sim/check.js';
import type { CraftBody } from '../../../sim/craft/craft-body.js';
import { steadyVelocityOf } from '../../../sim/craft/tracked.js';
import type { Model } from '../../../sim/model.js';
import { knotBetween } from '../../../sim/obstacles/path.js';
import type { Knot, Path } from '../../../sim/obstacles/path.js';
import type { RoutePoint, Waypoint } from '../../../sim/types.js';
import { countBehind, hasPassed, isMakingFor, isPastAbeam } from './passing.js';
import type { Boat } from './passing.js';

const HEADING_TOLERANCE = 15;

function checkLabel(name: string, label: unknown): string | undefined {
  if (label === null) return undefined;
  return typeof label === 'object' ? refuse(name, 'text', label) : String(label);
}

const checkPoints = eachOf(
  fieldsOf<RoutePoint>(
    {
      x: COORDINATE,
      y: COORDINATE,
      radius: LENGTH,
      heading: COORDINATE,
      label: checkLabel,
      secret: BOOLEAN,
    },
    { radius: 15, heading: undefined, label: undefined, secret: undefined },
  ),
);

/** The waypoints of one craft, which it reaches in turn. */
export class Route {
  /** Where the boat was when sent back to a waypoint. It must then come abeam of the waypoint. */
  #sentBackFrom: Point | undefined;
  /** Until a boat heads for the first waypoint, it may join the route midway. */
  #hasSetOut = false;
  #points: RoutePoint[] = [];
  /** The caller's objects that the points were made from. */
  #sources: readonly Waypoint[] = [];
  /** Progress belongs to the caller's objects, so that it survives edits and reordering. */
  #pointOf = new WeakMap<Waypoint, RoutePoint>();
  /** Supplies a changed list, when first needed. */
  #pending: (() => readonly Waypoint[]) | undefined;
  /** No point before this index is still to be reached. */
  #next = 0;
  #remaining = 0;
  readonly #encounter = new Encounter();
  readonly #model: Model;

  constructor(model: Model) {
    this.#model = model;
  }

  get points(): readonly RoutePoint[] {
    if (this.#pending) this.set(this.#pending());
    return this.#points;
  }

  /** The caller's objects, one for each point. */
  get sources(): readonly Waypoint[] {
    if (this.#pending) this.set(this.#pending());
    return this.#sources;
  }

  get remaining(): number {
    return this.points.length && this.#remaining;
  }

  /** Tells whether the route differs from the one before. */
  set(waypoints: readonly Waypoint[]): boolean {
    const points = checkPoints('waypoints', waypoints);
    this.#earlierPointsOf(waypoints).forEach((earlier, i) => {
      points[i].reached = earlier?.reached ?? false;
    });
    const before = this.#points;
    if (waypoints[0] !== this.#sources[0]) this.#hasSetOut = false;
    this.#points = points;
    this.#sources = [...waypoints];
    this.#pending = undefined;
    this.#recount();
    return (
      before.length !== points.length || points.some((point, i) => !sameValues(point, before[i]))
    );
  }

  /** The list is asked for when it is next needed, so that many changes in a row cost one reading. */
  setLater(list: () => readonly Waypoint[]): void {
    this.#pending = list;
  }

  travelled({ from, path }: Path, body: CraftBody): void {
    const { points } = this;
    if (this.#model.systems.isHeld) return;
    let rest: Knot[] | undefined = path;
    let behind = 0;
    for (; this.#next < points.length; this.#next++) {
      const index = this.#next;
      if (points[index].reached) continue;
      // A waypoint is tested only against the path left after the previous waypoint.
      rest &&= this.#restAfter(points[index], body.craft.heading, from, rest);
      if (!rest && index >= behind) behind = this.#countBehind(body, index);
      if (!rest && index >= behind) return;
      this.#sentBackFrom = undefined;
      points[index].reached = true;
      const remaining = --this.#remaining;
      body.emit('waypoint', { waypoint: { ...this.#sources[index] }, index, remaining });
    }
  }

  restart(): boolean {
    const anyReached = this.points.length > this.#remaining;
    this.#hasSetOut = false;
    this.setProgress([]);
    return anyReached;
  }

  /** Makes the waypoint at an index the next. */
  steerFor(index: number, { x, y }: Point): void {
    const isBack = !!this.points[index]?.reached;
    this.setProgress(this.points.map((_, i) => i < index));
    if (isBack) this.#sentBackFrom = { x, y };
  }

  get isSentBack(): boolean {
    return !!this.#sentBackFrom;
  }

  save(): boolean[] {
    return this.points.map(({ reached }) => reached);
  }

  setProgress(reached: boolean[]): void {
    if (this.#pending) this.set(this.#pending());
    // Waypoints that have left the route forget their progress too.
    this.#pointOf = new WeakMap();
    this.#sentBackFrom = undefined;
    this.#points.forEach((point, i) => (point.reached = reached[i] ?? false));
    this.#recount();
  }

  /** How many waypoints a real boat has left behind, given the next that it has not reached. */
  #countBehind(body: CraftBody, index: number): number {
    const { space } = this.#model;
    const way = body.tracked && space.globe && steadyVelocityOf(body, space);
    if (!way) return index;
    const points = this.#points;
    const boat: Boat = { x: body.x, y: body.y, vx: way.vx, vy: way.vy };
    const isLast = index === points.length - 1;
    if (this.#sentBackFrom)
      return index + Number(!isLast && isPastAbeam(boat, this.#sentBackFrom, points[index]));
    const before = points[index - 1] ?? body.fixSource?.departure ?? body.start;
    if (hasPassed(boat, before, points[index], points[index + 1])) return index + 1;
    this.#hasSetOut ||= index > 0 || isMakingFor(boat, points[0]);
    return this.#hasSetOut ? index : countBehind(boat, points);
  }

  /** Each waypoint's previous point, if any. An object may appear several times in a list. */
  #earlierPointsOf(waypoints: readonly Waypoint[]): (RoutePoint | undefined)[] {
    const [sources, points] = [this.#sources, this.#points];
    const shared = Math.min(sources.length, waypoints.length);
    let [head, tail] = [0, 0];
    while (head < shared && sources[head] === waypoints[head]) head++;
    while (head + tail < shared && sources.at(-1 - tail) === waypoints.at(-1 - tail)) tail++;

    const taken = new Set([...points.slice(0, head), ...points.slice(points.length - tail)]);
    return waypoints.map((source, i) => {
      if (i < head) return points[i];
      if (i >= waypoints.length - tail) return points.at(i - waypoints.length);
      const earlier = this.#pointOf.get(source);
      if (!earlier || taken.has(earlier)) return undefined;
      taken.add(earlier);
      return earlier;
    });
  }

  #recount(): void {
    // Backwards, so that a repeated object maps to its first point.
    for (let i = this.#points.length - 1; i >= 0; i--)
      this.#pointOf.set(this.#sources[i], this.#points[i]);
    this.#next = 0;
    this.#remaining = this.#points.filter(({ reached }) => !reached).length;
  }

  /** The rest of the path after it first reaches a waypoint, if it does. */
  #restAfter(point: RoutePoint, heading: number, from: Point, path: Knot[]): Knot[] | undefined {
    const { space } = this.#model;
    const turn = shortest(heading - (point.heading ?? heading), 360);
    if (Math.abs(turn) > HEADING_TOLERANCE) return undefined;
    const encounter = this.#encounter;
    encounter.reach = point.radius + ROUNDING;
    encounter.span = 1;
    // Each leg of the path, and last the place where it ends.
    for (const [i, knot] of path.entries()) {
      const next = path[i + 1] ?? knot;
      encounter.dx = point.x - from.x - knot.x;
      encounter.dy = point.y - from.y - knot.y;
      encounter.vx = knot.x - next.x;
      encounter.vy = knot.y - next.y;
      if (!space.meet(encounter)) continue;
      // A leg of no length lets an overlapping waypoint count, even if the craft is leaving.
      const meeting = knotBetween(knot, next, encounter.time);
      return [meeting, meeting, ...path.slice(i + 1)];
    }
    return undefined;
  }
}
