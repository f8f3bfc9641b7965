import type { Corner, CornerSource } from '../../elements/nav-map/tools/corners.js';
import type { Gestures } from '../../elements/nav-map/tools/gestures.js';
import type { MapHost } from '../../elements/nav-map/tools/map-host.js';
import { clamp } from '../../geometry/angles.js';
import { cornerListsOf } from '../../geometry/corners.js';
import type { Point } from '../../geometry/space.js';
import { obstacleSourcesOf } from '../../runtime/element/shape-source.js';
import type { World } from '../../runtime/world/world.js';

/** Every handle is a tab stop, so a shape with more corners than this, such as a curve, has none. */
const MOST_CORNERS = 16;
const MOST_HANDLES = 48;

function cornersOf(world: World): Corner[] {
  const corners: Corner[] = [];
  for (const source of obstacleSourcesOf(world)) {
    source.shapes.slice(0, MOST_HANDLES).forEach((shape, index) =>
      (shape.secret ? [] : cornerListsOf(shape)).forEach((points, list) => {
        for (let at = 0; at < points.length && points.length <= 2 * MOST_CORNERS; at += 2) {
          const moveTo = ({ x, y }: Point) => {
            const { left, top, width, height } = world.sim.settings;
            const lists = cornerListsOf(source.shapes[index]).map((each) => Array.from(each));
            // Within the world, where the corner can be picked up again.
            lists[list].splice(at, 2, clamp(x, left, left + width), clamp(y, top, top + height));
            source.dragCorners(index, lists);
          };
          corners.push({ x: points[at], y: points[at + 1], moveTo });
        }
      }),
    );
  }
  return corners.slice(0, MOST_HANDLES);
}

/** A reader may move the corners of every obstacle. The markup stays as it is, for the reset. */
export const lessonCorners = (map: MapHost, gestures: Gestures): CornerSource => ({
  corners: () => (map.world && !map.readonly ? cornersOf(map.world) : []),
  takesPress: (event, pixels) => gestures.takeCraft(event, pixels),
});
