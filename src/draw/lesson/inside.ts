import type { Point } from '../../geometry/space.js';
import { isDisc } from '../../sim/index.js';
import type { Simulation, Wall } from '../../sim/index.js';

/** The x of each place where a solid's outline crosses the level line through y. */
function crossingsOf({ lines, radius }: Wall, y: number): number[] {
  return lines.flatMap((ring) => {
    if (ring.length === 2) {
      const half = Math.sqrt(radius ** 2 - (y - ring[1]) ** 2);
      return half > 0 ? [ring[0] - half, ring[0] + half] : [];
    }
    const found = [];
    for (let i = 0; i < ring.length; i += 2) {
      const next = (i + 2) % ring.length;
      if (ring[i + 1] > y === ring[next + 1] > y) continue;
      const share = (y - ring[i + 1]) / (ring[next + 1] - ring[i + 1]);
      found.push(ring[i] + share * (ring[next] - ring[i]));
    }
    return found;
  });
}

/**
 * Where a ray from the craft to the right crosses the solids' outlines, nearest first. Solids may
 * overlap, so inside one of them only that one is counted.
 */
export function rayCrossings({ craft, view }: Simulation): Point[] {
  const bySolid = view.walls
    .filter((wall) => !wall.secret && (wall.fill === 'solid' || isDisc(wall)))
    .map((wall) => crossingsOf(wall, craft.y).filter((x) => x > craft.x));
  const crossings = bySolid.find(({ length }) => length % 2) ?? bySolid.flat();
  return crossings.sort((a, b) => a - b).map((x) => ({ x, y: craft.y }));
}
