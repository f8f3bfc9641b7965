import { blocks, measure, Probe, slopOf, Spot, sweep } from '../geometry/segment.js';
import type { Visitor } from '../geometry/segment.js';
import type { Point, Space } from '../geometry/space.js';
import type { Part } from './body.js';
import { contactAt } from './contacts.js';
import type { Settings } from './settings.js';
import type { Contact } from './types.js';
import { aim } from './walls.js';
import type { Walls } from './walls.js';

export interface Move extends Point {
  /** The way taken, as triples of time (0 to 1) and x, y from the start, not wrapped. */
  path: number[];
  /** The move as the walls have turned it by its end: the new velocity, per move. */
  dx: number;
  dy: number;
  /** Whether a wall or an edge turned or stopped it. */
  deflected: boolean;
  /** The first wall met. */
  contact?: Contact;
}

/** After this many deflections the rest of the move is dropped. */
const MOST_LEGS = 128;
/** Shorter moves are rounding, and making them would be jitter. */
const REST = 1e-9;

const probe = new Probe<Part>();

/** The part of a move that is left once the walls that touch the circle have had their say. */
function slide(walls: Walls, at: Point, radius: number, dx: number, dy: number): [number, number] {
  const touches: { s: Float64Array; i: number; spot: Spot }[] = [];
  const gather: Visitor<Part> = (s, i, { x, y }) => {
    const spot = new Spot();
    spot.x = x;
    spot.y = y;
    measure(s, i, spot);
    if (spot.gap <= radius + 2 * slopOf(s, i)) touches.push({ s, i, spot });
  };
  walls.search(aim(probe, at.x, at.y, radius), gather);
  walls.searchEdges(probe, gather);

  // Each way is tried against the walls themselves, not their tangents, so a seam is no obstacle.
  const isClear = (x: number, y: number) => {
    const length = Math.hypot(x, y);
    return !touches.some(({ s, i, spot }) =>
      blocks(s, i, aim(probe, spot.x, spot.y, radius, x / length, y / length, length)),
    );
  };
  if (isClear(dx, dy)) return [dx, dy];

  const along = ({ nx, ny }: Spot) => nx * dy - ny * dx;
  const opposing = touches.map(({ spot }) => spot).filter(({ nx, ny }) => nx * dx + ny * dy < 0);
  opposing.sort(
    (a, b) =>
      Math.abs(along(b)) - Math.abs(along(a)) || a.nx - b.nx || a.ny - b.ny || a.gap - b.gap,
  );
  for (const spot of opposing) {
    const { nx, ny, gap } = spot;
    const distance = along(spot);
    if (Math.abs(distance) < REST) break;
    // Where there is room, also rise out of the overlap that rounding has left, or it would add up.
    const overlap = radius - gap;
    for (const lift of overlap > REST / 4 && overlap < radius / 100 ? [overlap, 0] : [0]) {
      const x = nx * lift - ny * distance;
      const y = ny * lift + nx * distance;
      if (isClear(x, y)) return [x, y];
    }
  }
  return [0, 0];
}

/** Sweeps a circle from a point, leg by leg. Every leg is cast first, so none crosses a wall. */
export function move(
  { walls, space }: { walls: Walls; space: Space },
  from: Point,
  radius: number,
  wantX: number,
  wantY: number,
  response: Settings['walls'],
): Move {
  const result: Move = {
    x: from.x,
    y: from.y,
    path: [0, 0, 0],
    dx: wantX,
    dy: wantY,
    deflected: false,
  };
  const { path } = result;
  let left = 1;
  for (let leg = 0; leg < MOST_LEGS; leg++) {
    const dx = result.dx * left;
    const dy = result.dy * left;
    const length = Math.hypot(dx, dy);
    if (length < REST) break;
    walls.sweep(aim(probe, result.x, result.y, radius, dx / length, dy / length, length));
    if (probe.owner) result.contact ??= contactAt(probe.hit, probe.owner.obstacle, space);
    if (response === 'ghost') probe.best = length;
    walls.searchEdges(probe, sweep);

    const travelled = probe.best;
    const arrived = travelled >= length;
    const stepX = arrived ? dx : probe.ux * travelled;
    const stepY = arrived ? dy : probe.uy * travelled;
    result.x += stepX;
    result.y += stepY;
    space.confine(result);
    left *= 1 - travelled / length;
    path.push(1 - left, path[path.length - 2] + stepX, path[path.length - 1] + stepY);
    if (arrived) break;

    result.deflected = true;
    const { nx, ny } = probe.hit;
    const into = result.dx * nx + result.dy * ny;
    // Out of pieces in a wrapped world, nothing was hit and the move stops short.
    if (probe.rank === Infinity) break;
    if (response === 'bounce' || response === 'ghost') {
      const rebound = response === 'bounce' ? 2 * into : into;
      result.dx -= rebound * nx;
      result.dy -= rebound * ny;
    } else if (response === 'stop' && probe.owner) {
      result.dx = result.dy = 0;
    } else {
      // Always from the move first asked for, so that a corner cannot turn the circle back.
      const [x, y] = slide(walls, result, radius, wantX * left, wantY * left);
      result.dx = x / left;
      result.dy = y / left;
    }
  }
  if (left) path.push(1, ...path.slice(-2));
  return result;
}
