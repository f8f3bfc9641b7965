import { shortest } from '../../geometry/angles.js';
import { Encounter } from '../../geometry/space.js';
import type { Point } from '../../geometry/space.js';
import { ROUNDING } from '../../geometry/tolerances.js';
import {
  BOOLEAN,
  check,
  COORDINATE,
  eachOf,
  fieldsOf,
  LENGTH,
  refuse,
  sameValues,
} from '../check.js';
import type { Model } from '../model.js';
import { knotBetween } from '../obstacles/passage.js';
import type { Knot, Passage } from '../obstacles/passage.js';
import type { System } from '../system.js';
import type { RoutePoint, Waypoint } from '../types.js';

const HEADING_TOLERANCE = 15;

function checkLabel(name: string, label: unknown): string | undefined {
  if (label === null) return undefined;
  return typeof label === 'object' ? refuse(name, 'text', label) : String(label);
}

const checkPoints = eachOf(
  fieldsOf<RoutePoint>(
    { x: COORDINATE, y: COORDINATE, radius: LENGTH, heading: COORDINATE, label: checkLabel },
    { radius: 15, heading: undefined, label: undefined },
  ),
);
const checkFlags = eachOf((name, flag: boolean) => check(name, flag, BOOLEAN));

/** The waypoints of a world, which the craft reaches in turn. */
export class Route implements System {
  readonly name = 'reached';
  #points: RoutePoint[] = [];
  /** The caller's objects that the points were made from. */
  #sources: readonly Waypoint[] = [];
  /** Progress belongs to the caller's objects, so that it survives edits and reordering. */
  #pointsBySource = new WeakMap<Waypoint, RoutePoint[]>();
  /** Gives a list that has changed, and has not been needed since. */
  #pending: (() => readonly Waypoint[]) | undefined;
  /** No point before this index is still to be reached. */
  #next = 0;
  #remaining = 0;
  readonly #encounter = new Encounter();
  readonly #world: Pick<Model, 'space' | 'events' | 'body' | 'systems'>;

  constructor(world: Pick<Model, 'space' | 'events' | 'body' | 'systems'>) {
    this.#world = world;
  }

  get points(): readonly RoutePoint[] {
    if (this.#pending) this.set(this.#pending());
    return this.#points;
  }

  /** Tells whether the route differs from the one before. */
  set(waypoints: readonly Waypoint[]): boolean {
    const points = checkPoints('waypoints', waypoints);
    // One object may stand in the list several times, and each of its turns has its own progress.
    const turns = new Map<Waypoint, RoutePoint[]>();
    waypoints.forEach((source, i) => {
      const own = turns.get(source) ?? [];
      points[i].reached = this.#pointsBySource.get(source)?.[own.length]?.reached ?? false;
      own.push(points[i]);
      turns.set(source, own);
    });
    for (const [source, own] of turns) this.#pointsBySource.set(source, own);

    const before = this.#points;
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

  travelled({ from, path }: Passage): void {
    const { points } = this;
    const { events, systems } = this.#world;
    if (systems.routeIsClosed) return;
    let rest: Knot[] | undefined = path;
    for (; this.#next < points.length; this.#next++) {
      const index = this.#next;
      if (points[index].reached) continue;
      // Each counts only on what is left of the way after the one before it.
      rest = this.#restAfter(points[index], from, rest);
      if (!rest) return;
      points[index].reached = true;
      const remaining = --this.#remaining;
      events.emit('waypoint', { waypoint: { ...this.#sources[index] }, index, remaining });
      if (!remaining) for (const system of systems.list) system.arrived?.();
    }
  }

  restart(): boolean {
    const anyReached = this.points.length > this.#remaining;
    this.#setProgress([]);
    return anyReached;
  }

  save(): boolean[] {
    return this.points.map(({ reached }) => reached);
  }

  load(data: unknown): () => void {
    const flags = checkFlags('snapshot.reached', data as boolean[]);
    return () => this.#setProgress(flags);
  }

  #setProgress(reached: boolean[]): void {
    if (this.#pending) this.set(this.#pending());
    // Waypoints that have left the route forget their progress too.
    this.#pointsBySource = new WeakMap();
    this.#points.forEach((point, i) => {
      const source = this.#sources[i];
      const own = this.#pointsBySource.get(source) ?? [];
      point.reached = reached[i] ?? false;
      own.push(point);
      this.#pointsBySource.set(source, own);
    });
    this.#recount();
  }

  #recount(): void {
    this.#next = 0;
    this.#remaining = this.#points.filter(({ reached }) => !reached).length;
  }

  /** The path from where it first comes to a waypoint, if it does. */
  #restAfter(point: RoutePoint, from: Point, path: Knot[]): Knot[] | undefined {
    const { space, body } = this.#world;
    const turn = shortest(body.craft.heading - (point.heading ?? body.craft.heading), 360);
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
      // Twice, so that a waypoint which overlaps this one counts even if the craft is leaving it.
      const meeting = knotBetween(knot, next, encounter.time);
      return [meeting, meeting, ...path.slice(i + 1)];
    }
    return undefined;
  }
}
