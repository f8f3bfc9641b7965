import type { Viewpoint } from '../../api/viewpoint.js';
import { directionOf } from '../../geometry/angles.js';
import { distanceBetween } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import { HAIRLINE } from '../../geometry/tolerances.js';
import type { Contact } from '../../sim/types.js';

/** A move that the visitor asked for, whatever came of it. */
export interface Intent {
  from: Point;
  to: Point;
}

/** How a wall has put a craft out of itself. */
export interface Push {
  /** Where the craft was asked to be, and where it only just touches. */
  to: Point;
  end: Point;
  length: number;
  /** Whether it is straight out from the nearest wall. In a corner it is not. */
  isSquare: boolean;
  /** The move that led there, split into its parts towards the wall and along it. */
  move?: { from: Point; toward: number; slideFrom: Point };
}

/** A push this near the wall's normal, as a cosine, is straight out. */
const SQUARE = 1 - 1e-6;

/** For a craft that collides. Nothing if it only touches, and nobody has asked it to go farther. */
export function pushOf(sim: Viewpoint, contact: Contact, intent?: Intent): Push | undefined {
  const { x, y } = sim.craft;
  const { buried } = sim.view.craft;
  const [outX, outY] = directionOf(contact.bearing + (buried ? 0 : 180), sim.settings.yAxis);
  // A craft that is let through walls is still in this one.
  const overlap = sim.settings.radius + (buried ? contact.distance : -contact.distance);
  const end = { x: x + outX * overlap, y: y + outY * overlap };
  const to = intent?.to ?? { x, y };
  const length = distanceBetween(to, end);
  if (length <= HAIRLINE) return undefined;

  const [ux, uy] = [(end.x - to.x) / length, (end.y - to.y) / length];
  const push = { to, end, length, isSquare: ux * outX + uy * outY > SQUARE };
  // Walls that stop the craft leave it where it met them, and push nothing.
  if (!push.isSquare && sim.settings.walls !== 'slide') return undefined;
  const { from } = intent ?? { from: to };
  const toward = (from.x - to.x) * ux + (from.y - to.y) * uy;
  // A move that began behind the wall went round it or was lifted over it, and did not slide.
  if (!push.isSquare || toward < length - HAIRLINE) return push;
  const approach = toward - length;
  const slideFrom = { x: from.x - ux * approach, y: from.y - uy * approach };
  return { ...push, move: { from, toward, slideFrom } };
}
