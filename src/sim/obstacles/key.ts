import { pointListsOf } from '../../geometry/extent.js';
import { partsOf } from '../../geometry/shapes.js';
import type { Shape } from '../../geometry/shapes.js';
import type { AsteroidObstacle, Obstacle } from '../types.js';

export const isFixed = (obstacle: Obstacle): obstacle is Shape =>
  obstacle.kind !== 'asteroid' && obstacle.kind !== 'craft' && obstacle.kind !== 'scan';

/** Whether it may break or go when it is struck. */
export const isLoose = (obstacle: Obstacle): obstacle is AsteroidObstacle =>
  obstacle.kind === 'asteroid';

function describe(obstacle: Obstacle): string {
  if (!isFixed(obstacle)) return `${obstacle.kind} ${obstacle.id}`;
  const [first] = partsOf(obstacle);
  const [points = []] = first ? pointListsOf(first) : [];
  const ends = [0, 1, 2, 3, points.length - 2, points.length - 1].map((i) => points[i]);
  return [obstacle.kind, obstacle.id, points.length, ...ends].join(' ');
}

/**
 * A number for an obstacle that is the same when its world is built again, in any order: the
 * FNV-1a hash of its id and its ends. Snapshots hold these, so the formula must stay as it is.
 */
export function keyOf(obstacle: Obstacle): number {
  let hash = 0x811c9dc5;
  for (const character of describe(obstacle))
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return hash >>> 0;
}
