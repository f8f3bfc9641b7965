// A picture must not give a secret obstacle away, even by a line that points at it.

import type { Viewpoint } from '../api/viewpoint.js';
import { LIMITS } from '../geometry/limits.js';
import type { Point } from '../geometry/space.js';
import type { Wall } from '../sim/obstacles/body.js';
import type { Contact, Obstacle } from '../sim/types.js';

export const isShown = ({ obstacle }: { obstacle: Obstacle }) => !obstacle.secret;

const hasShownWall = new WeakMap<readonly Wall[], boolean>();

function showsAnything({ view }: Viewpoint): boolean {
  if (!hasShownWall.has(view.walls)) hasShownWall.set(view.walls, view.walls.some(isShown));
  return !!hasShownWall.get(view.walls) || view.asteroidCount > 0 || view.fleet.length > 1;
}

/** The nearest obstacle that is not secret. */
export function nearestShown(sim: Viewpoint, { x, y }: Point): Contact | undefined {
  const nearest = sim.nearest(x, y) ?? undefined;
  if (!nearest || isShown(nearest)) return nearest;
  if (!showsAnything(sim)) return undefined;
  const first = Math.max(nearest.distance, sim.settings.radius);
  for (let range = first; range <= LIMITS.coordinate; range *= 2) {
    const found = sim.within(x, y, range).find(isShown);
    if (found) return found;
  }
  return undefined;
}
