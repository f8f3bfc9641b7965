import type { Viewpoint } from '../../api/viewpoint.js';
import { clamp } from '../../geometry/angles.js';
import { isFixed } from '../../sim/obstacles/key.js';
import type { Waypoint } from '../../sim/types.js';

/** Why a steered craft can never come to a waypoint, if that is plain from its place. */
export function whyUnreachable({ x, y, radius = 0 }: Waypoint, sim: Viewpoint): string | undefined {
  const { left, top, width, height, edges } = sim.view.space;
  if (!sim.view.craft.steerable) return undefined;
  const beyond = Math.hypot(x - clamp(x, left, left + width), y - clamp(y, top, top + height));
  if (edges === 'clamp' && beyond > radius) {
    return `${x},${y} is outside the world, which is ${width} by ${height}`;
  }
  const solid = sim.settings.walls === 'ghost' ? null : sim.solidAt(x, y);
  if (!solid || !isFixed(solid)) return undefined;
  // One that marks a buoy can still be reached from beside it.
  const depth = sim.nearest(x, y)?.distance ?? 0;
  if (depth + sim.settings.radius <= radius) return undefined;
  return `${x},${y} is inside ${solid.label ? `"${solid.label}"` : 'a solid'}, out of the craft's reach`;
}
