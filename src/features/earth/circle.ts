import { afterRun, runOf } from '../../geometry/ellipsoid.js';
import type { Shape } from '../../geometry/shapes.js';
import type { World } from '../../runtime/world/world.js';
import type { Berth } from '../watch/stored-anchor.js';
import { geographyOf } from './geography.js';

/** With this many sides, a polygon is its circle to 1/6,000 of the radius. */
const SIDES = 180;

/** A circle of true metres. A chart may be stretched, so on the Earth it is a polygon. */
export function circleAt(world: World, centre: Berth, radius: number): Shape {
  if ('x' in centre) return { kind: 'circle', ...centre, radius };
  const { projection } = geographyOf(world).placeAt(centre);
  const ring = Array.from({ length: SIDES }, (_, i) => {
    const rim = afterRun(centre, runOf({ distance: radius, bearing: (360 * i) / SIDES }));
    const { x, y } = projection.toWorld(rim.longitude, rim.latitude);
    return [x, y];
  });
  return { kind: 'polygon', rings: [ring.flat()] };
}
