// Collide and slide: Fauerby, "Improved Collision detection and Response".

import { hypot } from '../../geometry/angles.js';
import { blocks, measure, Probe, slopOf, SurfaceHit, sweep } from '../../geometry/segment.js';
import type { Visitor } from '../../geometry/segment.js';
import type { Point } from '../../geometry/space.js';
import { DEEPEST_LIFT, ROUNDING } from '../../geometry/tolerances.js';
import type { Settings } from '../settings.js';
import type { Contact } from '../types.js';
import type { Part } from './body.js';
import type { Clearing } from './clearing.js';
import { contactAt } from './contact.js';
import type { Knot, Path } from './path.js';
import type { Walls } from './walls.js';

export interface Meeting {
  contact: Contact;
  /** The share of the move's time that had gone by. */
  time: number;
}

/** `x` and `y` are the end point. */
export interface Move extends Path, Point {
  /** The velocity at the end, after any deflection, in units per move. */
  dx: number;
  dy: number;
  /** Whether a wall or an edge turned or stopped it. */
  deflected: boolean;
  /** Every hit, in order. */
  met: Meeting[];
}

/** A segment that a circle is against, and the circle's radius for it. */
interface Touch {
  s: Float64Array;
  i: number;
  hit: SurfaceHit;
  radius: number;
}

/** After this many deflections the rest of the move is dropped. */
const MOST_LEGS = 128;

const probe = new Probe<Part>();

/** The rest of a move, turned to slide along the touching walls. */
function slide(walls: Walls, at: Point, radius: number, dx: number, dy: number): [number, number] {
  const touches: Touch[] = [];
  const gather: Visitor<Part> = (s, i, { x, y, radius }) => {
    const hit = new SurfaceHit();
    hit.x = x;
    hit.y = y;
    measure(s, i, hit);
    if (hit.gap <= radius + 2 * slopOf(s, i)) touches.push({ s, i, hit, radius });
  };
  walls.search(probe.aim(at.x, at.y, radius), gather);
  walls.searchEdges(probe, gather);

  // Slides are tested against the walls, not their tangents, so seams do not snag.
  const isClear = (x: number, y: number) => {
    const length = hypot(x, y);
    return !touches.some(({ s, i, hit, radius }) =>
      blocks(s, i, probe.aim(hit.x, hit.y, radius, x / length, y / length, length)),
    );
  };
  if (isClear(dx, dy)) return [dx, dy];

  const along = ({ nx, ny }: SurfaceHit) => nx * dy - ny * dx;
  const opposing = touches.filter(({ hit }) => hit.nx * dx + hit.ny * dy < 0);
  opposing.sort(
    ({ hit: a }, { hit: b }) =>
      Math.abs(along(b)) - Math.abs(along(a)) || a.nx - b.nx || a.ny - b.ny || a.gap - b.gap,
  );
  for (const { hit, radius } of opposing) {
    const { nx, ny, gap } = hit;
    const distance = along(hit);
    if (Math.abs(distance) < ROUNDING) break;
    // Also back out of any overlap left by rounding, or it would add up.
    const overlap = radius - gap;
    const needsLift = overlap > ROUNDING / 4 && overlap < radius * DEEPEST_LIFT;
    for (const lift of needsLift ? [overlap, 0] : [0]) {
      const x = nx * lift - ny * distance;
      const y = ny * lift + nx * distance;
      if (isClear(x, y)) return [x, y];
    }
  }
  return [0, 0];
}

/** Sweeps a circle from a point, leg by leg. Every leg is cast first, so none crosses a wall. */
export function move(
  walls: Walls,
  from: Point,
  radius: number,
  wantX: number,
  wantY: number,
  response: Settings['walls'],
  clearing?: Clearing,
): Move {
  const { space } = walls;
  let knot: Knot = { time: 0, x: 0, y: 0 };
  const result: Move = {
    x: from.x,
    y: from.y,
    from: { x: from.x, y: from.y },
    path: [knot],
    dx: wantX,
    dy: wantY,
    deflected: false,
    met: [],
  };
  let remaining = 1;
  for (let leg = 0; leg < MOST_LEGS; leg++) {
    const dx = result.dx * remaining;
    const dy = result.dy * remaining;
    const length = hypot(dx, dy);
    if (length < ROUNDING) break;
    probe.aim(result.x, result.y, radius, dx / length, dy / length, length);
    walls.sweep(probe, clearing?.holds(result.x, result.y, radius + length));
    if (probe.owner) {
      const contact = contactAt(probe.hit, probe.owner.obstacle, space);
      result.met.push({ contact, time: 1 - remaining * (1 - probe.best / length) });
    }
    if (response === 'ghost') probe.best = length;
    walls.searchEdges(probe, sweep);

    const travelled = probe.best;
    const arrived = travelled >= length;
    const stepX = arrived ? dx : probe.ux * travelled;
    const stepY = arrived ? dy : probe.uy * travelled;
    result.x += stepX;
    result.y += stepY;
    space.confine(result);
    remaining *= 1 - travelled / length;
    knot = { time: 1 - remaining, x: knot.x + stepX, y: knot.y + stepY };
    result.path.push(knot);
    if (arrived) break;

    result.deflected = true;
    const { nx, ny } = probe.hit;
    const into = result.dx * nx + result.dy * ny;
    // The sweep gave up after `MOST_PIECES` of a wrapped world, with no hit.
    if (probe.rank === Infinity) break;
    if (response === 'bounce' || response === 'ghost') {
      const rebound = response === 'bounce' ? 2 * into : into;
      result.dx -= rebound * nx;
      result.dy -= rebound * ny;
    } else if (response === 'stop' && probe.owner) {
      result.dx = result.dy = 0;
    } else {
      // Slide the original move, so that a corner cannot turn the circle back.
      const [x, y] = slide(walls, result, radius, wantX * remaining, wantY * remaining);
      result.dx = x / remaining;
      result.dy = y / remaining;
    }
  }
  if (remaining) result.path.push({ time: 1, x: knot.x, y: knot.y });
  return result;
}
