import type { Viewpoint } from '../../api/viewpoint.js';
import type { Point } from '../../geometry/space.js';
import { isDisc } from '../../sim/obstacles/body.js';
import type { Wall } from '../../sim/obstacles/body.js';

/** The x of each place where a closed outline crosses the level line through y. */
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

/** What the ray finds the craft's centre to be in. An enclosure is a room or a bare outline. */
export type Whereabouts = 'solid' | 'enclosure' | 'outside';

/**
 * Where a ray from the craft to the right crosses closed outlines, nearest first. Shapes may
 * overlap, so inside a solid only that one is counted, and of the enclosures round the craft only
 * the nearest.
 */
export function castRay({ craft, view }: Viewpoint): { crossings: Point[]; within: Whereabouts } {
  const shapes = view.walls
    .filter((wall) => !wall.secret && (wall.fill || isDisc(wall)))
    .map((wall) => ({
      isSolid: wall.fill === 'solid' || isDisc(wall),
      xs: crossingsOf(wall, craft.y)
        .filter((x) => x > craft.x)
        .sort((a, b) => a - b),
    }));
  const around = shapes.filter(({ xs }) => xs.length % 2).sort((a, b) => a.xs[0] - b.xs[0]);
  const passed = shapes.filter(({ xs }) => xs.length % 2 === 0);
  const solid = around.find(({ isSolid }) => isSolid);
  const counted = solid ? [solid] : [...around.slice(0, 1), ...passed];
  const crossings = counted.flatMap(({ xs }) => xs).sort((a, b) => a - b);
  const otherwise = around.length ? 'enclosure' : 'outside';
  return {
    crossings: crossings.map((x) => ({ x, y: craft.y })),
    within: solid ? 'solid' : otherwise,
  };
}
