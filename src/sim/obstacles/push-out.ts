// Depenetration: moves a circle out of the walls that it overlaps.

import type { Point } from '../../geometry/space.js';
import { HAIRLINE } from '../../geometry/tolerances.js';
import { isDisc } from './body.js';
import type { Part } from './body.js';
import {
  depthAt,
  distanceOf,
  MOST_STRIDES,
  nearerOf,
  nearestFree,
  OVERSHOOT,
  pullBack,
  slideFrom,
  strideOf,
  waysOut,
} from './free-place.js';
import type { Found } from './free-place.js';
import { exitFromSolids, isRock } from './rock.js';
import type { Rock } from './rock.js';
import type { Leeway, Walls } from './walls.js';

/** A march that gains less than this share of its stride has come to a dead end. */
const LEAST_PROGRESS = 0.05;
/** The most dead ends to restart from. Restarting gets round corners. */
const MOST_STARTS = 12;

/**
 * A circle may cross the outline of a solid that holds its centre. It may slide along other walls
 * that it overlaps, but sink no deeper.
 */
function leewayAt(walls: Walls, { x, y }: Point, radius: number, rock?: Rock): Leeway {
  const leeway = new Map<Part, number | null>();
  for (const [part, { gap }] of walls.nearestOfEach(x, y, radius, (part) => part)) {
    // Never 0, which means a ray: a centre exactly on a line must stay on one side.
    const smaller = Math.max(gap, HAIRLINE - part.radius) || HAIRLINE;
    leeway.set(part, isDisc(part) && gap < 0 ? null : smaller);
  }
  for (const part of walls.fillsAt(x, y)) leeway.set(part, null);
  return (part) => (rock && isRock(part, rock, radius) ? null : leeway.get(part));
}

/** A search for the way out of an overlap. Every stride of it is a swept move. */
class Escape {
  #best: Found | undefined;
  readonly #walls: Walls;
  readonly #barriers: Walls;
  readonly #origin: Found;
  readonly #radius: number;

  constructor(walls: Walls, { x, y }: Point, radius: number, rock?: Rock) {
    this.#walls = walls;
    this.#barriers = walls.withLeeway(leewayAt(walls, { x, y }, radius, rock));
    this.#origin = { x, y, dx: 0, dy: 0 };
    this.#radius = radius;
  }

  leadsStraightTo({ dx, dy }: Found): boolean {
    const end = slideFrom(this.#barriers, this.#origin, this.#radius, dx, dy);
    return Math.hypot(end.dx - dx, end.dy - dy) < HAIRLINE;
  }

  /** The nearest free place that the circle can slide to. */
  search(): Found | undefined {
    const starts = [this.#origin];
    const isNew = (end: Found) =>
      starts.every(({ dx, dy }) => Math.hypot(end.dx - dx, end.dy - dy) > this.#radius);
    for (let i = 0; i < Math.min(starts.length, MOST_STARTS) && !this.#best; i++) {
      for (const way of waysOut(this.#walls, starts[i])) {
        const deadEnd = this.#march(starts[i], way);
        if (deadEnd && isNew(deadEnd)) starts.push(deadEnd);
      }
    }
    return this.#best;
  }

  /** Slides one way until the circle is free. Returns the dead end, if any. */
  #march(start: Found, [ux, uy]: [number, number]): Found | undefined {
    const radius = this.#radius;
    let place = start;
    for (let i = 0; i < MOST_STRIDES; i++) {
      const depth = depthAt(this.#walls, place, radius);
      if (!depth) {
        this.#best = nearerOf(this.#best, pullBack(this.#walls, place, radius), radius);
        break;
      }
      if (distanceOf(place) > distanceOf(this.#best) * OVERSHOOT) break;
      const stride = strideOf(depth, radius, i);
      const next = slideFrom(this.#barriers, place, radius, ux * stride, uy * stride);
      if (Math.hypot(next.dx - place.dx, next.dy - place.dy) < stride * LEAST_PROGRESS) return next;
      place = next;
    }
    return undefined;
  }
}

function leaveRock(walls: Walls, point: Point, radius: number, rock: Rock): Point | undefined {
  if (!walls.solidAt(point.x, point.y)) return undefined;
  const escape = new Escape(walls, point, radius, rock);
  const exits = waysOut(walls, point).flatMap(
    (way) => exitFromSolids(walls, point, way, radius / 2) ?? [],
  );
  for (const exit of exits.sort((a, b) => distanceOf(a) - distanceOf(b))) {
    const free = escape.leadsStraightTo(exit) && pushOut(walls, exit, radius, 'never');
    if (free) return free;
  }
  return undefined;
}

/** Where a trapped circle may jump: nowhere, to the nearest free place, or out of a `Rock`. */
export type Jump = 'never' | 'anywhere' | Rock;

/**
 * Where a circle is clear of the walls: the point itself, or the nearest place that it can move to.
 * It crosses no wall on the way, and sinks no deeper into any that it overlaps.
 */
export function pushOut(walls: Walls, point: Point, radius: number, jump: Jump): Point | undefined {
  if (!depthAt(walls, point, radius)) return point;
  const escape = new Escape(walls, point, radius);
  const nearest = nearestFree(walls, point, radius);
  if (nearest && escape.leadsStraightTo(nearest)) return nearest;
  const reached = escape.search();
  if (reached || jump === 'never') return reached;
  return jump === 'anywhere' ? nearest : leaveRock(walls, point, radius, jump);
}
